"""Small jokes, for those who look twice."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import joke
from stare_tools.scenes.stories import effects as fx
from stare_tools.scenes.stories.apparatus import MUD
from stare_tools.scenes.stories.blocking import (
    HATS,
    clutching,
    emerging,
    grounded,
    handy_but,
)
from stare_tools.scenes.stories.fauna import PAWED, native
from stare_tools.scenes.studio import Studio


def _wearing(s: Studio, among: str, hats: str = HATS) -> k.Art:
    animal = native(s, among).fitted(220, 210)
    return grounded(k.attach(animal, "head", s.prop(hats), scale=0.55, turn=-8))


def _hiding(s: Studio, hideouts: str, among: str) -> k.Art:
    hideout = s.prop(hideouts).scaled(1.15)
    x, y = hideout.anchor("inside")
    guest = emerging(native(s, among, "sit").fitted(112, 150), 0.25).at(x, y - 32).linked("in")
    # The hideout is drawn twice, to put a handle behind the guest and the rim in front.
    front = hideout.clipped(k.rect(-200, y - 46, 400, 300, k.WHITE))
    return grounded(k.tracked(hideout.thing, hideout, guest, front))


def _standing_on(s: Studio, stands: str, among: str) -> k.Art:
    return grounded(k.attach(s.prop(stands), "top", native(s, among, "sit").fitted(160, 150)))


@joke(where="show, seaside, underwater")
def balancing_act(s: Studio) -> k.Art:
    acrobat = native(s, "seal, dog, pig, cat, penguin, crab, alien", "sit").fitted(200, 180)
    return grounded(k.attach(acrobat, "head", s.handy("table").fitted(110, 100), turn=-8))


@joke(where="castle, quiet, bedroom")
def tiny_monarch(s: Studio) -> k.Art:
    frog = k.attach(native(s, "frog, mouse, hedgehog, snail"), "head", s.prop("crown"), scale=0.45)
    return grounded(k.group(s.prop("cushion").scaled(1.1, 0.75), frog.at(0, -60)))


@joke(where="street, toy_shop, park")
def skater(s: Studio) -> k.Art:
    return k.group(
        fx.speed_lines(-100, -130),
        _standing_on(s, "skateboard", "hen, duck, cat, tortoise, penguin, pig, snail"),
    )


@joke(where="restaurant, seaside, underwater, wild")
def slow_delivery(s: Studio) -> k.Art:
    # Every tortoise has a shell on its back.
    load = handy_but(s, "shell, seashell", "table").fitted(110, 110)
    return grounded(k.attach(s.animal("tortoise"), "back", load.at(0, 4)))


@joke(where="wet, farm")
def in_a_bucket(s: Studio) -> k.Art:
    return _hiding(s, "bucket", "duck, frog, cat, rabbit, owl, penguin")


@joke(where="home, shop")
def in_a_box(s: Studio) -> k.Art:
    return _hiding(s, "box", "cat, rabbit, dog, pig, alien, hen")


@joke(where="harbour, castle, underwater, food")
def in_a_barrel(s: Studio) -> k.Art:
    return _hiding(s, "barrel", "dog, penguin, owl, cat")


@joke(where="food, kitchen, castle, moon")
def removal_mouse(s: Studio) -> k.Art:
    load = s.prop("cheese, cupcake, doughnut, strawberry, burger, pie").fitted(84, 80)
    mouse = s.animal("mouse", "run").scaled(1.45)
    # Sunk into the fur, even a round or pointed load bears on the mouse.
    burden = load.at(-14, 15, turn=-16)
    return k.group(fx.dust(-120), grounded(k.attach(mouse, "back", burden)))


@joke(where="green")
def prickly_picnic(s: Studio) -> k.Art:
    return grounded(
        k.attach(
            s.animal("hedgehog"),
            "back",
            s.prop("apple, pear, doughnut, mushroom, lemon"),
            scale=0.85,
        )
    )


@joke(where="show, underwater, wild, moon")
def musician(s: Studio) -> k.Art:
    player = native(s, PAWED, "beg").scaled(1.2).fitted(220, 220)
    instrument = s.prop("trumpet, maracas, bell")
    band = clutching(player, instrument, 0.75)
    return k.group(grounded(band), fx.music_notes(-20, band.box.top - 14))


@joke(where="green, wet")
def under_an_umbrella(s: Studio) -> k.Art:
    sheltered = native(s, "frog, duck, snail, mouse, hedgehog, crab").fitted(120, 100)
    s.ask(
        "Which animal is sheltering under {it}?",
        "¿Qué animal se refugia bajo {it}?",
        sheltered,
        it=(umbrella := s.prop("umbrella")),
    )
    earth = k.WHITE if "snow" in s.setting.tags else MUD
    # The mound hides the hook, so that it is planted like a parasol.
    mound = k.path("M-44 4Q-34 -34 -6 -34T34 4Z", earth).at(-50, 0)
    return k.group(umbrella.at(-46, 0, 1.3, -12), mound, grounded(sheltered, 20))


@joke(where="home")
def viewer(s: Studio) -> k.Art:
    watcher = native(s, "cat, dog, rabbit, pig, mouse", "sit").fitted(130, 150)
    return k.group(
        grounded(watcher, -80),
        grounded(s.prop("television"), 76),
        fx.hearts(-70, watcher.box.top - 22),
    )


@joke(where="green")
def hitch_hiker(s: Studio) -> k.Art:
    carrier = native(s, "pig, dog, tortoise, sheep").fitted(240, 200)
    return grounded(
        k.attach(
            carrier, "back", native(s, "bird, frog, mouse, snail, hen").fitted(96, 96).at(-18, 0)
        )
    )


@joke(where="home, quiet, school, hospital")
def sound_asleep(s: Studio) -> k.Art:
    sleeper = k.attach(
        s.animal("cat, dog", "sleep"), "back", s.animal("mouse, bird, frog, snail").fitted(96, 90)
    )
    return k.group(grounded(sleeper), fx.snores(90, -120))


@joke(where="wet, green, underwater")
def smitten(s: Studio) -> k.Art:
    admirer, idol = s.pick(
        (
            ("duck", "rubber duck"),
            ("hedgehog", "cactus"),
            ("tortoise", "football"),
            ("snail", "doughnut"),
        )
        if "land" in s.setting.tags
        else (("crab", "magnet"), ("jellyfish", "lamp"), ("tortoise", "football"))
    )
    suitor = s.animal(admirer).fitted(150, 140)
    x, y = suitor.anchor("head")
    return k.group(
        grounded(suitor, -70),
        grounded(s.prop(idol).flipped(), 76),
        fx.hearts(x - 64, y - 30),
    )


@joke(where="farm, snow, seaside")
def wrong_nest(s: Studio) -> k.Art:
    egg = s.prop("football, pumpkin, beach ball")
    stalk = 22 if egg.thing.noun.en == "pumpkin" else 0
    return grounded(
        k.group(
            egg,
            native(s, "hen, duck, penguin, seagull")
            .fitted(140, 140)
            .at(0, egg.box.top + stalk + 10)
            .linked("on"),
        )
    )


@joke(where="laboratory, moon, park, school")
def jet_snail(s: Studio) -> k.Art:
    snail = s.animal("snail")
    x, y = snail.anchor("back")
    flame = k.path("M0 -12L-60 0L0 12Z", k.GOLD).at(x - 56, y - 24)
    return k.group(
        fx.speed_lines(-80, -50),
        grounded(snail),
        flame,
        s.prop("rocket").at(x - 60, y - 24, 0.9, 90),
    )


@joke(where="station, airport, home")
def lost_property(s: Studio) -> k.Art:
    finder = native(s, "dog, pig, goat, fox, cat").fitted(220, 200)
    return grounded(clutching(finder, s.prop("sock, boot, handbag, flower, envelope"), 0.8))


@joke(where="street, workshop")
def road_works(s: Studio) -> k.Art:
    return _wearing(s, "sheep, pig, cat, penguin, dog, seal, tortoise", "traffic cone")


@joke(where="moon, snow, campsite, quiet")
def stargazer(s: Studio) -> k.Art:
    astronomer = native(s, "rabbit, cat, penguin, owl, hen", "sit").fitted(130, 150)
    return k.group(grounded(astronomer, -120), grounded(s.prop("telescope").scaled(0.9), 20))
