"""Animals that live with people."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import animal


@animal("a dog", "el perro", "pet", colours=(k.BROWN, k.WHITE, k.GREY, k.TAN), poses="stand run")
def dog(colour: str, pose: str) -> k.Art:
    legs = (
        ("M-48 -62L-96 -24", "M44 -62L92 -30") if pose == "run" else ("M-48 -62V-12", "M40 -62V-12")
    )
    return k.group(
        k.tube("M-62 -92Q-98 -100 -96 -136", colour, 13),
        [k.tube(leg, k.dark(colour), 20).at(18, 0) for leg in legs],
        [k.tube(leg, colour, 21) for leg in legs],
        k.merged(
            k.rect(-72, -112, 142, 66, colour, 32),
            k.circle(66, -138, 40, colour),
            k.rect(70, -146, 66, 42, colour, 20),
        ),
        k.path("M56 -174C20 -176 14 -122 34 -116C56 -116 66 -150 56 -174Z", k.dark(colour, 0.4)),
        k.dot(80, -150, 6),
        k.dot(132, -138, 10),
        k.line("M88 -120Q104 -110 122 -118"),
        k.anchor("head", 66, -174),
        k.anchor("eyes", 80, -150),
        k.anchor("mouth", 116, -114),
        k.anchor("neck", 58, -102),
        k.anchor("back", -14, -112),
    )
