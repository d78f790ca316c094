"""What food and drink are served in."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import prop


@prop("a teapot", "la tetera", colours=k.BRIGHT, uses="hold table")
def teapot(colour: str) -> k.Art:
    return k.group(
        k.tube("M-42 -58C-82 -70 -80 -16 -42 -20", colour, 8),
        k.path("M40 -44Q58 -44 60 -68L78 -68Q74 -18 38 -14Z", colour),
        k.circle(0, -82, 8, colour),
        k.path("M-26 -66Q0 -90 26 -66Z", k.dark(colour, 0.1)),
        k.panel(k.path("M-30 0C-64 -20 -54 -68 -24 -68H24C54 -68 64 -20 30 0Z", colour)),
        k.shine("M-36 -36Q-35 -52 -23 -58"),
        k.anchor("grip", -68, -42),
    )


@prop("a cup", "la taza", colours=k.BRIGHT, uses="hold table")
def cup(colour: str) -> k.Art:
    return k.group(
        k.tube("M-20 -42C-46 -46 -46 -12 -20 -15", colour, 6),
        k.path("M-23 -54H25V-10Q25 0 15 0H-13Q-23 0 -23 -10Z", colour),
        k.shine("M-13 -44V-16"),
        k.anchor("grip", -40, -28),
    )
