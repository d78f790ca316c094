"""Which animals may be met where, so that a penguin in the library is a joke and not a habit."""

import math

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import keys
from stare_tools.scenes.studio import Studio

SMALL = (
    "cat, rabbit, frog, mouse, hen, duck, owl, squirrel, hedgehog, crab, parrot, seagull, "
    "tortoise, penguin, octopus"
)
LARGE = "pig, sheep, goat, dog, cat, fox, seal, bear, lion, octopus, penguin, dragon"
PAWED = "dog, cat, mouse, bear, squirrel, penguin, octopus, crab, alien"
"""Those that can hold something when they beg."""

# By setting or tag: who may turn up there, besides the animals that the setting lists.
_HABITATS = {
    "indoors": "cat, dog, rabbit, mouse, parrot, tortoise, frog",
    "town": "cat, dog, fox, bird, duck, squirrel, mouse, hedgehog, goat, rabbit",
    "food": "pig, goat, hen",
    "farm": "mouse, frog, fox, owl, snail, hedgehog, bird",
    "park": "cat, fox, frog, owl, tortoise",
    "campsite": "dog, goat, sheep, duck, bird, mouse",
    "snow": "bear, goat",
    "jungle": "snail, ladybird, zebra, giraffe",
    "zoo": "lion, bear, zebra, giraffe, elephant, crocodile, frog, owl, goat",
    "seaside": "dog, cat, crab, seal, octopus, tortoise, seagull",
    "show": "lion, bear, seal, dog, pig, parrot, elephant, frog",
    "castle": "dragon, goat, hen",
    "quiet": "owl, fox",
    "moon": "cat, pig, sheep, tortoise, frog",
}


def native(s: Studio, among: str, pose: str = "") -> k.Art:
    """One of the animals listed that suits the setting, or any of them if none does."""
    places = (s.setting.key, *s.setting.tags)
    locals_ = {*s.setting.animals, *keys(", ".join(_HABITATS.get(place, "") for place in places))}
    animal = s.animal(", ".join(key for key in keys(among) if key in locals_) or among, pose)
    if "moon" in places and animal.thing.noun.en != "alien":
        return _helmeted(animal)
    return animal


def _helmeted(animal: k.Art) -> k.Art:
    """In a glass bowl that has room for its ears and its snout."""
    (x, eyes), (snout, chin) = animal.anchor("eyes"), animal.anchor("mouth")
    y = min(eyes, (animal.box.top + chin + 14) / 2)
    head = animal.points[(animal.points[:, 1] < eyes) & (abs(animal.points[:, 0] - x) < 50)]
    x -= 4
    radius = max(38, *(math.dist((x, y), point) for point in (*head, (snout + 6, chin)))) + 6
    glass = k.circle(x, y, radius, k.GLASS)
    rim = k.line(f"M{x - radius} {y}a{radius} {radius} 0 1 1 0 .1", k.WHITE, 5)
    return k.tracked(animal.thing, glass.faded(0.6), animal, rim)
