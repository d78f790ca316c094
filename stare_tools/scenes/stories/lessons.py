"""Stories of the classroom, the library and the museum."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import story
from stare_tools.scenes.stories import apparatus as gear
from stare_tools.scenes.stories import effects as fx
from stare_tools.scenes.stories.blocking import (
    INSTRUMENTS,
    adult,
    child,
    clutching,
    emerging,
    grounded,
    in_words,
    lifesize,
    opposite,
    pile,
    playing,
    sized,
    tossed,
    worker,
)
from stare_tools.scenes.stories.fauna import native
from stare_tools.scenes.studio import Studio


@story("Top of the class", "El primero de la clase", where="classroom")
def star_pupil(s: Studio) -> k.Art:
    one, other = s.between(2, 9), s.between(2, 9)
    total = str(one + other)
    board = gear.named(
        "a blackboard",
        "la pizarra",
        gear.easel("#41584f", 200),
        k.lettering(f"{one} + {other} =", 34, k.WHITE, 170).at(0, -310),
        answer := k.writing(total, 58, k.YELLOW).at(0, -232),
    )
    pupil = sized(s.animal("dog, cat, owl, mouse, octopus, squirrel", "beg"), 160, 170)
    stand = s.prop("stool, drum, suitcase, barrel").fitted(130, 120)
    s.ask(
        "Which animal is at the easel with a pencil?",
        "¿Qué animal está junto al caballete con un lápiz?",
        pupil,
    )
    s.ask(
        "What is the answer to the sum on the easel?",
        "¿Cuál es el resultado de la suma del caballete?",
        (total, total),
        answer,
    )
    s.ask("What is {it} perched on?", "¿A qué se ha subido {it}?", stand, it=pupil)
    return k.group(
        grounded(board, -50),
        grounded(s.person("teacher").draw("gasp", "surprised"), -260),
        grounded(stand, 160),
        clutching(pupil, s.prop("pencil"), 0.6).flipped().at(160, stand.anchor("top")[1]),
        opposite(child(s).draw("cheer", "laughing"), 335),
    )


@story("It ate my homework", "Se ha comido mis deberes", where="classroom, library")
def homework(s: Studio) -> k.Art:
    snack = s.prop("book, map, newspaper, pencil, envelope")
    eater = clutching(sized(s.animal("dog, goat, pig, sheep, fox"), 250, 240), snack)
    bribe = s.prop("apple, flower, cupcake, lollipop, present, pear")
    pupil = child(s).draw("shrug", "worried", gaze=(1, -0.6), holds=bribe)
    teacher = s.person("teacher").draw("scold", "cross", gaze=(1, 0.5))
    scraps = [
        k.rect(0, 0, 24, 18, k.WHITE).at(x, y, turn=x * 3)
        for x, y in ((90, -50), (120, -16), (60, -18))
    ]
    s.ask("Which animal is chewing {it}?", "¿Qué animal está mordiendo {it}?", eater, it=snack)
    s.ask("What is {who} holding out?", "¿Qué ofrece {who}?", bribe, who=pupil)
    return k.group(grounded(teacher, -300), opposite(pupil, -40), scraps, opposite(eater, 290))


@story("Show and tell", "Os presento a mi mascota", where="classroom, living_room")
def show_and_tell(s: Studio) -> k.Art:
    name = s.name()
    pet = lifesize(s.animal("zebra, lion, dinosaur, elephant, giraffe, bear, dragon"), 170)
    owner = opposite(child(s).draw("shrug", "proud", holds=(label := gear.placard(name, 150))), 0)
    strap = fx.string(owner.anchor("other hand"), pet.anchor("neck"), 70, 8, k.RED)
    lead = gear.named("a lead", "la correa", strap)
    owner = k.tracked(owner.thing, lead.linked("held"), owner)
    refuge = s.prop("stool, barrel, suitcase, drum").fitted(130, 100)
    teacher = worker(s).draw("gasp", "worried", hat=False).scaled(0.92)
    s.ask(
        "Which animal does {who} have on a lead?",
        "¿Qué animal lleva con correa {who}?",
        pet,
        lead,
        who=owner,
    )
    s.ask(
        "What name is on the card that {who} holds?",
        "¿Qué nombre pone en el cartel que sujeta {who}?",
        (name, name),
        label,
        who=owner,
    )
    s.ask("What is {who} standing on?", "¿A qué se ha subido {who}?", refuge, who=teacher)
    return k.group(
        grounded(refuge, -330),
        teacher.at(-330, refuge.anchor("top")[1]),
        pet,
        owner,
    )


@story("It works!", "¡Funciona!", where="classroom, laboratory")
def volcano(s: Studio) -> k.Art:
    launched = s.prop("rubber duck, teddy bear, alarm clock, boot, apple, robot, dice, teapot")
    lava = s.pick((k.ORANGE, k.PINK, "#8fdc6a"))
    cone = k.inside(
        k.path("M-100 0L-28 -120H28L100 0Z", gear.MUD),
        k.path("M-50 -124H50V-70q-14 30 -26 0q-10 50 -28 4q-16 24 -46 -4Z", lava),
    )
    cover = s.prop("umbrella, book, frying pan, map, newspaper")
    teacher = worker(s).draw("recoil", "surprised", gaze=(1, -0.5), holds=cover)
    s.ask(
        "Which object has shot out of the model volcano?",
        "¿Qué objeto ha salido disparado del volcán?",
        launched,
    )
    s.ask(
        "What is {who} holding up, next to the volcano?",
        "¿Qué levanta {who} junto al volcán?",
        cover,
        who=teacher,
    )
    return k.group(
        tossed(launched, 4, -444, 24, 115),
        gear.table(s, 240, 120),
        k.path("M-16 -236L-50 -350H50L16 -236Z", lava).soft(),
        fx.foam(0, -350, 100, lava),
        [fx.splat(x, y, 16, lava) for x, y in ((-100, -300), (104, -280), (-120, -400))],
        gear.named("a volcano/volcanoes", "el volcán", cone.at(0, -120)),
        grounded(child(s).draw("jump", "laughing"), -250),
        opposite(teacher, 310),
    )


@story("Shh!", "¡Silencio, por favor!", where="library, museum")
def shush(s: Studio) -> k.Art:
    instrument = s.prop(INSTRUMENTS)
    player = playing(child(s), instrument)
    cast = s.person("teacher" if s.setting.key == "library" else "guard")
    x, y = cast.draw("point").anchor("mouth")
    keeper = cast.draw("point", "cross", gaze=(1, 0.4), hand=(x + 110, y + 10))
    singer = native(s, "owl, cat, dog, frog, parrot, fox, mouse", "sit").fitted(130, 140)
    count = s.between(2, 4)
    books = k.group(pile([gear.flat_book(s) for _ in range(count)], 3))
    s.ask(
        "Which instrument is {who} playing?", "¿Qué instrumento toca {who}?", instrument, who=player
    )
    s.ask(
        "Which animal is on the books in front of {who}?",
        "¿Qué animal está sobre los libros, delante de {who}?",
        singer,
        who=keeper,
    )
    return k.group(
        grounded(player, -250),
        fx.music_notes(-130, -330),
        grounded(books, 30),
        singer.flipped().at(30, books.box.top),
        opposite(keeper, 250),
        k.group(k.ellipse(0, 0, 92, 42, k.WHITE), k.lettering("SHHH!", 32, k.NAVY)).at(
            70, -400, turn=-10
        ),
    )


@story("A gripping read", "Un libro con mucha vida", where="library, bedroom")
def living_book(s: Studio) -> k.Art:
    hero = s.animal("dragon, dinosaur, octopus, lion, shark, giraffe, elephant, bear", "sit")
    hero = emerging(sized(hero, 280, 340), 0.12)
    escaped = s.prop("rocket, boat, crown, hot-air balloon, aeroplane, flying saucer")
    reader = child(s).draw("slip", "surprised", lean=8)
    s.ask(
        "Which creature is coming out of the giant book?",
        "¿Qué criatura sale del libro gigante?",
        hero,
    )
    s.ask(
        "Which object has flown out of the giant book?",
        "¿Qué objeto ha salido volando del libro gigante?",
        escaped,
    )
    return k.group(
        tossed(escaped, -100, -420, -20),
        k.path("M-90 -50L-170 -400H210L130 -50Z", k.YELLOW).faded(0.25),
        grounded(gear.hardback(s), 20),
        hero.flipped().at(20, -46),
        fx.twinkles(20, -250, 180),
        grounded(reader, -280),
        opposite(adult(s).draw("gasp", "surprised"), 290),
    )


@story("A little light reading", "Un poco de lectura", where="library, classroom")
def book_tower(s: Studio) -> k.Art:
    count = s.between(3, 6)
    porter = grounded(
        adult(s).draw("carry", "straining", hand=(160, -205), other_hand=(130, -205)), -190
    )
    x, y = porter.anchor("hand")
    books = [gear.flat_book(s, 130) for _ in range(count)]
    stack = k.group(pile(books, 2)).at(x - 8, y - 4, turn=4)
    rider = native(s, "owl, mouse, cat, frog, snail, tortoise, parrot", "sit").fitted(110, 110)
    hazard = s.prop("roller skate, toy car, skateboard, spinning top, football, toy train").fitted(
        150, 100
    )
    s.ask(
        "Which animal is on the books that {who} carries?",
        "¿Qué animal va sobre los libros que lleva {who}?",
        rider,
        who=porter,
    )
    s.ask(
        "What is {who} about to tread on?", "¿Qué está a punto de pisar {who}?", hazard, who=porter
    )
    s.ask(
        "How many books is {who} carrying?",
        "¿Cuántos libros lleva {who}?",
        in_words(count),
        *books,
        who=porter,
    )
    return k.group(
        stack,
        rider.at(x - 8 + 2.4 * count, stack.box.top + 8),
        porter,
        fx.wobble(x + 6, stack.box.top + 40, 84),
        grounded(hazard, -10),
        opposite(child(s).draw("recoil", "surprised", gaze=(1, 0.5)), 250),
    )


@story("The newest exhibit", "La nueva obra maestra", where="museum, park")
def living_statue(s: Studio) -> k.Art:
    prize = s.prop("ice cream, flag, umbrella, lollipop, trophy, flower")
    statue = sized(s.animal("cat, dog, frog, octopus, bear, squirrel", "beg"), 190, 200)
    tourist = s.person("tourist", age="child").draw(
        "kneel", "happy", gaze=(1, -0.6), hand=(90, -190), holds=s.prop("camera")
    )
    s.ask(
        "Which animal is posing on a pedestal for {who}?",
        "¿Qué animal posa en un pedestal para {who}?",
        statue,
        who=tourist,
    )
    s.ask(
        "What is {it} holding on its pedestal?",
        "¿Qué sujeta {it} en su pedestal?",
        prize,
        it=statue,
    )
    return k.group(
        grounded(gear.plinth(190, 170)),
        clutching(statue, prize).flipped().at(0, -190),
        fx.twinkles(0, -330, 130),
        grounded(tourist, -330),
        opposite(s.person("guard").draw("puzzle", "worried"), 230),
    )


@story("The perfect crime", "El golpe perfecto", where="museum, castle")
def heist(s: Studio) -> k.Art:
    loot = s.prop("diamond, crown, trophy, key")
    decoy = s.prop("carrot, rubber duck, boot, cheese, toilet roll, cupcake, pear")
    thief = clutching(s.animal("fox, cat, dog, goat, pig", "run").fitted(210, 190), loot)
    guard = s.person("knight" if s.setting.key == "castle" else "guard").draw(
        "sit", "asleep", lean=-8
    )
    s.ask("What is {it} stealing?", "¿Qué está robando {it}?", loot, it=thief)
    s.ask(
        "What has the thief left on the white pedestal?",
        "¿Qué ha dejado el ladrón en el pedestal blanco?",
        decoy,
    )
    s.ask(
        "Which animal is making off with {it}?", "¿Qué animal se escapa con {it}?", thief, it=loot
    )
    return k.group(
        grounded(s.prop("stool"), -270),
        guard.pinned("hips", -270, -104),
        fx.snores(-170, -350),
        grounded(gear.plinth(180), -30),
        decoy.at(-30, -180),
        grounded(thief, 170, 10),
    )


@story("Very lifelike", "¡Parece de verdad!", where="museum, castle", only="indoors")
def living_picture(s: Studio) -> k.Art:
    loot = s.prop("ice cream, lollipop, apple, doughnut, slice of pizza, cupcake")
    sitter = sized(s.animal("bear, dog, cat, dinosaur, octopus", "beg"), 200, 210)
    frame = gear.named(
        "a painting",
        "el cuadro",
        k.tube("M-80 -5L-50 -140M80 -5L50 -140", k.WOOD, 10),
        k.rect(-130, -420, 260, 290, k.GOLD, 8),
        k.rect(-106, -396, 212, 242, s.pick(k.PASTELS)),
    )
    visitor = child(s).draw("reach", "cross", hand=(110, -250))
    s.ask(
        "Which animal is reaching out of the big gold frame?",
        "¿Qué animal se sale del gran marco dorado?",
        sitter,
    )
    s.ask("What has {it} snatched?", "¿Qué ha robado {it}?", loot, it=sitter)
    return k.group(
        grounded(adult(s).draw("gasp", "surprised"), -300),
        grounded(frame, -60),
        clutching(sitter, loot).at(-40, -156),
        opposite(visitor, 280),
    )
