"""What a bystander is doing while the story unfolds."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import pastime
from stare_tools.scenes.stories.effects import (
    grounded,
    music_notes,
)
from stare_tools.scenes.studio import Studio


@pastime(where="anywhere")
def snapping(s: Studio) -> k.Art:
    return grounded(s.person().draw("stand", "happy", holds=s.prop("camera, binoculars")))


@pastime()
def snacking(s: Studio) -> k.Art:
    snack = s.prop("ice cream, lollipop, burger, slice of pizza, doughnut, popcorn, apple")
    return grounded(s.person().draw("walk", "happy", holds=snack))


@pastime()
def reading(s: Studio) -> k.Art:
    reader = s.person().draw("sit", "calm", gaze=(1, 0.5), holds=s.prop("book, newspaper"))
    return grounded(k.group(s.prop("stool"), reader.pinned("hips", 0, -104)))


@pastime(where="anywhere")
def on_the_ground(s: Studio) -> k.Art:
    return grounded(s.person(age="child").draw("ground", "laughing", holds=s.handy()))


@pastime()
def wheeling(s: Studio) -> k.Art:
    return grounded(s.person().draw("wheelchair", "laughing", holds=s.handy()))


@pastime()
def with_a_balloon(s: Studio) -> k.Art:
    return grounded(s.person(age="child").draw("wave", "happy", holds=s.prop("balloon")))


@pastime(where="outdoors, shop, home")
def skating(s: Studio) -> k.Art:
    skater = s.person(age="child").draw("balance", "laughing")
    return grounded(k.group(s.prop("skateboard"), skater.at(0, -44)))


@pastime(where="anywhere")
def carrying(s: Studio) -> k.Art:
    return grounded(s.person().draw("carry", "happy", holds=s.handy("table")))


@pastime(where="anywhere")
def leaping(s: Studio) -> k.Art:
    return grounded(s.person(age="child").draw("jump", "laughing", holds=s.handy()))


@pastime(where="anywhere")
def aghast(s: Studio) -> k.Art:
    return grounded(s.person().draw("gasp", "surprised"))


@pastime(where="land")
def unexpected_hat(s: Studio) -> k.Art:
    lodger = s.local("bird, hen, frog, owl, seagull, parrot, squirrel").fitted(110, 100)
    return grounded(
        k.attach(s.person().draw("shrug", "worried", gaze=(1, -1), hat=False), "head", lodger)
    )


@pastime(where="town, show, home, green")
def busking(s: Studio) -> k.Art:
    player = s.person().draw(
        "stand", "singing", holds=s.prop("trumpet, violin, saxophone, maracas, guitar")
    )
    return k.group(grounded(player), music_notes(90, player.box.top + 20))


@pastime(where="indoors, town")
def sweeping(s: Studio) -> k.Art:
    return grounded(s.person(age="adult").draw("stand", "calm", holds=s.prop("broom")))


@pastime(where="anywhere")
def at_work(s: Studio) -> k.Art:
    worker = s.person(", ".join(s.setting.roles), age="adult")
    return grounded(worker.draw("wave", "happy", other_holds=s.handy()))
