"""Animals that make off with things."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import joke, story
from stare_tools.scenes.studio import Studio


@story("Come back here!", "¡Vuelve aquí!")
def runaway(s: Studio) -> k.Art:
    loot = s.prop(use="hold")
    thief = k.attach(s.animal("dog", "run"), "mouth", loot, turn=20)
    owner = s.person().draw("run", "cross", gaze=(1, 0.5), lean=10)
    s.ask("What is {thief} running off with?", "¿Qué se lleva {thief}?", loot, thief=thief)
    s.ask("Who is chasing {thief}?", "¿Quién persigue a {thief}?", owner, thief=thief)
    return k.group(
        k.shadow(-170, 0, 200), k.shadow(150, 8, 200), owner.at(-170, -12), thief.at(150, -4)
    )


@joke()
def balancing_act(s: Studio) -> k.Art:
    acrobat = k.attach(s.animal("dog"), "head", s.prop(use="table"), turn=-8)
    return k.group(k.shadow(0, 0, 180), acrobat)
