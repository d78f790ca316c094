"""Stories of the bathroom, and of anywhere else that one can get wet."""

from dataclasses import replace

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import story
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
    opposite,
    sized,
)
from stare_tools.scenes.stories.fauna import SMALL, native
from stare_tools.scenes.studio import Studio


@story("Scrub-a-dub", "¡Al agua, patos!", where="bathroom, farm, zoo")
def bath(s: Studio) -> k.Art:
    bather = sized(s.animal("pig, sheep, dog, lion, bear, penguin, giraffe, goat", "sit"), 240, 320)
    toy = s.prop("rubber duck, boat, crown, teapot, toy car")
    bather = emerging(hatted(bather, toy, 0.7), 0.18)
    brush = s.prop("broom, toothbrush, comb").fitted(150, 170)
    washer = adult(s).draw(
        "reach", "worried", hand=(150, -260), other_hand=(-40, -190), holds=brush.turned(20)
    )
    colour = s.colour()
    tub = k.group(
        k.path("M-140 -110H140L118 0H-118Z", colour),
        k.rect(-150, -122, 300, 20, k.light(colour), 9),
    )
    s.ask(
        "Which animal is {who} washing?",
        "¿A qué animal está bañando {who}?",
        bather,
        who=washer,
    )
    s.ask("What is being used to wash {it}?", "¿Qué usan para lavar a {it}?", brush, it=bather)
    s.ask("What does {it} have on its head?", "¿Qué tiene en la cabeza {it}?", toy, it=bather)
    return k.group(
        fx.puddle(90, width=380),
        bather.flipped().at(90, -116),
        fx.foam(90, -126, 250),
        gear.named("a tub", "el barreño", tub, colour=colour).at(90, 0),
        grounded(washer, -220),
        fx.bubbles(230, -220),
        opposite(child(s).draw("gasp", "laughing"), 330),
    )


def _paper(course: str) -> k.Art:
    """A flat strip of toilet paper that hangs below a curve, perforated into sheets."""
    edge = k.line(course).points.tolist()
    outline = [*edge, *([x - 6, y + 30] for x, y in reversed(edge))]
    tears = "".join(f"M{x} {y}" + "m-.8 4l-.6 3" * 4 for x, y in edge[2:-1:3])
    strip = k.path("M" + "L".join(f"{x} {y}" for x, y in outline) + "Z", k.WHITE)
    return k.group(strip, k.line(tears, k.GREY, 2))


@story("All wrapped up", "Como una momia", where="bathroom, hospital, museum")
def mummy(s: Studio) -> k.Art:
    culprit = clutching(
        s.animal("dog, cat, pig, rabbit, duck", "run").fitted(200, 170),
        # The title gives the roll away, so it is scenery, which is never asked about.
        replace(k.group(s.prop("toilet roll")), link="scenery"),
        0.8,
    )
    culprit = grounded(culprit, 200, 8)
    kept = s.prop("toothbrush, comb, rubber duck, newspaper, cup")
    person = adult(s)
    # Under the paper, any pattern would read as stripes.
    plain = replace(person.outfit, top=person.outfit.top._replace(pattern=None))
    victim = replace(person, outfit=plain).draw(
        "balance", "surprised", gaze=(1, 0.6), other_holds=kept, hat=False
    )
    _, y = victim.anchor("neck")
    turns = [
        _paper(f"M-56 {y + 24 + 40 * i}q56 {26 if i % 2 else 10} 116 {-8 if i % 2 else 16}")
        for i in range(4)
    ]
    x1, y1 = culprit.anchor("mouth")
    streamer = f"M0 {y + 160}C90 {y + 230} 110 -330 {x1 - 40} {y1 - 130}q90 20 80 110"
    s.ask(
        "Which animal is running off with the toilet roll?",
        "¿Qué animal se escapa con el papel higiénico?",
        culprit,
    )
    s.ask("What is {who} still holding on to?", "¿Qué sigue sujetando {who}?", kept, who=victim)
    return k.group(
        _paper(streamer),
        grounded(k.group(victim, turns), -50),
        culprit,
        grounded(child(s).draw("laugh", "laughing"), -380).at(0, 6, 0.92),
    )


@story("A small leak", "Una fuga de nada", where="bathroom, kitchen, street")
def leak(s: Studio) -> k.Art:
    surfer = s.animal("duck, frog, crab, fish, octopus, tortoise, cat").fitted(160, 140)
    tool = s.prop("spanner, hammer, spoon, toothbrush")
    plumber = s.person("mechanic", age="adult").draw(
        "kneel", "surprised", gaze=(1, -0.8), holds=tool, lean=-10
    )
    shelter = s.prop("umbrella, bucket, rubber ring, rubber duck, boat")
    helper = child(s).draw("dance", "laughing", other_holds=shelter)
    jet = k.path("M-12 -70Q-14 -230 -56 -310H56Q14 -230 12 -70Z", k.WATER).soft()
    s.ask(
        "Which animal is on top of the jet of water?",
        "¿Qué animal está en lo alto del chorro de agua?",
        surfer,
    )
    s.ask(
        "What is {who} using to fix the leak?",
        "¿Qué usa {who} para arreglar la fuga?",
        tool,
        who=plumber,
    )
    s.ask(
        "What is {who} holding while dancing?",
        "¿Qué sujeta {who} mientras baila?",
        shelter,
        who=helper,
    )
    return k.group(
        fx.puddle(0, width=420),
        jet,
        k.tube("M-70 -22H-20Q0 -22 0 -44V-70", k.STEEL, 26),
        k.rect(-24, -84, 48, 16, k.STEEL, 4),
        fx.splash(-50, -260),
        fx.splash(50, -260),
        fx.foam(0, -310, 100, k.light(k.WATER)),
        surfer.at(0, -328, turn=-8),
        grounded(plumber, -250),
        opposite(helper, 220),
    )


@story("The moment of truth", "La hora de la verdad", where="bathroom, market, hospital, zoo")
def weigh_in(s: Studio) -> k.Art:
    weight = s.number(20, 99)
    heavy = sized(s.animal("bear, pig, sheep, seal, lion, dinosaur", "beg"), 240, 280)
    snack = s.prop("cupcake, doughnut, ice cream, burger, lollipop")
    colour = s.colour()
    scales = gear.named(
        "the scales",
        "la báscula",
        k.rect(-170, -300, 20, 290, k.STEEL),
        k.rect(-180, -40, 310, 40, colour, 10),
        k.rect(-230, -424, 140, 128, colour, 18),
        k.rect(-218, -412, 116, 104, k.WHITE, 10),
        k.lettering("kg", 24, k.INK).at(-160, -330),
        reading := k.writing(weight, 44, k.INK, 76).at(-160, -378),
    )
    s.ask("Which animal is on the scales?", "¿Qué animal está en la báscula?", heavy)
    s.ask(
        "What number do the scales show?",
        "¿Qué número marca la báscula?",
        (weight, weight),
        reading,
    )
    s.ask(
        "What is the animal on the scales snacking on?", "¿Qué come el animal de la báscula?", snack
    )
    return k.group(
        grounded(adult(s).draw("puzzle", "surprised"), -290),
        scales.at(70, 0),
        clutching(heavy, snack, 0.8).at(70, -40),
    )


@story("Bubble trouble", "Pompas gigantes", where="bathroom, laboratory, underwater")
def bubble(s: Studio) -> k.Art:
    wand = k.group(k.line("M-4 12L14 -40a16 16 0 1 1 .1 0", k.PURPLE, 5), k.anchor("grip", 0, 0))
    blower = child(s).draw("stand", "puffing", gaze=(1, -0.4), hand=(96, -190), holds=wand)
    trapped = native(s, SMALL, "sit") if s.chance(0.6) else s.handy()
    s.ask("What is floating in the big bubble?", "¿Qué flota dentro de la pompa grande?", trapped)
    films = [
        k.circle(*film, k.light(k.GLASS, 0.3)).edged(k.WATER, 4)
        for film in ((130, -310, 120), (-30, -300, 22), (-10, -390, 30), (280, -170, 24))
    ]
    return k.group(
        k.shadow(-190, 0, 130),
        films,
        aloft(trapped, 130, -310, -14, 160),
        blower.at(-190, 0),
    )


@story("A sudden shower", "¡Menudo chaparrón!", where="farm, park, bathroom", only="outdoors")
def soaking(s: Studio) -> k.Art:
    gardener = child(s).draw("pull", "surprised", hand=(96, -190)).at(-230, 0)
    soggy = s.prop("newspaper, cake, book, ice cream, camera, map")
    victim = (
        clutching(sized(s.animal("bear, dog, cat, dinosaur", "beg"), 220, 270), soggy)
        .flipped()
        .at(130, 0)
    )
    head_x, head_y = victim.anchor("head")
    s.ask(
        "What is {who} holding while getting soaked?",
        "¿Qué sujeta {who} mientras se empapa?",
        soggy,
        who=victim,
    )
    s.ask(
        "Which animal is being soaked by the hose?",
        "¿Qué animal se está empapando con la manguera?",
        victim,
    )
    x, y = gardener.anchor("hand")
    hose = k.tube(f"M-340 -6Q-200 -6 {x - 30} {y + 40}L{x + 14} {y - 20}", k.TEAL, 10)
    jet = k.tube(f"M{x + 20} {y - 30}Q-20 -560 {head_x} {head_y}", k.light(k.WATER, 0.5), 10)
    return k.group(
        fx.puddle(140),
        k.shadow(-230, 0, 140),
        hose,
        jet,
        gardener,
        victim,
        fx.splash(head_x, head_y + 20),
        opposite(adult(s).draw("gasp", "surprised"), 340),
    )
