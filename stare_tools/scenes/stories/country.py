"""Stories of the farm, the park and the campsite."""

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
    key = s.pick(("pig", "sheep", "goat", "dog", "duck", "hen"))
    # A brown one would be lost in the mud.
    bather = s.animal(key, "run", colour=None if key == "pig" else k.WHITE).fitted(220, 190)
    shield = s.prop("umbrella, newspaper, book, map, camera")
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
        fx.puddle(0, gear.MUD, 280).scaled(1, 1.5),
        grounded(imp, -250),
        opposite(k.group(visitor, spots), 260),
        [fx.splash(x, -24, gear.MUD) for x in (-90, 90)],
        fx.splat(120, -210, 16, gear.MUD),
        bather.at(-10, -24, turn=6),
    )


@story("Not one step!", "¡De aquí no me muevo!", where="farm, market")
def stubborn(s: Studio) -> k.Art:
    beast = sized(s.animal("goat, sheep, dog"), 310, 290)
    rider = s.animal("hen, duck, cat, frog, owl, mouse").fitted(100, 110)
    beast = grounded(k.attach(beast, "back", rider.at(-16, 0)), -30)
    farmer, (x, y) = s.person("farmer", age="adult"), beast.anchor("neck")
    reach = farmer.draw("pull", lean=8, hand=(70, -130))
    grip, near = reach.anchor("hand"), reach.anchor("other hand")
    slack = k.tube(f"M{grip[0]} {grip[1]}L{near[0]} {near[1]}q-26 10 -20 70", k.TAN, 5)
    slack = k.group(k.anchor("grip", *grip), slack)
    puller = opposite(farmer.draw("pull", "straining", lean=8, hand=grip, holds=slack), 290)
    pusher = child(s).draw("push", "straining", hand=(150, -130), other_hand=(120, -90))
    rump = min(px for px, py in beast.points.tolist() if py > -90)
    s.ask(
        "Which animal refuses to move for {who}?",
        "¿De qué animal tira {who} con una cuerda?",
        beast,
        who=puller,
    )
    s.ask("Which animal is standing on {it}?", "¿Qué animal va encima de {it}?", rider, it=beast)
    return k.group(
        k.tube(f"M{x} {y + 14}L{290 - grip[0]} {grip[1]}", k.TAN, 5),
        beast,
        k.tube(f"M{x - 34} {y - 14}q14 32 58 28", k.TAN, 6),
        grounded(pusher, rump - 4 - pusher.anchor("hand")[0]),
        fx.dust(330),
        puller,
    )


@story("Look what has hatched!", "¡Mira qué ha nacido!", where="farm, jungle, museum, zoo")
def hatchling(s: Studio) -> k.Art:
    baby = s.animal("dinosaur, penguin, dragon, flamingo, owl, elephant, giraffe")
    leggy = baby.thing.noun.en in ("flamingo", "giraffe")
    baby = emerging(sized(baby, 200, 340 if leggy else 250), 0.38 if leggy else 0.2)
    # Tinted, since a hatchling may be white.
    tint, teeth = k.light(k.TEAL, 0.6), "l28 -30l27 30" * 4
    shell = k.path(f"M-110 -124{teeth}C124 40 -124 40 -110 -124Z", tint)
    spots = [k.dot(x, y, 12, k.TEAL) for x, y in ((-60, -70), (0, -40), (56, -84))]
    egg = k.thing(k.noun("a giant egg", "el huevo gigante", "egg"), k.inside(shell, spots))
    cap = k.path("M-42 14" + "l14 -12l14 12" * 3 + "C44 -50 -44 -50 -42 14Z", tint)
    welcome = s.prop("teddy bear, balloon, lollipop, rubber duck, camera, flower")
    friend = child(s).draw("jump", "laughing", hand=(150, -220), holds=welcome)
    s.ask("What has hatched from the giant egg?", "¿Qué ha salido del huevo gigante?", baby, egg)
    s.ask(
        "What has {who} brought for the animal in the egg?",
        "¿Qué le trae {who} al animal del huevo?",
        welcome,
        who=friend,
    )
    return k.group(
        grounded(worker(s).draw("gasp", "surprised", gaze=(1, 0.3)), -250),
        k.ellipse(-20, -124, 108, 20, k.dark(tint, 0.3)),
        k.group(baby, cap.at(*baby.anchor("head"), 0.7 if leggy else 1, -8))
        .flipped()
        .at(-20, -120),
        grounded(egg, -20),
        opposite(friend, 110 + friend.box.right),
    )


def _hung(item: k.Art, size: float) -> k.Art:
    """Hanging from the origin by the middle of its top."""
    item = item.fitted(size, size)
    peak = [x for x, y in item.points.tolist() if y < item.box.top + 4]
    return item.at(-(min(peak) + max(peak)) / 2, -item.box.top - 6)


@story("Washing day", "Día de colada", where="farm", only="outdoors")
def washing_line(s: Studio) -> k.Art:
    hung = s.prop("sock, teddy bear, boot, doll")
    sleeper = s.animal("bat, owl, frog, parrot, squirrel, mouse").fitted(120, 110)
    snack = s.prop("sock, glove, boot", colour=s.colour((k.BLUE, k.GREEN, k.PURPLE)))
    muncher = clutching(native(s, "goat, sheep, pig, fox, bear").fitted(230, 220), snack, 0.75)
    basket = s.prop("basket")
    owner = adult(s).draw("point", "cross", gaze=(1, 0.5), hand=(260, -190), other_holds=basket)
    s.ask("Which animal is chewing the washing?", "¿Qué animal mordisquea la colada?", muncher)
    s.ask("What is pegged to the washing line?", "¿Qué hay tendido en la cuerda?", hung)
    s.ask("Which animal is up on the washing line?", "¿Qué animal hay sobre el tendedero?", sleeper)
    return k.group(
        k.tube("M-60 -4V-400M330 -4V-400", k.WOOD, 9),
        fx.string((-60, -390), (330, -390), 30, 4),
        _hung(hung, 115).at(60, -376),
        k.rect(54, -394, 11, 30, k.WOOD, 3),
        sleeper.at(220, -376),
        grounded(owner, -295),
        opposite(muncher, 190),
    )


@story("That's my bed!", "¡Ese saco es mío!", where="campsite, snow")
def sleeping_bag(s: Studio) -> k.Art:
    squatter = sized(s.animal("bear, fox, pig, rabbit, dog, owl", "sit"), 220, 260)
    squatter = emerging(hatted(squatter, s.prop("woolly hat")), 0.15)
    toy = s.prop("teddy bear, book, radio, popcorn, alarm clock, doll")
    colour = s.colour()
    quilt = k.inside(
        k.path("M-150 -96Q-20 -110 40 -84H170Q230 -50 190 0H-140Q-170 -40 -150 -96Z", colour),
        k.line("M-50 -110V0M10 -100V0M70 -90V0M130 -90V0", k.dark(colour), 4),
        k.line("M-160 -90Q-20 -104 30 -84", k.light(colour, 0.6), 22),
    )
    bag = gear.named("a sleeping bag", "el saco de dormir", quilt, colour=colour)
    camper = adult(s).draw("point", "surprised", gaze=(1, 0.5), hand=(260, -220))
    s.ask("Which animal is in the sleeping bag?", "¿Qué animal ocupa el saco de dormir?", squatter)
    s.ask("What is on top of the sleeping bag?", "¿Qué hay encima del saco de dormir?", toy)
    return k.group(
        grounded(child(s).draw("gasp", "worried", lean=-8), -380),
        grounded(camper, -220),
        k.rect(180, -200, 166, 190, colour, 70),
        k.rect(196, -184, 134, 160, k.light(colour, 0.6), 58),
        squatter.flipped().at(226, -84),
        opposite(bag, 190),
        toy.fitted(100, 100).at(70, -80),
    )


@story("Travelling light", "Ligeros de equipaje", where="campsite, jungle, station, airport")
def overpacked(s: Studio) -> k.Art:
    tourist = s.person("tourist", age="adult")
    # The huge backpack must be the only one.
    tourist = replace(tourist, outfit=replace(tourist.outfit, extras=()))
    hiker = tourist.draw("walk", "straining", lean=20, hat=False).at(-100, 0)
    x, y = hiker.anchor("neck")
    colour = s.colour([c for c in k.BRIGHT if c != tourist.outfit.top.colour])
    summit = s.prop("radio, cactus, lamp, fishbowl, toaster, globe")
    dangling = s.prop("boot, bucket, lantern, teddy bear, sock")
    pack = k.group(
        sized(s.prop("backpack", colour=colour), 230, 245),
        summit.fitted(140, 140).at(-6, -200),
        _hung(dangling, 115).at(-150, -130, turn=-12),
        k.tube("M-70 -180Q-150 -190 -150 -130", k.TAN, 4),
    )
    strap = k.tube(
        f"M{x - 54} {y - 22}C{x} {y - 10} {x - 20} {y + 70} {x - 68} {y + 76}", colour, 13
    )
    treat = s.prop("lollipop, ice cream, flower, feather, apple")
    skipper = child(s).draw("dance", "laughing", gaze=(-1, -0.3), holds=treat)
    s.ask("What is on top of the huge backpack?", "¿Qué va encima de la mochila enorme?", summit)
    s.ask("What dangles from the huge backpack?", "¿Qué cuelga de la mochila enorme?", dangling)
    s.ask("What is {who} holding up?", "¿Qué lleva {who} en la mano?", treat, who=skipper)
    return k.group(
        k.shadow(-100, 0, 200),
        pack.at(x - 180, y + 150, turn=12),
        hiker,
        strap,
        fx.sweat(x + 96, y - 100),
        grounded(skipper, hiker.anchor("hand")[0] + 8 - skipper.anchor("other hand")[0]),
    )


@story("Which way now?", "¿Y ahora por dónde?", where="campsite, jungle, snow")
def lost(s: Studio) -> k.Art:
    guide = native(s, "goat, fox, bear, squirrel, penguin, dog", "beg")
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
        grounded(guide, 14 - guide.box.left),
        opposite(child(s).draw("laugh", "laughing", hand=(160, -140)), guide.box.width + 150),
    )


@story("Got you!", "¡Te pillé!", where="park, campsite")
def netted(s: Studio) -> k.Art:
    snack = s.prop("ice cream, burger, cup, doughnut, slice of pizza, book")
    picnicker = sized(s.animal("bear, dog, cat, squirrel", "beg"), 230, 250)
    victim = opposite(clutching(picnicker, snack), 130)
    x, y = victim.anchor("eyes")
    pole = k.group(k.anchor("grip", 0, 0), k.tube("M-24 0H150", k.WOOD, 7))
    hunter = child(s).draw("reach", "surprised", hand=(120, y - 32), holds=pole)
    hand_x, hand_y = hunter.anchor("hand")
    hunter = grounded(hunter, x - 220 - hand_x)
    quarry = s.animal("butterfly, bee, parrot, bird, bat, owl", "fly").fitted(160, 130)
    bag = k.path("M-76 0C-76 -120 70 -130 150 -30Q110 -50 76 0Z", k.light(k.TEAL, 0.8))
    mesh = "".join(f"M{i} 0l130 -130M{i + 130} 0l-130 -130" for i in range(-200, 160, 22))
    net = k.group(k.inside(bag, k.line(mesh, k.dark(k.TEAL), 2)).faded(0.6))
    net = k.group(net, k.tube("M-78 0Q0 22 78 0", k.TEAL, 7))
    s.ask(
        "Which animal has dodged the net, leaving a dotted trail?",
        "¿Qué animal esquiva la red y deja un rastro de puntos?",
        quarry,
    )
    s.ask("What is {who} holding?", "¿Qué sujeta {who}?", snack, who=victim)
    s.ask("Which animal is caught under the net?", "¿Qué animal ha caído en la red?", victim)
    return k.group(
        tossed(quarry.flipped(), -100, -420, size=140),
        hunter,
        opposite(adult(s).draw("gasp", "surprised"), 380),
        victim,
        net.at(x + 8, hand_y),
        fx.trail((x - 60, y - 90), (-50, -390), 20),
    )


@story("A windy day", "¡Menudo viento!", where="park, beach")
def kite_flight(s: Studio) -> k.Art:
    rescuer = adult(s).draw("pull", "worried", lean=10, hand=(200, -230), other_hand=(-190, -280))
    who, fist = child(s), k.group(k.anchor("grip", 0, 0))
    x, y = who.shoulder("tiptoe")
    flier = who.draw("tiptoe", "laughing", hand=(x + 76, y - 76), holds=fist, hat=False).turned(36)
    x, y = rescuer.anchor("hand")
    flier = flier.pinned("foot", x - 216, y + 8)
    x, y = flier.anchor("hand")
    kite = s.prop("kite").at(0, 0, 0.85, -20).pinned("grip", x + 150, y - 110)
    dropped = s.prop("ice cream, teddy bear, boot, lollipop, cap, apple, doll")
    chaser = native(s, "dog, cat, rabbit, fox, duck, crab", "run").fitted(180, 140)
    s.ask(
        "What has {who} dropped in mid-air?",
        "¿Qué se le ha caído a {who} en pleno vuelo?",
        dropped,
        who=flier,
    )
    return k.group(
        aloft(dropped, 50, -110, 30, 100),
        fx.speed_lines(0, 0).at(76, -172, 0.7, 90),
        kite,
        fx.string((x, y), kite.anchor("grip")),
        flier,
        grounded(rescuer, -210),
        opposite(chaser, 250),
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
    s.ask("Which big animal is by the kennel?", "¿Qué animal grande hay junto a la caseta?", tenant)
    s.ask("What name is on the kennel?", "¿Qué nombre pone en la caseta?", (name, name), painted)
    s.ask(
        "What is {who} holding beside the kennel?",
        "¿Qué sujeta {who} junto a la caseta?",
        tool,
        who=builder,
    )
    return k.group(
        grounded(builder, -310), grounded(house, -20), lifesize(tenant, 70), fx.query(-190, -470)
    )
