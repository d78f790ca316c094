"""Stories of the restaurant."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import story
from stare_tools.scenes.stories import apparatus as gear
from stare_tools.scenes.stories.blocking import (
    adult,
    child,
    grounded,
    hatted,
    in_words,
    opposite,
    sized,
    tossed,
)
from stare_tools.scenes.studio import Studio


@story("Mind the tray!", "¡Cuidado con la bandeja!", where="restaurant")
def toppling_tray(s: Studio) -> k.Art:
    waiter = grounded(
        s.person("waiter", age="adult").draw("run", "surprised", lean=16, hand=(220, -290)),
        -220,
        16,
    )
    x, y = waiter.anchor("hand")
    hazard = s.animal("cat, dog, tortoise, crab, hedgehog, snail", "sit").fitted(130, 100)
    flying = s.prop("teapot, burger, slice of pizza, cheese, bottle, pineapple")
    landed = s.prop("cake, pie, cupcake, bowl, cup, doughnut")
    diner = k.attach(
        adult(s).draw("sit", "cross", hat=False, holds=s.prop("fork").scaled(0.7)),
        "head",
        landed,
        turn=14,
    )
    s.ask(
        "What has landed on the head of {who}?",
        "¿Qué le ha caído en la cabeza a {who}?",
        landed,
        who=diner,
    )
    s.ask(
        "What is in mid-air above the tray?", "¿Qué está en el aire, encima de la bandeja?", flying
    )
    s.ask(
        "Which animal is {who} tripping over?",
        "¿Qué animal hace tropezar a {who}?",
        hazard,
        who=waiter,
    )
    return k.group(
        tossed(flying, x + 90, y - 130, 40),
        gear.table(s, 150).at(70, 0),
        grounded(s.prop("stool"), 280),
        diner.flipped().pinned("hips", 280, -104),
        waiter,
        hazard.at(-270, 6),
        k.rect(-70, -6, 140, 12, k.STEEL, 6).at(x + 10, y - 22, turn=22),
    )


@story("Dish of the day", "El plato del día", where="restaurant")
def cloche(s: Studio) -> k.Art:
    dish = s.animal("frog, hen, crab, octopus, hedgehog, rabbit, duck, owl").fitted(170, 160)
    dish = hatted(dish, hat := s.prop("top hat, crown, cowboy hat, pirate hat"), 0.6)
    waiter = grounded(s.person("waiter", age="adult").draw("wave", "proud", hand=(170, -400)), -250)
    x, y = waiter.anchor("hand")
    cover = k.group(
        k.circle(0, 0, 10, k.STEEL),
        k.path("M-84 84Q-84 8 0 8T84 84Z", k.STEEL),
        k.shine("M-56 60q6 -30 36 -36"),
    )
    diner = child(s).draw("slip", "surprised", lean=14, holds=s.prop("fork").scaled(0.7))
    s.ask(
        "Which animal has turned up on the big plate?",
        "¿Qué animal ha aparecido en el plato grande?",
        dish,
    )
    s.ask("What is the animal on the plate wearing?", "¿Qué lleva puesto el animal del plato?", hat)
    return k.group(
        gear.table(s, 230).at(-20, 0),
        k.ellipse(-20, -146, 100, 10, k.WHITE),
        dish.at(-20, -148),
        waiter,
        cover.at(x + 14, y - 14, turn=-50),
        s.prop("stool").at(310, -14, turn=34),
        opposite(diner, 290, 60),
    )


@story("One long noodle", "Un espagueti muy largo", where="restaurant")
def spaghetti(s: Studio) -> k.Art:
    diner = child(s).draw("sit", "laughing", hat=False, lean=-6).pinned("hips", -250, -104)
    date = (
        sized(s.animal("dog, pig, bear, cat, seal, fox, lion", "sit"), 190, 220)
        .flipped()
        .at(250, -106)
    )
    (x0, y0), (x1, y1) = diner.anchor("mouth"), date.anchor("mouth")
    count = s.between(2, 5)
    spots = ((-44, -190), (40, -194), (0, -232), (-84, -174), (84, -174))[:count]
    plate = gear.named(
        "some spaghetti",
        "los espaguetis",
        k.ellipse(0, -150, 116, 12, k.WHITE),
        k.inside(
            k.path("M-96 -154Q-70 -226 0 -226T96 -154Z", k.YELLOW),
            k.line("M-70 -160q20 -60 60 -30t60 -10M-40 -156q30 -30 60 -6t50 -10", k.GOLD, 5),
        ),
        [k.circle(x, y, 18, k.BROWN) for x, y in spots],
    )
    s.ask("Which animal is sharing the spaghetti?", "¿Qué animal comparte los espaguetis?", date)
    s.ask(
        "How many meatballs are on the spaghetti?",
        "¿Cuántas albóndigas hay en los espaguetis?",
        in_words(count),
        plate,
    )
    return k.group(
        [grounded(s.prop("stool"), x) for x in (-250, 250)],
        diner,
        date,
        gear.table(s, 240, 144),
        k.tube(f"M{x0} {y0}Q-110 -200 0 -200Q110 -200 {x1} {y1}", k.YELLOW, 5),
        plate,
    )


@story("The bill, please", "La cuenta, por favor", where="restaurant")
def the_bill(s: Studio) -> k.Art:
    total = s.number(100, 999)
    waiter = grounded(s.person("waiter", age="adult").draw("wave", "proud", hand=(130, -380)), -290)
    x, y = waiter.anchor("hand")
    bill = gear.named(
        "a bill",
        "la cuenta",
        k.path(f"M{x} {y}h120V-40q0 30 40 40h-120q-40 -10 -40 -40Z", k.WHITE),
        k.line(
            "".join(f"M{x + 18} {row}h50m16 0h18" for row in range(round(y) + 110, -50, 28)),
            k.GREY,
            4,
        ),
        figure := k.writing(total, 40, k.RED, 96).at(x + 64, y + 56),
    )
    glutton = sized(s.animal("pig, bear, mouse, cat, dog, seal, frog", "sit"), 150, 170)
    plates = [k.ellipse(i % 2 * 6, -144 - 14 * i, 54, 9, k.WHITE) for i in range(8)]
    s.ask(
        "What is the total on the long bill?",
        "¿Cuál es el total de la cuenta larguísima?",
        (total, total),
        figure,
    )
    s.ask(
        "Which animal is on the table beside the empty plates?",
        "¿Qué animal está en la mesa junto a los platos vacíos?",
        glutton,
    )
    return k.group(
        bill,
        waiter,
        k.group(gear.table(s, 260).at(60, 0), plates, glutton.flipped().at(130, -140)).at(60, 0),
        opposite(adult(s).draw("gasp", "surprised"), 350),
    )
