"""Questions about the story, and about what people and animals hold, wear and do."""

from collections.abc import Iterator

from stare_tools.scenes.catalogue import Text, keys
from stare_tools.scenes.proof import Sighting
from stare_tools.scenes.questions import words
from stare_tools.scenes.questions.candidate import Candidate, pose
from stare_tools.scenes.questions.scene import Scene

_HAS = {
    "held": (
        ("What is {who} holding?", "¿Qué sostiene {who}?"),
        ("What has {who} got hold of?", "¿Qué sujeta {who}?"),
    ),
    "mouth": (("What does {who} have in its mouth?", "¿Qué tiene {who} en la boca?"),),
    "back": (("What does {who} have on its back?", "¿Qué lleva {who} a cuestas?"),),
    "head": (("What is on the head of {who}?", "¿Qué tiene {who} en la cabeza?"),),
}
_WHO_HOLDS = (
    ("Who is holding {it}?", "¿Quién sostiene {it}?"),
    ("Who has {it}?", "¿Quién tiene {it}?"),
)
_WHO_WEARS = (
    ("Who is wearing {it}?", "¿Quién lleva {it}?"),
    ("Who has {it} on?", "¿Quién se ha puesto {it}?"),
)
_HAT = (
    ("What sort of headgear is {who} wearing?", "¿Qué lleva {who} en la cabeza?"),
    ("What kind of hat does {who} have on?", "¿Qué se ha puesto {who} en la cabeza?"),
)
# Whose these are can be guessed without the picture.
_TELLING = keys("magic wand, frying pan, paintbrush, skirt, necklace, sun hat, tie, beret")
_ASLEEP = (("Which animal is asleep?", "¿Qué animal está dormido?"),)
_FLYING = (("Which animal is flying?", "¿Qué animal está volando?"),)
_FACING = (
    ("Is {who} facing left or right?", "¿Mira {who} hacia la izquierda o hacia la derecha?"),
    ("Which way is {who} facing: left or right?", "¿Hacia dónde mira {who}: izquierda o derecha?"),
)


def story(scene: Scene) -> Iterator[Candidate]:
    for ask in scene.staging.asks:
        answered = () if isinstance(ask.answer, Text) else (ask.answer,)
        things = (*answered, *ask.needs, *ask.blanks.values())
        if not things or not all(thing in scene.of and scene.of[thing].seen for thing in things):
            continue
        about = [scene.of[thing] for thing in answered or ask.needs or things]
        secrets = [fact for it in about for fact in scene.facts(it, "name")] if answered else []
        blanks = {name: scene.refer(scene.of[it], *secrets) for name, it in ask.blanks.items()}
        if isinstance(ask.answer, Text):
            if words.stems(ask.answer) & words.stems(Text("yes no red green", "")):
                continue
            aspects = "place colour count"
            yield from pose(scene, "story", [ask.wording], ask.answer, about, aspects, **blanks)
        else:
            answer = scene.name(about[0])
            yield from pose(scene, "story", [ask.wording], answer, about, "name place", **blanks)


def holding(scene: Scene) -> Iterator[Candidate]:
    for figure in _figures(scene):
        for link, wordings in _HAS.items():
            items = figure.carrying(link)
            if len(items) != 1 or (figure.is_person and link in ("mouth", "back")):
                continue
            (item,) = items
            if figure.is_person and item.noun.en in _TELLING:
                continue
            if link == "mouth" and figure.noun.answers_to("bird"):
                wordings = (("What does {who} have in its beak?", "¿Qué tiene {who} en el pico?"),)
            secrets = scene.facts(item, "name", "place")
            who = scene.refer(figure, *secrets)
            if link == "head" and who and who.plain:
                wordings = (("What is on {who}'s head?", wordings[0][1]),)
            yield from pose(
                scene, "holding", wordings, scene.name(item), [item], "name place", who=who
            )
            if link == "held" and not item.thing.faces and not figure.thing.also:
                yield from _whose(scene, "holding", _WHO_HOLDS, figure, item)


def wearing(scene: Scene) -> Iterator[Candidate]:
    for figure in _figures(scene):
        for item in figure.carrying("worn"):
            # A uniform goes with its job, so it needs no picture.
            if figure.thing.also or item.noun.kinds & {"top", "shoes"}:
                continue
            if scene.only(item) and item.noun.en not in _TELLING:
                yield from _whose(scene, "wearing", _WHO_WEARS, figure, item)
            if "hat" in item.noun.kinds:
                who = scene.refer(figure, *scene.facts(item, "name"))
                wordings = _HAT if item.noun.en.endswith("hat") else _HAT[:1]
                yield from pose(
                    scene, "wearing", wordings, scene.name(item), [item], "name", who=who
                )


def doing(scene: Scene) -> Iterator[Candidate]:
    animals = [sighting for sighting in scene.shown if sighting.is_animal]
    for state, wordings in (("sleep", _ASLEEP), ("fly", _FLYING)):
        found = [animal for animal in animals if animal.thing.pose == state]
        if len(found) == 1 and not scene.untracked("bird"):
            yield from pose(scene, "doing", wordings, scene.name(found[0]), found, "name")


def direction(scene: Scene) -> Iterator[Candidate]:
    for animal in _figures(scene):
        if animal.clear and animal.heading:
            answer, who = words.SIDES[animal.heading], scene.refer(animal)
            yield from pose(scene, "direction", _FACING, answer, [animal], "heading", who=who)


def _figures(scene: Scene) -> list[Sighting]:
    return [sighting for sighting in scene.seen if sighting.is_person or sighting.is_animal]


def _whose(
    scene: Scene, kind: str, wordings: tuple[tuple[str, str], ...], owner: Sighting, item: Sighting
) -> list[Candidate]:
    secrets = scene.facts(item, "place")
    answer = scene.refer(owner, *secrets)
    return pose(scene, kind, wordings, answer, [item], "place", it=scene.refer(item, *secrets))
