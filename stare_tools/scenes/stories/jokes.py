"""Small jokes, for those who look twice."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import joke
from stare_tools.scenes.stories.effects import (
    HATS,
    dust,
    grounded,
    hearts,
    music_notes,
    snores,
    speed_lines,
)
from stare_tools.scenes.studio import Studio

_FACED = "dog, cat, pig, sheep, rabbit, penguin, fox, frog, hen, duck, seal, alien, octopus, crab"


def _wearing(s: Studio, among: str, hats: str = HATS) -> k.Art:
    animal = s.local(among).fitted(220, 210)
    return grounded(k.attach(animal, "head", s.prop(hats), scale=0.55, turn=-8))


def _hiding(s: Studio, hideouts: str, among: str) -> k.Art:
    hideout, animal = s.prop(hideouts), s.local(among, "sit").fitted(120, 150)
    x, y = hideout.anchor("inside")
    rim = y - 26 + animal.box.height * 0.22
    guest = animal.at(x - animal.box.centre[0], rim).linked("in")
    return grounded(k.tracked(hideout.thing, guest, hideout))


def _standing_on(s: Studio, stands: str, among: str) -> k.Art:
    return grounded(k.attach(s.prop(stands), "top", s.local(among, "sit").fitted(160, 150)))


@joke(where="anywhere")
def balancing_act(s: Studio) -> k.Art:
    acrobat = s.local("seal, dog, pig, cat, penguin, rabbit, crab, alien", "sit").fitted(200, 180)
    return grounded(k.attach(acrobat, "head", s.handy("table").fitted(110, 100), turn=-8))


@joke(where="anywhere")
def dressed_up(s: Studio) -> k.Art:
    return _wearing(s, _FACED)


@joke()
def tiny_monarch(s: Studio) -> k.Art:
    frog = k.attach(s.local("frog, mouse, hedgehog, snail"), "head", s.prop("crown"), scale=0.45)
    return grounded(k.group(s.prop("cushion").scaled(1.4, 0.5), frog.at(0, -36)))


@joke(where="land, moon")
def skater(s: Studio) -> k.Art:
    return k.group(
        speed_lines(-100, -130),
        _standing_on(s, "skateboard", "hen, duck, cat, tortoise, penguin, pig, snail"),
    )


@joke(where="anywhere")
def slow_delivery(s: Studio) -> k.Art:
    return grounded(k.attach(s.animal("tortoise"), "back", s.handy("table").fitted(110, 110)))


@joke()
def in_a_bucket(s: Studio) -> k.Art:
    return _hiding(s, "bucket", "duck, frog, cat, rabbit, owl, penguin")


@joke(where="land, moon")
def in_a_box(s: Studio) -> k.Art:
    return _hiding(s, "box", "cat, rabbit, dog, pig, alien, hen")


@joke(where="anywhere")
def in_a_barrel(s: Studio) -> k.Art:
    return _hiding(s, "barrel", "octopus, penguin, pig, owl, cat")


@joke()
def removal_mouse(s: Studio) -> k.Art:
    load = s.prop("cheese, cupcake, doughnut, strawberry, burger, pie")
    return k.group(dust(-130), grounded(k.attach(s.animal("mouse", "run"), "back", load)))


@joke()
def prickly_picnic(s: Studio) -> k.Art:
    return grounded(
        k.attach(
            s.animal("hedgehog"),
            "back",
            s.prop("apple, pear, doughnut, mushroom, lemon"),
            scale=0.85,
        )
    )


@joke(where="anywhere")
def musician(s: Studio) -> k.Art:
    player = s.local("frog, octopus, crab, penguin, alien, squirrel").fitted(200, 190)
    instrument = s.prop("trumpet, maracas, violin, saxophone, bell")
    band = k.attach(player, "paw", instrument, scale=0.75)
    return k.group(grounded(band), music_notes(-20, band.box.top - 14))


@joke(where="anywhere")
def shopper(s: Studio) -> k.Art:
    holder = s.local("penguin, octopus, crab, alien, squirrel, frog").fitted(200, 190)
    return grounded(
        k.attach(holder, "paw", s.prop("lollipop, ice cream, flag, flower, balloon"), scale=0.8)
    )


@joke()
def under_an_umbrella(s: Studio) -> k.Art:
    sheltered = s.local("frog, duck, snail, mouse, hedgehog, crab").fitted(120, 100)
    s.ask(
        "Which animal is sheltering under {it}?",
        "¿Qué animal se refugia bajo {it}?",
        sheltered,
        it=(umbrella := s.prop("umbrella")),
    )
    return k.group(umbrella.at(-56, 0, 1.1), grounded(sheltered, 14))


@joke()
def drummer(s: Studio) -> k.Art:
    return _standing_on(s, "drum, suitcase, present", "hen, frog, rabbit, owl, duck, seagull")


@joke(where="indoors")
def viewer(s: Studio) -> k.Art:
    watcher = s.local("cat, dog, rabbit, pig, mouse", "sit").fitted(130, 150)
    return k.group(grounded(watcher, -80), grounded(s.prop("television"), 76), hearts(-70, -180))


@joke(where="land")
def hitch_hiker(s: Studio) -> k.Art:
    carrier = s.local("pig, dog, tortoise, crocodile").fitted(240, 200)
    return grounded(
        k.attach(
            carrier, "back", s.local("bird, frog, mouse, snail, hen").fitted(96, 96).at(-18, 0)
        )
    )


@joke(where="land")
def sound_asleep(s: Studio) -> k.Art:
    sleeper = k.attach(
        s.animal("cat, dog", "sleep"), "back", s.animal("mouse, bird, frog, snail").fitted(96, 90)
    )
    return k.group(grounded(sleeper), snores(90, -120))


@joke(where="anywhere")
def smitten(s: Studio) -> k.Art:
    admirer, idol = s.pick(
        (
            ("duck", "rubber duck"),
            ("hedgehog", "cactus"),
            ("tortoise", "football"),
            ("snail", "doughnut"),
            ("crab", "scissors"),
        )
        if "land" in s.setting.tags
        else (("crab", "scissors"), ("tortoise", "football"))
    )
    return k.group(
        grounded(s.animal(admirer).fitted(150, 140), -70),
        grounded(s.prop(idol).flipped(), 76),
        hearts(-10, -160),
    )


@joke(where="land, moon")
def bookworm(s: Studio) -> k.Art:
    reader = s.local("owl, frog, penguin, squirrel, alien").fitted(160, 190)
    return grounded(k.attach(reader, "paw", s.prop("book, newspaper, map"), scale=0.8))


@joke(where="land")
def wrong_nest(s: Studio) -> k.Art:
    egg = s.prop("football, pumpkin, beach ball")
    return grounded(
        k.group(
            egg,
            s.local("hen, duck, penguin, seagull")
            .fitted(140, 140)
            .at(0, egg.box.top + 14)
            .linked("on"),
        )
    )


@joke(where="land, moon")
def jet_snail(s: Studio) -> k.Art:
    snail = s.animal("snail")
    x, y = snail.anchor("back")
    flame = k.path("M0 -12L-60 0L0 12Z", k.GOLD).at(x - 56, y - 24)
    return k.group(
        speed_lines(-80, -50), grounded(snail), flame, s.prop("rocket").at(x - 60, y - 24, 0.9, 90)
    )


@joke(where="land")
def lost_property(s: Studio) -> k.Art:
    finder = s.local("dog, pig, goat, fox, cat").fitted(220, 200)
    return grounded(
        k.attach(finder, "mouth", s.prop("sock, boot, handbag, flower, key, envelope"), scale=0.8)
    )


@joke(where="land, underwater")
def road_works(s: Studio) -> k.Art:
    return _wearing(s, "sheep, pig, cat, penguin, dog, seal, tortoise", "traffic cone")


@joke(where="land")
def swimming_lesson(s: Studio) -> k.Art:
    learner = s.local("cat, hen, duck, penguin, rabbit", "sit").fitted(150, 170)
    ring = s.prop("rubber ring").scaled(1.5, 0.42)
    return grounded(k.group(learner.at(-learner.box.centre[0], -22), ring))


@joke(where="land, moon")
def stargazer(s: Studio) -> k.Art:
    astronomer = s.local("rabbit, cat, penguin, owl, hen", "sit").fitted(130, 150)
    return k.group(grounded(astronomer, -120), grounded(s.prop("telescope").scaled(0.9), 20))
