"""What helps people to get about."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.cast.poses import Skeleton

_WHEELCHAIR = k.noun("a wheelchair", "la silla de ruedas")
_STICK = k.noun("a walking stick", "el bastón")


def wheelchair(body: Skeleton, colour: str) -> tuple[k.Art, k.Art]:
    """The frame, which goes behind the sitter, and the wheel, which goes in front."""
    seat = body.hips[1] + 26 * body.build.limb
    back, (foot_x, foot_y) = -body.build.hip - 8, body.legs[0].end
    rest = foot_y + 26 * body.build.limb
    radius = -seat * 0.56 + 8
    chair = k.Thing(_WHEELCHAIR)
    frame = k.tracked(
        chair,
        k.tube(
            f"M{back - 26} {seat - body.build.torso * 0.75}h20L{back} {seat}H{foot_x - 30}"
            f"L{foot_x - 22} {rest}h62",
            colour,
            8,
        ),
        k.circle(foot_x - 18, -11, 11, k.BLACK),
    )
    spokes = "".join(
        "M{:.0f} {:.0f}L{:.0f} {:.0f}".format(*k.polar(0, 0, radius, a), *k.polar(0, 0, -radius, a))
        for a in range(0, 180, 30)
    )

    def ring(r: float) -> str:
        return f"M{-r} 0a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0"

    wheel = k.tracked(
        chair,
        k.line(spokes, k.STEEL, 3),
        k.line(ring(radius - 4), k.BLACK, 9),
        k.line(ring(radius - 14), colour, 6),
        k.circle(0, 0, 8, colour),
    )
    return frame.linked("part"), wheel.at(back + 30, -radius).linked("part")


def walking_stick(hand: k.Point) -> k.Art:
    x, y = hand
    crook = f"M{x - 16} {y + 14}q0 -18 14 -18t16 18L{x + 16} -4"
    return k.thing(_STICK, k.tube(crook, k.BROWN, 8)).linked("held")
