"""Stories of the market, the street and the station."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import PROPS, story
from stare_tools.scenes.stories import apparatus as gear
from stare_tools.scenes.stories import effects as fx
from stare_tools.scenes.stories.blocking import (
    HATS,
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
from stare_tools.scenes.studio import Studio


@story("I'll take this one", "Me llevo esto", where="market")
def pyramid(s: Studio) -> k.Art:
    sort = s.prop("apple, lemon, tomato, pear, pumpkin, strawberry")
    key, colour = sort.thing.noun.en, sort.thing.colour

    def fruit(x: float, y: float, turn: float = 0) -> k.Art:
        return aloft(s.prop(key, colour=colour), x, y, turn, 72)

    heap = ((-30, -156, 0), (40, -156, 0), (110, -156, 0), (4, -216, -14), (78, -216, 10))
    falling = ((30, -310, 40), (-60, -360, -50))[: s.between(1, 2)]
    lurker = s.animal("mouse, hen, cat, hedgehog, duck, rabbit", "sit").fitted(110, 110)
    shopper = child(s).draw("walk", "proud", holds=sort.fitted(72, 72)).flipped()
    seller = s.person("shopkeeper", age="adult").draw("gasp", "surprised", gaze=(1, 0.3))
    s.ask("What is tumbling from the pile?", "¿Qué se está cayendo del montón?", sort)
    s.ask(
        "Which animal is under the table with the tumbling pile?",
        "¿Qué animal está bajo la mesa del montón que se cae?",
        lurker,
    )
    return k.group(
        gear.table(s, 270, 160).at(30, 0),
        lurker.at(30, 0),
        [fruit(x, y - 40, turn) for x, y, turn in (*heap, *falling)],
        fx.wobble(40, -260, 100),
        grounded(shopper, -220),
        opposite(seller, 270),
    )


@story("No brakes!", "¡Sin frenos!", where="market, airport")
def runaway_trolley(s: Studio) -> k.Art:
    passenger = sized(s.animal("pig, goat, sheep, dog, hen, duck", "sit"), 180, 230)
    bars = "".join(f"M{x} -200L{x * 0.8} -90" for x in range(-90, 120, 40)) + "M-104 -150H108"
    trolley = gear.named(
        "a trolley",
        "el carrito",
        k.line(bars, k.dark(k.STEEL), 4),
        k.tube("M-160 -230H-122L-84 -40H96M-116 -200H120L96 -90H-94", k.STEEL, 7),
        [gear.wheel(x) for x in (-70, 80)],
    )
    trolley = grounded(trolley, 190)
    spilt = s.prop("pineapple, baguette, cheese, pumpkin, cake, handbag, teddy bear")
    shopper = adult(s).draw("dive", "surprised", hat=False).pinned("hand", 40, -230)
    s.ask(
        "Which animal is riding in the runaway trolley?",
        "¿Qué animal va en el carrito descontrolado?",
        passenger,
    )
    s.ask(
        "What has bounced out of the runaway trolley?",
        "¿Qué ha salido disparado del carrito?",
        spilt,
    )
    return k.group(
        tossed(spilt, 40, -450, -30),
        k.shadow(-170, 0, 240),
        fx.dust(30),
        passenger.at(196, -92),
        trolley,
        shopper,
        fx.trail((130, -230), (50, -420), 10),
    )


@story("A regular customer", "Un cliente habitual", where="market, bakery, toy_shop")
def customer(s: Studio) -> k.Art:
    buyer = sized(s.animal("bear, dog, octopus, dinosaur, cat", "beg"), 230, 290)
    payment = s.prop("sock, shell, feather, mushroom, boot, key, flower")
    wares = {
        "market": "pineapple, pumpkin, cheese, grapes",
        "bakery": "cake, pie, cupcake, doughnut",
    }
    goods = s.prop(wares.get(s.setting.key, "robot, teddy bear, toy train, drum"))
    seller = worker(s).draw("puzzle", "surprised", gaze=(1, 0.3))
    s.ask(
        "Which animal is trying to pay with {it}?",
        "¿Qué animal quiere pagar con {it}?",
        buyer,
        it=payment,
    )
    s.ask("What is {it} trying to pay with?", "¿Qué ofrece {it} para pagar?", payment, it=buyer)
    s.ask(
        "What is on the table in front of {it}?",
        "¿Qué hay en la mesa delante de {it}?",
        goods,
        it=buyer,
    )
    return k.group(
        grounded(seller, -280),
        fx.query(-170, -450),
        gear.table(s, 160).at(-100, 0),
        goods.at(-100, -140),
        opposite(clutching(hatted(buyer, s.prop("top hat, sun hat")), payment), 220),
    )


@story("Pull over!", "¡Alto ahí!", where="street, park")
def speeding(s: Studio) -> k.Art:
    vehicle = s.prop("skateboard, toy car, roller skate, toy train")
    ride = sized(vehicle, 230, 130)
    speeder = sized(s.animal("tortoise, snail, hedgehog, hen, rabbit, duck, frog"), 170, 160)
    limit = s.fresh(("10", "20", "30", "40", "50", "60"))
    sign = gear.named(
        "a sign",
        "la señal",
        k.rect(-6, -330, 12, 330, k.STEEL),
        k.circle(0, -380, 64, k.RED),
        k.circle(0, -380, 48, k.WHITE),
        shown := k.writing(limit, 42).at(0, -380),
    )
    officer = s.person("police officer").draw("wave", "cross", gaze=(1, 0.6), hand=(104, -350))
    s.ask(
        "Which animal is on {it}, speeding towards {who}?",
        "¿Qué animal va lanzado sobre {it} hacia {who}?",
        speeder,
        who=officer,
        it=vehicle,
    )
    s.ask("What is {it} riding on?", "¿En qué va {it}?", vehicle, it=speeder)
    s.ask(
        "What number is on the speed limit sign?",
        "¿Qué número pone en la señal de velocidad?",
        (limit, limit),
        shown,
    )
    top = ride.anchor("top")[1] if ride.has("top") else ride.box.top + 8
    return k.group(
        sign.at(-320, 0),
        fx.dust(-250),
        fx.speed_lines(-190, -190),
        grounded(ride, -90),
        speeder.at(-100, top),
        opposite(officer, 230),
    )


@story("Wrong turning", "Me he equivocado de salida", where="street")
def manhole(s: Studio) -> k.Art:
    visitor = emerging(
        sized(s.animal("octopus, giraffe, dinosaur, penguin, seal, bear, dragon", "sit"), 240, 380),
        0.2,
    )
    x, y = visitor.anchor("head")
    lunch = s.prop("burger, cup, doughnut, slice of pizza, apple, newspaper")
    builder = s.person("builder", age="adult").draw("recoil", "surprised", gaze=(1, 0.5))
    s.ask("What has popped up out of the manhole?", "¿Qué ha salido de la alcantarilla?", visitor)
    s.ask("What has {who} thrown in the air?", "¿Qué ha lanzado al aire {who}?", lunch, who=builder)
    lid = k.group(
        k.ellipse(0, -10, 84, 18, k.GREY), k.line("M-50 -10H50M-30 -18H30", k.dark(k.GREY), 3)
    )
    return k.group(
        tossed(lunch, -10, -460, 30, 105),
        gear.hole(240, k.GREY).at(90, 0),
        k.group(visitor, lid.at(x, y, turn=-10)).flipped().at(90, -18),
        grounded(builder, -180),
        opposite(child(s).draw("wave", "laughing"), 340),
    )


@story("We've got you!", "¡Al rescate!", where="street, funfair")
def rescue(s: Studio) -> k.Art:
    role = "firefighter" if s.setting.key == "street" else "clown"
    jumper = sized(s.animal("cat, pig, dog, sheep, rabbit, tortoise"), 220, 180)
    keepsake = s.prop("cake, television, teapot, trumpet, lamp")
    left, right = (
        s.person(role, age="adult").draw(
            "pull", mood, gaze=(1, -1), lean=10, hand=(110, -170), other_hand=(90, -170)
        )
        for mood in ("worried", "surprised")
    )
    left, right = grounded(left, -270), opposite(right, 270)
    (x0, y0), (x1, y1) = left.anchor("hand"), right.anchor("hand")
    sheet = k.path(f"M{x0} {y0}Q0 -30 {x1} {y1}Q0 -170 {x0} {y0}Z", k.WHITE).edged(k.RED, 6)
    s.ask("Which animal is bouncing on the rescue sheet?", "¿Qué animal rebota en la lona?", jumper)
    s.ask(
        "Which object is lying in the rescue sheet?", "¿Qué objeto ha caído en la lona?", keepsake
    )
    return k.group(
        tossed(jumper, 0, -400, -16, 190),
        sheet,
        aloft(keepsake, 0, -166, 12, 115),
        left,
        right,
    )


@story("Moving day", "Día de mudanza", where="street, living_room")
def removals(s: Studio) -> k.Art:
    colour = s.colour()
    lodger = sized(s.animal("dog, cat, pig, bear, lion, sheep, seal", "sit"), 170, 190)
    extra = s.prop("lamp, television, cactus, fishbowl, globe, radio, popcorn")
    sofa = gear.named(
        "a sofa",
        "el sofá",
        k.both(k.rect(130, 0, 18, 22, k.WOOD, 4), k.rect(0, -160, 160, 120, colour, 30)),
        k.rect(-170, -56, 340, 56, colour, 12),
        k.both(k.rect(150, -100, 38, 100, k.dark(colour, 0.1), 16)),
        colour=colour,
    )
    strong = child(s).draw("carry", "proud", hand=(90, -130), other_hand=(70, -124))
    weak = adult(s).draw("crouch", "straining", hand=(140, -90), other_hand=(120, -86))
    s.ask(
        "Which animal is being carried on the sofa?",
        "¿Qué animal va en el sofá que están cargando?",
        lodger,
    )
    s.ask(
        "Which object is being carried on the sofa?", "¿Qué objeto llevan encima del sofá?", extra
    )
    load = k.group(sofa, lodger.at(-64, -50), extra.fitted(115, 130).at(84, -52))
    return k.group(
        k.shadow(0, 0, 340),
        load.at(0, -108, turn=-6),
        grounded(weak, -300),
        opposite(strong, 262),
        fx.sweat(-190, -350),
    )


@story("Packed too tight", "La maleta no aguanta más", where="station, airport, bedroom")
def burst_case(s: Studio) -> k.Art:
    colour = s.colour()
    lining = k.light(colour, 0.6)
    case = k.thing(
        PROPS["suitcase"].noun,
        k.rect(-116, -210, 232, 130, colour, 16),
        k.rect(-102, -196, 204, 110, lining, 10),
        k.tube("M-30 -210v-22h60v22", k.BROWN, 8),
        k.rect(-124, -84, 248, 84, colour, 14),
        [k.rect(x, -84, 18, 84, k.BROWN) for x in (-76, 58)],
    )
    stowaway = emerging(
        sized(s.animal("octopus, cat, hen, rabbit, pig, duck", "sit"), 160, 170), 0.1
    )
    high = s.prop("trumpet, alarm clock, teapot, pineapple, camera")
    owner = s.person("tourist", age="child").draw("gasp", "surprised", gaze=(1, -0.5))
    witness = adult(s).draw("scold", "cross", hat=False)
    sock = s.prop("sock, glove, boot")
    s.ask(
        "Which animal was packed in the burst suitcase?",
        "¿Qué animal iba en la maleta que ha reventado?",
        stowaway,
    )
    s.ask(
        "What is in the air above the burst suitcase?",
        "¿Qué vuela por encima de la maleta que ha reventado?",
        high,
    )
    s.ask(
        "What has landed on the head of {who}?",
        "¿Qué le ha caído en la cabeza a {who}?",
        sock,
        who=witness,
    )
    return k.group(
        tossed(high, 10, -460, 24),
        fx.burst(0, -190, 170),
        grounded(case),
        stowaway.at(0, -84),
        grounded(owner, -250),
        opposite(k.attach(witness, "head", aloft(sock, 0, -22, 70, 90)), 250),
    )


@story("Tickets, please!", "¡Billetes, por favor!", where="station, airport")
def tickets(s: Studio) -> k.Art:
    place, hat = s.place(), s.prop("top hat, sun hat, cowboy hat, woolly hat, crown")
    traveller = sized(s.animal("bear, dinosaur, octopus, dog", "beg"), 240, 300)
    ticket = gear.ticket(place)
    guard = s.person("guard").draw("puzzle", "surprised", gaze=(1, 0.5))
    luggage = s.prop("cactus, drum, rocking horse, television, treasure chest, pumpkin")
    s.ask(
        "Which animal is showing its ticket to {who}?",
        "¿Qué animal le enseña su billete a {who}?",
        traveller,
        who=guard,
    )
    s.ask(
        "Which place is on the ticket that {it} holds?",
        "¿Qué destino pone en el billete que sujeta {it}?",
        (place, place),
        ticket,
        it=traveller,
    )
    s.ask(
        "What is on the ground behind {it}?",
        "¿Qué hay en el suelo detrás de {it}?",
        luggage,
        it=traveller,
    )
    return k.group(
        grounded(guard, -280),
        fx.query(-160, -450),
        grounded(luggage.fitted(140, 150), 330),
        opposite(clutching(hatted(traveller, hat), ticket, 1), 130),
    )


@story("You must be...", "Tú debes de ser...", where="station, harbour, airport")
def welcome(s: Studio) -> k.Art:
    name = s.name()
    card = gear.placard(name)
    greeter = child(s).draw("stand", "laughing", gaze=(1, -0.5), hand=(84, -180), holds=card)
    arrival = s.animal("giraffe, elephant, flamingo, zebra, lion, cow, dinosaur")
    hat = s.prop(HATS)
    arrival = clutching(hatted(arrival, hat, 0.5), s.prop("suitcase, handbag"), 0.7)
    s.ask(
        "Which animal is {who} greeting with a sign?",
        "¿A qué animal recibe {who} con un cartel?",
        arrival,
        who=greeter,
    )
    s.ask(
        "What name is on the sign that {who} is holding?",
        "¿Qué nombre pone en el cartel que sujeta {who}?",
        (name, name),
        card,
        who=greeter,
    )
    s.ask("What is {it} wearing?", "¿Qué lleva puesto {it}?", hat, it=arrival)
    return k.group(
        grounded(adult(s).draw("gasp", "surprised"), -340),
        grounded(greeter, -210),
        lifesize(arrival, 50),
    )
