"""Stories of the living room and the bedroom."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import story
from stare_tools.scenes.stories import apparatus as gear
from stare_tools.scenes.stories import effects as fx
from stare_tools.scenes.stories.blocking import (
    INSTRUMENTS,
    POTS,
    adult,
    aloft,
    child,
    clutching,
    grounded,
    lifesize,
    opposite,
    pile,
    playing,
    sized,
    tossed,
)
from stare_tools.scenes.stories.fauna import native
from stare_tools.scenes.studio import Studio


@story("Full power", "A toda potencia", where="living_room, bedroom, library")
def vacuum(s: Studio) -> k.Art:
    cleaner = grounded(adult(s).draw("pull", "surprised", lean=10), -130)
    x, y = cleaner.anchor("hand")
    rider = native(s, "cat, rabbit, tortoise, parrot, frog, mouse, dog", "sit").fitted(130, 130)
    colour = s.colour()
    machine = gear.named(
        "a vacuum cleaner",
        "la aspiradora",
        k.tube(f"M-250 -60C-150 -60 {x - 90} {y + 60} {x} {y}", k.GREY, 14),
        k.tube(f"M{x} {y}l70 -24", k.STEEL, 12),
        k.path("M0 -10L40 -40V40L0 10Z", colour).at(x + 66, y - 22, turn=-18),
        k.path("M-380 -20V-70Q-380 -104 -330 -104Q-240 -104 -236 -20Z", colour),
        gear.wheel(-345, 26),
        gear.wheel(-262, 14),
    )
    hat = s.prop("sock, teddy bear, newspaper, slice of pizza, doll, party hat, book")
    owner = child(s).draw("reach", "cross", hat=False)
    s.ask(
        "What is being sucked up by the vacuum cleaner?",
        "¿Qué se está tragando la aspiradora?",
        hat,
    )
    s.ask(
        "Which animal is riding on the vacuum cleaner?",
        "¿Qué animal va montado en la aspiradora?",
        rider,
    )
    draught = (
        k.line("M0 -30l110 -50M0 30l110 30", k.INK, 3).faded(0.35).at(x + 116, y - 38, turn=-18)
    )
    return k.group(
        machine,
        rider.at(-320, -102),
        cleaner,
        draught,
        opposite(owner, 350),
        aloft(hat, x + 170, y - 60, -25, 100),
    )


@story("Make yourself at home", "Como en tu casa", where="living_room, library")
def best_seat(s: Studio) -> k.Art:
    snack = s.prop("popcorn, cup, slice of pizza, newspaper, book, ice cream, burger")
    guest = sized(s.animal("bear, dog, cat, squirrel, dinosaur", "beg"), 200, 230)
    chair = gear.armchair(s, clutching(guest, snack))
    evicted = adult(s).draw("scold", "cross", gaze=(1, 0.3))
    offering = s.prop("cake, teapot, pie, cheese, cupcake")
    helper = child(s).draw("carry", "laughing", holds=offering.fitted(110, 100))
    s.ask(
        "Which animal has taken the armchair from {who}?",
        "¿Qué animal le ha quitado el sillón a {who}?",
        guest,
        who=evicted,
    )
    s.ask("What is {it} holding?", "¿Qué sujeta {it}?", snack, it=guest)
    s.ask(
        "What is {who} bringing to {it}?",
        "¿Qué le lleva {who} a {it}?",
        offering,
        who=helper,
        it=guest,
    )
    return k.group(grounded(evicted, -270), grounded(chair, -30), opposite(helper, 300))


@story("Just one more row", "Una vuelta más", where="living_room, station, hospital")
def knitting(s: Studio) -> k.Art:
    knitter = s.person(age="elder").draw("sit", "proud", hand=(100, -150), other_hand=(60, -150))
    knitter = knitter.pinned("hips", -240, -104)
    model = s.animal("giraffe, flamingo, horse, dinosaur, cow, zebra")
    model = lifesize(model, 40)
    (x0, y0), (x1, y1) = knitter.anchor("hand"), model.anchor("neck")
    colour = s.colour([c for c in (k.RED, k.BLUE, k.PURPLE, k.GREEN) if c != model.thing.colour])
    course = f"M{x0} {y0 + 20}C{x0 + 40} 60 {x1 - 150} 0 {x1 - 44} {y1 + 4}q44 20 80 -4v80"
    stitches = k.line(course, colour, 1).points[2::2]
    scarf = gear.named(
        "a scarf/scarves",
        "la bufanda",
        k.tube(course, colour, 34),
        [k.line(f"M{x - 8} {y - 4}l8 9l8 -9", k.contrast(colour), 4) for x, y in stitches],
        k.line("".join(f"M{x1 + dx} {y1 + 90}v26" for dx in (24, 32, 40, 48)), colour, 4),
        colour=colour,
    )
    needles = k.tube(f"M{x0 - 40} {y0 + 26}l84 -70M{x0 + 26} {y0 + 26}l-64 -70", k.WOOD, 3)
    player = s.animal("mouse, dog, rabbit, hedgehog, squirrel", "sit").fitted(110, 130)
    s.ask(
        "Which animal is wearing the very long scarf?",
        "¿Qué animal lleva puesta la bufanda larguísima?",
        model,
    )
    s.ask(
        "Which animal is right beside the ball of wool?",
        "¿Qué animal está justo al lado del ovillo de lana?",
        player,
    )
    strands = k.line("M-26 -40q30 -6 50 20M-20 -52q30 0 46 22M-26 -24q20 -4 36 22", k.edge(colour))
    return k.group(
        fx.string((-320, -40), (x0, y0), 40),
        grounded(s.prop("stool"), -240),
        grounded(player, -410),
        k.inside(k.circle(0, -28, 28, colour), strands).at(-326, 0),
        model,
        scarf,
        needles,
        knitter,
    )


@story("Catch it!", "¡Que se cae!", where="living_room, museum")
def toppling(s: Studio) -> k.Art:
    treasure = s.prop("vase, trophy, teapot, globe, fishbowl, hourglass, lamp, crown")
    missile = s.prop("football, aeroplane, beach ball, rocket, flying saucer")
    saviour = (s.person("guard") if s.setting.key == "museum" else adult(s)).draw(
        "run", "worried", gaze=(1, -0.2), hand=(190, -210), other_hand=(150, -190)
    )
    culprit = child(s).draw("gasp", "worried")
    s.ask("What is toppling off the pedestal?", "¿Qué se está cayendo del pedestal?", treasure)
    s.ask("What has crashed into the pedestal?", "¿Qué ha chocado contra el pedestal?", missile)
    return k.group(
        tossed(treasure, 20, -320, 44, 135),
        grounded(culprit, -330),
        grounded(gear.plinth(230).turned(10, (60, 0)), -70),
        fx.burst(-110, -190, 44),
        aloft(missile, -180, -190, 0, 110),
        opposite(saviour, 250),
    )


@story("Pillow fight!", "¡Guerra de cojines!", where="bedroom, living_room")
def pillow_fight(s: Studio) -> k.Art:
    cushion = s.prop("cushion").turned(30)
    winner = child(s).draw("jump", "laughing", holds=k.group(k.anchor("grip", -40, -30), cushion))
    defence = s.prop("teddy bear, tennis racket, umbrella, book, frying pan, guitar")
    loser = child(s).draw("slip", "laughing", other_holds=defence, hat=False)
    casualty = s.prop("alarm clock, lamp, robot, rubber duck, toy train, boot")
    referee = native(s, "cat, dog, rabbit, tortoise, frog", "sit").fitted(130, 130)
    s.ask(
        "What has the pillow fight sent flying?",
        "¿Qué ha salido volando en la guerra de cojines?",
        casualty,
    )
    s.ask(
        "What is {who} holding while falling over?",
        "¿Qué sujeta {who} mientras se cae?",
        defence,
        who=loser,
    )
    s.ask(
        "Which animal is between the two pillow fighters?",
        "¿Qué animal está en medio de la guerra de cojines?",
        referee,
    )
    return k.group(
        tossed(casualty, 110, -430, 30),
        fx.burst(20, -260, 70),
        grounded(winner, -200, 20),
        grounded(referee, -50),
        opposite(loser, 150, 30),
    )


@story("Who is more scared?", "¿Quién tiene más miedo?", where="bedroom, castle", only="indoors")
def monster(s: Studio) -> k.Art:
    comfort = s.prop("teddy bear, doll, rubber duck, lollipop, toy train, book")
    beast = sized(s.animal("dinosaur, bear, alien, octopus", "beg"), 280, 340)
    helmet = s.prop(POTS).fitted(140, 90)
    hero = child(s).draw("sneak", "worried", hat=False, holds=s.prop("torch").turned(-10))
    hero = k.attach(hero, "head", aloft(helmet, 0, -14, 172, 140))
    s.ask(
        "Which creature is {who} shining a torch at?",
        "¿A qué criatura alumbra {who} con la linterna?",
        beast,
        who=hero,
    )
    s.ask("What is {who} wearing as a helmet?", "¿Qué usa de casco {who}?", helmet, who=hero)
    s.ask("What is {it} holding?", "¿Qué sujeta {it}?", comfort, it=beast)
    return k.group(
        grounded(adult(s).draw("gasp", "worried", lean=-6), -370),
        grounded(hero, -180),
        opposite(clutching(beast, comfort), 240),
        fx.sweat(310, beast.box.top),
    )


@story("Rise and shine!", "¡Hora de levantarse!", where="bedroom, campsite")
def reveille(s: Studio) -> k.Art:
    instrument = s.prop(INSTRUMENTS)
    dream = s.prop("cake, burger, ice cream, rocket, trophy, boat, slice of pizza, bicycle")
    colour = s.colour()
    sleeper = adult(s).draw("ground", "asleep", lean=-30, hat=False, other_hand=(0, -70))
    blanket = k.patterned(
        k.path("M-60 -84Q20 -130 90 -96L200 -70Q214 -30 204 6H-76Z", colour), "checks", 34
    )
    bed = k.group(
        k.tube("M-150 0V-70M180 0V-70", k.WOOD, 12),
        k.rect(-186, -220, 90, 160, k.WHITE, 36).turned(-14, (-140, -70)),
        sleeper.at(-30, -70),
        gear.named("a blanket", "la manta", blanket.at(0, -70), colour=colour),
        k.rect(-176, -76, 386, 26, k.WOOD, 8),
    )
    s.ask(
        "Which instrument is being played to wake the sleeper?",
        "¿Qué instrumento tocan para despertar a quien duerme?",
        instrument,
    )
    s.ask("What is in the sleeper's dream?", "¿Qué aparece en el sueño de quien duerme?", dream)
    return k.group(
        grounded(playing(child(s), instrument), -270),
        fx.music_notes(-190, -340),
        opposite(bed, 130),
        fx.thought((190, -330), 40, -400),
        aloft(dream, 40, -400, size=110),
    )


@story("All tidy!", "¡Ya está ordenado!", where="bedroom, toy_shop")
def tidy_up(s: Studio) -> k.Art:
    base = s.prop("drum, suitcase, present").scaled(1.15)
    middle = s.prop("toy train, toy car, dice, football")
    top = s.prop("teddy bear, book, doll, rubber duck")
    pet = native(s, "mouse, frog, parrot, cat, rabbit, tortoise").fitted(100, 100)
    s.ask(
        "What is at the bottom of the pile with {it} on top?",
        "¿Qué hay en la base de la torre donde está {it}?",
        base,
        it=pet,
    )
    s.ask(
        "Which animal is at the top of the pile that stands on {it}?",
        "¿Qué animal está en lo alto de la torre que hay sobre {it}?",
        pet,
        it=base,
    )
    s.ask("What is {it} perched on?", "¿A qué se ha subido {it}?", top, it=pet)
    return k.group(
        grounded(child(s).draw("wave", "proud"), -220),
        k.shadow(0, 0, 170),
        pile([base, middle, top, pet], 5),
        fx.wobble(0, -300, 90),
        opposite(adult(s).draw("recoil", "surprised"), 240),
    )
