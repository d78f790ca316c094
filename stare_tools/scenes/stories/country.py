"""Stories of the farm, the park and the campsite."""

import math
from dataclasses import replace

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import ANIMALS, story
from stare_tools.scenes.stories import apparatus as gear
from stare_tools.scenes.stories import effects as fx
from stare_tools.scenes.stories.blocking import (
    adult,
    aloft,
    child,
    clutching,
    emerging,
    grounded,
    hatted,
    lifesize,
    opposite,
    sized,
    tossed,
    worker,
)
from stare_tools.scenes.stories.fauna import native
from stare_tools.scenes.studio import Studio


@story("Mud, glorious mud", "¡Al barro!", where="farm, park", only="outdoors")
def mud_bath(s: Studio) -> k.Art:
    bather = s.animal("pig, sheep, goat, dog, duck, hen", "run").fitted(220, 190)
    shield = s.prop("umbrella, newspaper, handbag, map, suitcase")
    visitor = adult(s).draw("recoil", "cross", gaze=(1, 0.5), other_holds=shield, hat=False)
    x, y = visitor.anchor("neck")
    spots = [fx.splat(x + dx, y + dy, r, gear.MUD) for dx, dy, r in ((24, 50, 24), (14, 110, 19))]
    imp = child(s).draw("cheer", "laughing")
    s.ask("Which animal is splashing in the mud?", "¿Qué animal chapotea en el barro?", bather)
    s.ask(
        "What is {who} keeping out of the mud?",
        "¿Qué intenta salvar del barro {who}?",
        shield,
        who=visitor,
    )
    return k.group(
        fx.puddle(0, gear.MUD, 300),
        grounded(imp, -250),
        opposite(k.group(visitor, spots), 220),
        [fx.splash(x, -10, gear.MUD) for x in (-70, 80)],
        fx.splat(90, -270, 20, gear.MUD),
        bather.at(-10, -60, turn=10),
    )


@story("Not one step!", "¡De aquí no me muevo!", where="farm, market")
def stubborn(s: Studio) -> k.Art:
    beast = sized(s.animal("pig, goat, sheep, dog, tortoise"), 310, 290)
    rider = s.animal("hen, duck, cat, frog, owl, mouse").fitted(100, 110)
    beast = grounded(k.attach(beast, "back", rider.at(-16, 0)), -30)
    puller = opposite(s.person("farmer", age="adult").draw("pull", "straining"), 280)
    pusher = child(s).draw("push", "straining")
    s.ask(
        "Which animal refuses to move for {who}?",
        "¿De qué animal tira {who} con una cuerda?",
        beast,
        who=puller,
    )
    s.ask("Which animal is standing on {it}?", "¿Qué animal va encima de {it}?", rider, it=beast)
    return k.group(
        fx.string(beast.anchor("neck"), puller.anchor("hand"), width=7),
        beast,
        grounded(pusher, beast.box.left + 20 - pusher.anchor("hand")[0]),
        puller,
        fx.dust(210),
    )


@story("Look what has hatched!", "¡Mira qué ha nacido!", where="farm, jungle, museum, zoo")
def hatchling(s: Studio) -> k.Art:
    baby = s.animal("dinosaur, penguin, dragon, flamingo, owl, elephant, giraffe")
    baby = emerging(sized(baby, 220, 290), 0.2)
    teeth = "l28 -30l27 30" * 4
    shell = k.path(f"M-110 -124{teeth}C124 40 -124 40 -110 -124Z", k.WHITE)
    spots = [k.dot(x, y, 12, k.SKY) for x, y in ((-60, -70), (0, -40), (56, -84))]
    egg = k.thing(k.noun("a giant egg", "el huevo gigante", "egg"), k.inside(shell, spots))
    cap = k.path("M-42 8l14 -14l14 14l14 -14l14 14l14 -14l14 14C44 -60 -44 -60 -42 8Z", k.WHITE)
    welcome = s.prop("teddy bear, balloon, lollipop, rubber duck, camera, flower")
    friend = child(s).draw("jump", "laughing", holds=welcome)
    s.ask("What has hatched from the giant egg?", "¿Qué ha salido del huevo gigante?", baby, egg)
    s.ask(
        "What has {who} brought for the animal in the egg?",
        "¿Qué le trae {who} al animal del huevo?",
        welcome,
        who=friend,
    )
    return k.group(
        grounded(worker(s).draw("gasp", "surprised", gaze=(1, 0.3)), -230),
        k.group(baby, cap.at(*baby.anchor("head"), turn=-14)).flipped().at(-20, -120),
        grounded(egg, -20),
        opposite(friend, 290),
    )


@story("Washing day", "Día de colada", where="farm", only="outdoors")
def washing_line(s: Studio) -> k.Art:
    hung = s.prop("sock, glove, teddy bear, boot, handbag, doll")
    sleeper = s.animal("bat, owl, frog, parrot, squirrel, mouse").fitted(120, 110)
    snack = s.prop("sock, glove, boot", colour=s.colour((k.BLUE, k.GREEN, k.PURPLE)))
    muncher = clutching(native(s, "goat, sheep, pig, fox, bear").fitted(230, 220), snack, 0.75)
    owner = adult(s).draw("point", "cross", gaze=(1, 0.5), other_holds=s.prop("basket"))
    s.ask("Which animal is chewing the washing?", "¿Qué animal mordisquea la colada?", muncher)
    s.ask("What is pegged to the washing line?", "¿Qué hay tendido en la cuerda?", hung)
    s.ask(
        "Which animal is on top of the washing line?",
        "¿Qué animal se ha subido al tendedero?",
        sleeper,
    )
    return k.group(
        k.tube("M-60 -4V-400M330 -4V-400", k.WOOD, 9),
        fx.string((-60, -390), (330, -390), 30, 4),
        aloft(hung, 60, -326, size=105),
        k.rect(54, -394, 11, 30, k.WOOD, 3),
        sleeper.at(220, -376),
        grounded(owner, -230),
        opposite(muncher, 190),
    )


@story("That's my bed!", "¡Ese saco es mío!", where="campsite, snow")
def sleeping_bag(s: Studio) -> k.Art:
    squatter = sized(s.animal("bear, fox, pig, rabbit, dog, owl", "sit"), 220, 260)
    squatter = emerging(hatted(squatter, s.prop("woolly hat")), 0.15)
    toy = s.prop("teddy bear, book, radio, popcorn, alarm clock, doll")
    colour = s.colour()
    quilt = k.inside(
        k.path("M-120 -96Q-20 -120 40 -84L190 -60Q230 -30 190 0H-110Q-140 -40 -120 -96Z", colour),
        k.line("M-50 -110V0M10 -100V0M70 -90V0M130 -80V0", k.dark(colour), 4),
    )
    bag = gear.named("a sleeping bag", "el saco de dormir", quilt, colour=colour)
    camper = adult(s).draw("point", "surprised", gaze=(1, 0.5), hand=(180, -270))
    s.ask(
        "Which animal is in the sleeping bag?",
        "¿Qué animal se ha metido en el saco de dormir?",
        squatter,
    )
    s.ask("What is lying on top of the sleeping bag?", "¿Qué hay encima del saco de dormir?", toy)
    return k.group(
        grounded(child(s).draw("gasp", "worried", lean=-8), -350),
        grounded(camper, -220),
        k.rect(230, -190, 110, 170, k.WHITE, 36).turned(14, (290, -20)),
        squatter.flipped().at(230, -84),
        opposite(bag, 190),
        aloft(toy, 80, -116, -8, 100),
    )


def _hung(item: k.Art) -> k.Art:
    """Hanging from the origin by its grip, with its weight below."""
    (x, y), (middle_x, middle_y) = item.anchor("grip"), item.box.centre
    turn = math.degrees(math.atan2(middle_x - x, middle_y - y))
    # On its side, it would be hard to name.
    return item.pinned("grip").turned(max(-25, min(25, turn)))


@story("Travelling light", "Ligeros de equipaje", where="campsite, jungle, station, airport")
def overpacked(s: Studio) -> k.Art:
    tourist = s.person("tourist", age="adult")
    # The huge backpack must be the only one.
    hiker = replace(tourist, outfit=replace(tourist.outfit, extras=())).draw(
        "walk", "straining", lean=20, hat=False
    )
    x, y = hiker.anchor("neck")
    summit = s.prop("television, cactus, lamp, fishbowl, toaster, globe")
    dangling = s.prop("teapot, boot, bucket, jug, watering can")
    pack = k.group(
        s.prop("backpack").scaled(1.9),
        summit.fitted(150, 140).at(-14, -204),
        k.line("M-80 -170Q-122 -176 -116 -130", k.BROWN, 4),
        _hung(dangling.fitted(130, 130).flipped()).at(-116, -130, turn=-14),
    )
    treat = s.prop("lollipop, ice cream, flower, feather, apple")
    skipper = child(s).draw("dance", "laughing", gaze=(-1, -0.3), holds=treat)
    s.ask(
        "What is perched on top of the huge backpack?",
        "¿Qué va encima de la mochila enorme?",
        summit,
    )
    s.ask("What dangles from the huge backpack?", "¿Qué cuelga de la mochila enorme?", dangling)
    s.ask("What is {who} holding up?", "¿Qué lleva {who} en la mano?", treat, who=skipper)
    return k.group(
        pack.at(x - 270, y + 150, turn=14),
        grounded(hiker, -100),
        fx.sweat(x - 10, y - 100),
        grounded(skipper, 210),
    )


@story("Which way now?", "¿Y ahora por dónde?", where="campsite, jungle, snow")
def lost(s: Studio) -> k.Art:
    guide = native(s, "goat, fox, bear, squirrel, frog, owl, penguin, tortoise", "beg")
    guide = clutching(guide.fitted(210, 220), s.prop("map"))
    left, right = s.place(), s.place()
    arrow = k.path("M-100 -30H80L112 0L80 30H-100Z", k.CREAM)
    post = gear.named(
        "a signpost",
        "la señal",
        k.rect(-8, -420, 16, 420, k.WOOD, 4),
        arrow.at(0, -380),
        upper := k.writing(right, 30, k.INK, 160).at(-4, -380),
        arrow.flipped().at(0, -308),
        lower := k.writing(left, 30, k.INK, 160).at(4, -308),
        kinds="sign",
    )
    s.ask(
        "Which animal under {it} has the map?",
        "¿Qué animal tiene el mapa, al pie de {it}?",
        guide,
        it=post,
    )
    s.ask(
        "Which place is on the top arrow of {it}?",
        "¿Qué lugar indica la flecha de arriba de {it}?",
        (right, right),
        upper,
        lower,
        it=post,
    )
    return k.group(
        post,
        grounded(worker(s).draw("puzzle", "worried", gaze=(1, -0.2)), -220),
        fx.query(-110, -470),
        grounded(guide, -30),
        opposite(child(s).draw("laugh", "laughing", gaze=(1, 0.4)), 310),
    )


@story("Got you!", "¡Te pillé!", where="park, campsite")
def netted(s: Studio) -> k.Art:
    snack = s.prop("ice cream, burger, cup, doughnut, slice of pizza, book")
    picnicker = sized(s.animal("bear, dog, cat, squirrel", "beg"), 230, 250)
    victim = opposite(clutching(picnicker, snack), 130)
    x, y = victim.anchor("eyes")
    hunter = grounded(child(s).draw("reach", "surprised", hand=(130, -220)), -240)
    hand_x, hand_y = hunter.anchor("hand")
    quarry = s.animal("butterfly, bee, parrot, bird, bat, owl", "fly").fitted(160, 130)
    mesh = (
        "M-76 0C-80 -120 90 -120 76 0M-40 6Q-40 -70 0 -90Q40 -70 40 6M0 8V-90M-70 -30H74M-54 -62H58"
    )
    net = k.group(k.line(mesh, k.dark(k.TEAL), 3), k.tube("M-78 0Q0 22 78 0", k.TEAL, 7))
    s.ask(
        "Which animal has dodged the net and flown off?",
        "¿Qué animal ha esquivado la red y se va volando?",
        quarry,
    )
    s.ask(
        "What is {who} holding under the net?", "¿Qué sujeta {who} bajo la red?", snack, who=victim
    )
    s.ask(
        "Which animal is caught under the net?",
        "¿Qué animal ha quedado atrapado en la red?",
        victim,
    )
    return k.group(
        tossed(quarry.flipped(), -100, -420, size=140),
        k.tube(f"M{hand_x - 30} {hand_y + 4}L{x - 68} {y - 30}", k.WOOD, 7),
        hunter,
        opposite(adult(s).draw("gasp", "surprised"), 350),
        victim,
        net.at(x + 8, y - 34),
        fx.trail((x - 60, y - 90), (-50, -390), 20),
    )


@story("A windy day", "¡Menudo viento!", where="park, beach")
def kite_flight(s: Studio) -> k.Art:
    flier = (
        child(s).draw("dive", "laughing", gaze=(1, -0.5), hand=(300, -260), hat=False).at(0, -150)
    )
    foot_x, foot_y = flier.anchor("foot")
    rescuer = adult(s).draw("pull", "worried", lean=10, hand=(140, -250), other_hand=(140, -240))
    hand_x, hand_y = rescuer.anchor("hand")
    flier = flier.at(-210 + hand_x - foot_x, hand_y - foot_y)
    x, y = flier.anchor("hand")
    kite = s.prop("kite").at(0, 0, 0.85, -36).pinned("grip", x + 130, y - 90)
    dropped = s.prop("ice cream, teddy bear, boot, lollipop, cap, apple, doll")
    chaser = native(s, "dog, cat, rabbit, fox, duck, crab", "run").fitted(180, 140)
    s.ask(
        "What has {who} dropped in mid-air?",
        "¿Qué se le ha caído a {who} en pleno vuelo?",
        dropped,
        who=flier,
    )
    return k.group(
        tossed(dropped, 30, -110, 30, 100),
        kite,
        fx.string((x, y), kite.anchor("grip")),
        flier,
        grounded(rescuer, -210),
        grounded(chaser, 240),
    )


def _leafy(shape: k.Art) -> k.Art:
    """The silhouette of a drawing, grown in box hedge."""
    leaf, shade = "#6dbb63", "#3c8547"

    def painted(colour: str, swell: float) -> k.Art:
        return shape.restyled(
            lambda it: replace(
                it, fill=it.fill and colour, stroke=colour, width=it.width + swell, opacity=1
            )
        )

    # One sprig to a cell, so that they lie evenly however finely the outline is drawn.
    sprigs = {(x // 26, y // 26): (x, y) for x, y in shape.points.tolist()}.values()
    return k.group(
        painted(shade, 8),
        [k.dot(x, y, 11, shade) for x, y in sprigs],
        painted(leaf, 2),
        [k.dot(x, y, 8, leaf) for x, y in sprigs],
        k.line("".join(f"M{x - 5} {y - 2}q5 8 10 0" for x, y in sprigs), shade, 2.5),
    )


@story("Green fingers", "El arte del jardín", where="park, street")
def topiary(s: Studio) -> k.Art:
    key = s.pick(("giraffe", "rabbit", "duck", "snail", "horse"))
    beast = ANIMALS[key]
    shape = sized(beast.draw(beast.colours[0], "stand"), 270, 330)
    # It answers to its animal's name, so that no question calls that animal absent.
    hedge = k.thing(k.noun("a hedge", "el seto", key), _leafy(shape).at(0, -72))
    pot = k.group(
        k.path("M-100 -62H100L80 0H-80Z", "#dd8560"), k.rect(-112, -80, 224, 24, "#dd8560", 6)
    )
    admirer = native(s, "dog, cat, fox, squirrel, hedgehog, frog", "sit").fitted(130, 140)
    gardener = s.person("gardener").draw(
        "wave", "proud", hand=(130, -300), holds=s.prop("watering can").scaled(0.8)
    )
    s.ask(
        "Which animal is the hedge shaped like?",
        "¿Qué animal representa el seto?",
        (beast.noun.a, beast.noun.un),
        hedge,
    )
    s.ask(
        "Which animal is gazing at the hedge, with hearts above it?",
        "¿Qué animal mira el seto con corazones sobre la cabeza?",
        admirer,
    )
    return k.group(
        grounded(gardener, -300),
        hedge.at(20, 0),
        grounded(pot, 20),
        opposite(admirer, 240),
        fx.hearts(226, admirer.box.top - 24),
    )


@story("Made to measure", "Hecha a medida", where="workshop, farm")
def kennel(s: Studio) -> k.Art:
    name, colour = s.name(), s.colour()
    tenant = s.animal("elephant, cow, bear, giraffe, horse, dinosaur")
    house = gear.named(
        "a kennel",
        "la caseta",
        k.path("M-76 0V-130L0 -190L76 -130V0Z", k.WOOD),
        k.tube("M-92 -122L0 -196L92 -122", colour, 16),
        k.path("M-32 0V-40a32 32 0 0 1 64 0V0Z", k.dark(k.BROWN, 0.5)),
        painted := k.writing(name, 30, k.INK, 124).at(0, -104),
    )
    tool = s.prop("hammer, paintbrush, spanner, pencil")
    builder = s.person("builder", age="adult").draw("puzzle", "worried", holds=tool)
    s.ask(
        "Which big animal is staring at the little kennel?",
        "¿Qué animal grande mira la caseta diminuta?",
        tenant,
    )
    s.ask(
        "What name is on the little kennel?",
        "¿Qué nombre pone en la caseta?",
        (name, name),
        painted,
    )
    s.ask(
        "What is {who} holding beside the kennel?",
        "¿Qué sujeta {who} junto a la caseta?",
        tool,
        who=builder,
    )
    return k.group(
        grounded(builder, -310), grounded(house, -20), lifesize(tenant, 70), fx.query(-40, -260)
    )
