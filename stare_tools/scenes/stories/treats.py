"""Stories of treats and games: a birthday, a portrait, a tea party, a ride."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import story
from stare_tools.scenes.stories import effects as fx
from stare_tools.scenes.stories.blocking import (
    HATS,
    aloft,
    child,
    grounded,
)
from stare_tools.scenes.stories.fauna import LARGE, native
from stare_tools.scenes.studio import Studio


@story("Say cheese!", "¡Una sonrisa!", where="wild, seaside, snow, underwater, museum")
def photograph(s: Studio) -> k.Art:
    hat = s.prop(HATS)
    model = k.attach(
        native(s, LARGE, "sit").scaled(1.3).fitted(300, 320), "head", hat, scale=0.62, turn=-8
    ).flipped()
    photographer = s.person().draw("kneel", "happy", hand=(130, -230), holds=s.prop("camera"))
    s.ask(
        "Which animal is posing in {it} for {who}?",
        "¿Qué animal posa con {it} para {who}?",
        model,
        it=hat,
        who=photographer,
    )
    s.ask(
        "What is {it} wearing for the photo?", "¿Qué se ha puesto {it} para la foto?", hat, it=model
    )
    return k.group(
        grounded(photographer, -200),
        k.star(50, -310, 34, k.WHITE, 8, 0.45).flat(),
        grounded(model, 190),
    )


@story("A masterpiece", "Una obra maestra", where="park, museum, school")
def portrait(s: Studio) -> k.Art:
    artist = s.person("painter").draw(
        "stand", "proud", holds=s.prop("paintbrush"), hand=(110, -270)
    )
    sitter = native(s, "pig, dog, sheep, cat, penguin, fox", "sit").fitted(170, 210).flipped()
    likeness = s.prop("teapot, pineapple, boot, cactus, rocket, cupcake, guitar")
    s.ask("What has {who} painted?", "¿Qué ha pintado {who}?", likeness, who=artist)
    s.ask(
        "Which animal is posing right beside the easel?",
        "¿Qué animal posa justo al lado del caballete?",
        sitter,
    )
    easel = k.group(
        k.tube("M-70 -5L-8 -390M70 -5L8 -390M-94 -170H94", k.WOOD, 8),
        k.rect(-86, -350, 172, 172, k.WHITE, 3),
    )
    return k.group(
        k.shadow(20, 0, 190),
        easel.at(20, 0),
        aloft(likeness, 20, -264, 0, 130),
        grounded(artist, -230),
        grounded(sitter, 240),
    )


@story("Many happy returns", "¡Feliz cumpleaños!", where="food, home, school")
def birthday(s: Studio) -> k.Art:
    age = s.number(2, 12)
    cake = s.prop("cake").scaled(1.4)
    topper = k.thing(
        k.noun("a birthday candle", "la vela de cumpleaños", "candle"),
        k.circle(0, -36, 34, k.WHITE),
        k.path("M0 -104Q18 -76 0 -70Q-18 -76 0 -104Z", k.GOLD),
        k.writing(age, 34, k.INK, 50).at(0, -36),
    )
    guest = k.attach(
        native(s, LARGE, "sit").fitted(210, 230), "head", s.prop(HATS), scale=0.6
    ).flipped()
    host = s.person().draw("cheer", "singing")
    s.ask(
        "Which animal in a hat is beside the birthday cake?",
        "¿Qué animal celebra su cumpleaños junto a la tarta?",
        guest,
    )
    s.ask(
        "What number is on the birthday cake?",
        "¿Qué número hay en la tarta de cumpleaños?",
        (age, age),
        topper,
    )
    return k.group(
        grounded(host, -240),
        grounded(s.prop("stool"), 10),
        cake.at(10, -108),
        topper.at(10, -214),
        grounded(guest, 240),
    )


@story("X marks the spot", "El tesoro escondido", where="wild, beach, underwater")
def dig(s: Studio) -> k.Art:
    find = s.prop("crown, diamond, trophy, teapot, boot, alarm clock, rubber duck")
    finder = s.person().draw(
        "cheer", "laughing", holds=find, other_holds=s.prop("spade").scaled(0.8)
    )
    digger = (
        native(s, "dog, frog, crab, tortoise, octopus, seal, parrot").fitted(190, 180).flipped()
    )
    s.ask("What has {who} dug up?", "¿Qué ha desenterrado {who}?", find, who=finder)
    s.ask(
        "Which animal is right beside the heap of earth?",
        "¿Qué animal está justo al lado del montón de tierra?",
        digger,
    )
    earth = "#c9a070"
    hole = k.group(
        k.path("M60 -10Q120 -90 190 -10Z", earth), k.ellipse(40, -8, 90, 20, k.dark(earth, 0.45))
    )
    return k.group(hole, grounded(finder, -170), grounded(digger, 270))


@story("Once upon a time", "Érase una vez", where="library, bedroom, school")
def story_time(s: Studio) -> k.Art:
    seat = s.prop("stool, barrel, suitcase, drum").fitted(140, 110)
    reader = s.person(age="elder").draw("sit", "singing", holds=s.prop("book"))
    listener = s.animal("fox, pig, rabbit, bear, owl, frog", "sit").fitted(160, 200).flipped()
    dozer = s.animal("cat, dog", "sleep").fitted(180, 100).flipped()
    s.ask(
        "Which animal is between {who} and {it}?",
        "¿Qué animal está entre {who} y {it}?",
        listener,
        who=reader,
        it=dozer,
    )
    s.ask("What is {who} sitting on?", "¿Qué usa de asiento {who}?", seat, who=reader)
    return k.group(
        grounded(seat, -250),
        reader.pinned("hips", -250, seat.anchor("top")[1]),
        grounded(listener, 60),
        grounded(dozer, 250),
        fx.snores(220, -130),
    )


@story("Tea for two", "Merienda para dos", where="bedroom, underwater, wild")
def tea_party(s: Studio) -> k.Art:
    host = child(s).draw("ground", "laughing", holds=s.prop("teapot").scaled(0.75))
    treat = s.prop("cake, pie, cheese, cupcake, burger, doughnut, pineapple")
    guest = k.attach(
        native(s, LARGE, "sit").fitted(230, 260), "head", s.prop(HATS), scale=0.55
    ).flipped()
    s.ask(
        "Which animal shares the blanket with {who}?",
        "¿Qué animal comparte la manta con {who}?",
        guest,
        who=host,
    )
    s.ask(
        "Which food is between {who} and {it}?",
        "¿Qué alimento hay entre {who} y {it}?",
        treat,
        who=host,
        it=guest,
    )
    colour, pattern = s.colour(), s.pick(("checks", "spots", "stripes"))
    cloth = k.patterned(k.path("M-290 -50H300L350 8H-340Z", colour), pattern, 34)
    blanket = k.thing(k.noun("a blanket", "la manta", "rug"), cloth, colour=colour, pattern=pattern)
    return k.group(blanket, host.at(-230, -20), treat.at(50, -12), guest.at(230, -20))


@story("See-saw", "Sube y baja", where="park, moon", only="outdoors")
def see_saw(s: Studio) -> k.Art:
    heavy = (
        native(s, "mouse, snail, frog, bird, hedgehog, ladybird, crab").fitted(120, 100).flipped()
    )
    light = child(s).draw("sit", "surprised", gaze=(1, 0.7))
    s.ask("Which animal is holding the see-saw down?", "¿Qué animal hace bajar el balancín?", heavy)
    colour = s.colour()
    plank = k.thing(
        k.noun("a see-saw", "el balancín"), k.rect(-290, -12, 580, 24, colour, 9), colour=colour
    )
    return k.group(
        k.shadow(40, 0, 480),
        k.path("M-50 0L0 -100L50 0Z", k.STEEL),
        plank.at(0, -100, turn=16),
        light.pinned("hips", -230, -178),
        heavy.at(226, -48, turn=16),
    )


@story("All aboard!", "¡Pasajeros al trineo!", where="snow")
def sledging(s: Studio) -> k.Art:
    rider = native(s, "penguin, seal, bear, rabbit, fox", "sit").fitted(190, 210)
    sledge = k.attach(s.prop("sledge").scaled(1.3), "top", rider).at(-160, 0)
    hauler = s.person().draw("walk", "puffing", lean=16).at(210, 0)
    s.ask(
        "Which animal is {who} pulling on a sledge?",
        "¿Qué animal va en el trineo que arrastra {who}?",
        rider,
        who=hauler,
    )
    return k.group(
        k.shadow(-160, 0, 280),
        k.shadow(210, 0, 160),
        fx.string((-30, -60), hauler.anchor("other hand"), 20, 4),
        sledge,
        hauler,
    )
