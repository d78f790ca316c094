"""What a bystander is doing while the story unfolds."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import pastime
from stare_tools.scenes.stories import apparatus as gear
from stare_tools.scenes.stories import effects as fx
from stare_tools.scenes.stories.blocking import (
    INSTRUMENTS,
    adult,
    child,
    grounded,
    handy_but,
    opposite,
    pile,
    playing,
    worker,
)
from stare_tools.scenes.stories.fauna import native
from stare_tools.scenes.studio import Studio

_HANGING = "bucket, basket, handbag, suitcase, toolbox, lantern, paint pot, radio, sausages"


@pastime(where="outdoors, museum, moon, underwater")
def snapping(s: Studio) -> k.Art:
    return grounded(s.person().draw("stand", "happy", holds=s.prop("camera, binoculars")))


@pastime(where="outdoors, food, show")
def snacking(s: Studio) -> k.Art:
    snack = s.prop("ice cream, lollipop, burger, slice of pizza, doughnut, popcorn, apple")
    return grounded(s.person().draw("walk", "happy", holds=snack))


@pastime(where="quiet, home, school, town")
def reading(s: Studio) -> k.Art:
    reader = s.person().draw("sit", "calm", gaze=(1, 0.5), holds=s.prop("book, newspaper"))
    return grounded(k.group(s.prop("stool"), reader.pinned("hips", 0, -104)))


@pastime(where="anywhere")
def on_the_ground(s: Studio) -> k.Art:
    sitter, toy = child(s), handy_but(s, _HANGING)
    x, y = sitter.shoulder("ground")
    # Held up, it leaves the legs in view.
    hand = x + 200, y - 30 - toy.pinned("grip").box.bottom
    return grounded(sitter.draw("ground", "laughing", hand=hand, holds=toy))


@pastime()
def wheeling(s: Studio) -> k.Art:
    who = s.person()
    x, y = who.shoulder("wheelchair")
    # A bent elbow would jut out beyond what is held, like a third hand.
    return grounded(who.draw("wheelchair", "laughing", hand=(x + 200, y + 10), holds=s.handy()))


@pastime(where="show, shop, town, park")
def with_a_balloon(s: Studio) -> k.Art:
    return grounded(child(s).draw("wave", "happy", holds=s.prop("balloon")))


@pastime(where="town, park")
def skating(s: Studio) -> k.Art:
    skater = child(s).draw("balance", "laughing")
    return grounded(k.group(s.prop("skateboard"), skater.at(0, -44)))


@pastime(where="anywhere")
def carrying(s: Studio) -> k.Art:
    return grounded(s.person().draw("carry", "happy", holds=s.handy()))


@pastime(where="anywhere")
def leaping(s: Studio) -> k.Art:
    return grounded(child(s).draw("jump", "laughing", holds=s.handy()))


@pastime(where="anywhere")
def aghast(s: Studio) -> k.Art:
    return grounded(s.person().draw("gasp", "surprised"))


@pastime(where="land")
def unexpected_hat(s: Studio) -> k.Art:
    lodger = native(s, "bird, hen, frog, owl, seagull, parrot, squirrel").fitted(110, 100)
    return grounded(
        k.attach(s.person().draw("shrug", "worried", gaze=(1, -1), hat=False), "head", lodger)
    )


@pastime(where="town, show")
def busking(s: Studio) -> k.Art:
    player = playing(s.person(), s.prop(INSTRUMENTS))
    return k.group(grounded(player), fx.music_notes(110, player.box.top + 20))


@pastime(where="work, shop, food, school")
def sweeping(s: Studio) -> k.Art:
    broom = s.prop("broom").at(150, 0, turn=-24)
    sweeper = adult(s)
    x, y = sweeper.draw(hand=(76, -180)).anchor("hand")
    held = k.group(k.anchor("grip", x, y), broom.at(x - 72, -16))
    return k.group(
        grounded(sweeper.draw("stand", "calm", gaze=(1, 0.7), hand=(76, -180), holds=held)),
        fx.dust(230).scaled(0.9),
    )


@pastime(where="anywhere")
def at_work(s: Studio) -> k.Art:
    worker = s.person(", ".join(s.setting.roles), age="adult")
    return grounded(worker.draw("wave", "happy", other_holds=s.handy()))


@pastime(where="park, street, classroom, bedroom, farm, campsite")
def skipping(s: Studio) -> k.Art:
    skipper = child(s).draw("jump", "laughing", hand=(120, -170), other_hand=(-120, -170))
    (x0, y0), (x1, y1) = skipper.anchor("other hand"), skipper.anchor("hand")
    rope = k.line(f"M{x0} {y0}C{x0 - 50} -480 {x1 + 50} -480 {x1} {y1}", k.TEAL, 6)
    return grounded(k.group(rope, skipper))


@pastime(where="show, park, beach, toy_shop, living_room")
def hula_hooping(s: Studio) -> k.Art:
    dancer, colour = s.person().draw("cheer", "laughing", lean=-6), s.colour()
    hoop, y = k.Thing(k.noun("a hoop", "el aro"), colour), dancer.anchor("hips")[1] - 24
    back, front = (
        k.tracked(hoop, k.tube(f"M-90 {y}a110 24 0 0 {side} 220 0", colour, 8)) for side in (1, 0)
    )
    return grounded(k.group(back, dancer, front))


@pastime(where="town, park, toy_shop, funfair")
def scooting(s: Studio) -> k.Art:
    rider = child(s).draw("balance", "happy", hand=(84, -150), other_hand=(70, -146))
    return grounded(k.group(s.prop("scooter"), rider.at(-26, -34)))


@pastime(where="green, living_room, street")
def watering(s: Studio) -> k.Art:
    gardener = s.person().draw(
        "stand",
        "calm",
        gaze=(1, 0.8),
        hand=(90, -200),
        holds=s.prop("watering can").scaled(0.7).turned(30),
    )
    x, y = gardener.anchor("hand")
    shower = k.line(f"M{x + 104} {y + 44}l4 24M{x + 118} {y + 36}l12 24", k.WATER, 5)
    return k.group(
        grounded(gardener), shower, grounded(s.prop("cactus, pot plant").scaled(0.7), x + 120)
    )


@pastime(where="station, harbour, airport")
def waiting(s: Studio) -> k.Art:
    traveller = s.person("tourist").draw("sit", "asleep", holds=s.prop("map, newspaper, cup"))
    return grounded(
        k.group(
            s.prop("suitcase").scaled(1.1), traveller.pinned("hips", 0, -100), fx.snores(90, -360)
        )
    )


@pastime(where="market, street, shop, station")
def laden(s: Studio) -> k.Art:
    load = pile([s.prop("present, dice, cheese, drum").fitted(104, 90) for _ in range(2)])
    shopper = adult(s).draw("carry", "worried", hand=(130, -190), other_hand=(100, -190))
    x, y = shopper.anchor("hand")
    return grounded(k.group(k.group(load).at(x + 4, y - 10), shopper))


@pastime(where="food, kitchen")
def serving(s: Studio) -> k.Art:
    server = worker(s).draw("walk", "proud", hand=(130, -290))
    x, y = server.anchor("hand")
    dish = s.prop("cake, pie, burger, teapot, cheese, pineapple").fitted(110, 110)
    return grounded(
        k.group(server, k.rect(x - 44, y - 26, 128, 10, k.STEEL, 5), dish.at(x + 20, y - 26))
    )


@pastime(where="snow")
def skiing(s: Studio) -> k.Art:
    skier = s.person().draw("crouch", "laughing")
    x, y = skier.anchor("hand")
    ski = k.tube("M-110 -6H110q26 0 34 -22", s.colour(), 8)
    return grounded(k.group(k.tube(f"M{x} {y}L{x - 150} -30", k.STEEL, 4), ski, skier.at(0, -10)))


@pastime(where="under_the_sea, moon_base")
def drifting(s: Studio) -> k.Art:
    return grounded(child(s).draw("swim", "laughing", holds=s.handy().scaled(0.8)), lift=70)


@pastime(where="castle")
def on_guard(s: Studio) -> k.Art:
    sentry = s.person("knight", age="adult")
    return grounded(
        sentry.draw("stand", "asleep", holds=s.prop("flag"), other_holds=s.prop("shield"))
    )


@pastime(where="laboratory, museum, library, jungle, classroom")
def inspecting(s: Studio) -> k.Art:
    sleuth = child(s).draw(
        "crouch",
        "surprised",
        gaze=(1, 0.8),
        holds=s.prop("magnifying glass").scaled(0.8).turned(70),
    )
    specimen = s.animal("snail, ladybird, spider, frog").fitted(90, 70)
    return k.group(grounded(sleuth, -60), opposite(specimen, 180))


@pastime(where="bathroom")
def brushing_teeth(s: Studio) -> k.Art:
    brusher = s.person().draw(
        "wave",
        "laughing",
        hat=False,
        holds=s.prop("toothbrush"),
        other_holds=s.prop("rubber duck, comb, cup"),
    )
    return k.group(grounded(brusher), fx.bubbles(60, brusher.box.top))


@pastime(where="bedroom, living_room, toy_shop, classroom")
def playing_pilots(s: Studio) -> k.Art:
    toy = s.prop("aeroplane, rocket, flying saucer").fitted(130, 120)
    toy = k.group(k.anchor("grip", toy.box.left + 24, toy.box.top * 0.3), toy)
    return grounded(child(s).draw("run", "puffing", gaze=(1, -0.7), hand=(170, -215), holds=toy))


@pastime(where="workshop, street, theatre")
def decorating(s: Studio) -> k.Art:
    painter = s.person("painter").draw(
        "wave",
        "singing",
        holds=s.prop("paintbrush"),
        other_holds=s.prop("paint pot"),
        other_hand=(-110, -170),
    )
    return grounded(painter)


@pastime(where="street, station, funfair, market, harbour")
def advertising(s: Studio) -> k.Art:
    word = s.fresh(("TAXI", "HOTEL", "PIZZA", "ZOO", "TANGO", "BINGO", "KARATE", "YOGA"))
    return grounded(adult(s).draw("stand", "happy", hand=(84, -230), holds=gear.placard(word, 160)))


@pastime(where="green, town, show, seaside, museum, snow")
def hand_in_hand(s: Studio) -> k.Art:
    elder = s.person(age="elder").draw("walk", "happy", gaze=(1, 0.6), hand=(96, -170))
    treat = s.prop("lollipop, ice cream, flag, balloon, flower").scaled(0.8)
    leader = child(s).draw("walk", "laughing", other_hand=(-110, -176), holds=treat)
    x = elder.anchor("hand")[0] - leader.anchor("other hand")[0] + 12
    return k.group(grounded(elder, -x / 2), grounded(leader, x / 2)).scaled(0.92)
