"""Arms, hands, legs and feet, and what covers them."""

import math
from collections.abc import Iterator

from stare_tools.scenes import kit as k
from stare_tools.scenes.cast.poses import Limb, Skeleton, bearing, towards
from stare_tools.scenes.cast.wardrobe import Garment

SHORT_SLEEVED = ("T-shirt", "dress")

# Each hand points right, thumb up, and is left open at the wrist.
_HANDS = {
    "open": (
        "M-14 -8Q-9 -11 -8 -19Q-5 -27 1 -23Q4 -19 3 -13L15 -14Q23 -13 21 -6Q27 -1 21 4Q22 12 13 12"
        "L-2 13Q-10 12 -14 8",
        "M11 -5L21 -6M11 4H21",
    ),
    "closed": (
        "M-14 -8Q-8 -17 2 -16Q8 -15 8 -11Q16 -10 15 0Q16 14 2 14Q-9 14 -14 8",
        "M8 -11L-1 -7M6 -2H15M5 6H13",
    ),
    "pointing": (
        "M-14 -8Q-8 -16 2 -13H26Q33 -8 26 -4H13Q16 13 1 13Q-9 13 -14 8",
        "M4 -4H13M4 4H12",
    ),
}


def hand(arm: Limb, shape: str, skin: str, scale: float, side: int) -> k.Art:
    outline, fingers = _HANDS[shape]
    art = k.group(k.path(outline, skin), k.line(fingers, k.edge(skin), 2))
    return art.scaled(1, side).at(*arm.end, scale, bearing(arm.joint, arm.end))


def bare_arm(arm: Limb, skin: str, scale: float) -> k.Art:
    return k.tube(arm.path(10), skin, round(17 * scale))


def sleeve(arm: Limb, top: Garment, scale: float) -> k.Art:
    """A sleeve with no outline at the shoulder, so that it joins the body."""
    if top.kind in SHORT_SLEEVED:
        length = min(46 * scale, math.dist(arm.root, arm.joint) * 0.8) / scale
        cap = k.group(
            k.dot(0, 0, 14, top.colour),
            k.path(f"M2 -15L{length:.0f} -17V17L8 15", top.colour).flat(),
            k.line(f"M4 -15L{length:.0f} -17V17L8 15", k.edge(top.colour), 3 / scale),
        )
        return cap.at(*arm.root, scale, bearing(arm.root, arm.joint))
    width = _sleeve_width(top, scale)
    below_shoulder = arm._replace(root=towards(arm.root, arm.joint, 14))
    return k.group(
        k.line(below_shoulder.path(28 * scale), k.edge(top.colour), width + 6),
        k.line(arm.path(28 * scale), top.colour, width),
        _cuff(arm, top, scale),
        _plates(arm, width, top.colour) if top.kind == "armour" else None,
    )


def folded_arm(arm: Limb, top: Garment, skin: str, scale: float) -> tuple[k.Art, k.Art]:
    """An upper arm, and the forearm that lies over it and so needs an outline of its own."""
    width = _sleeve_width(top, scale)
    elbow = "M{:.0f} {:.0f}".format(*arm.joint)

    def to(point: k.Point, stop_short: float) -> str:
        return elbow + "L{:.0f} {:.0f}".format(*towards(point, arm.joint, stop_short))

    if top.kind in SHORT_SLEEVED:
        return sleeve(arm, top, scale), k.tube(to(arm.end, 10), skin, round(17 * scale))
    upper = k.group(
        k.line(to(arm.root, 14), k.edge(top.colour), width + 6),
        k.line(to(arm.root, 0), top.colour, width),
    )
    fore = k.tube(to(arm.end, 28 * scale), top.colour, width - 2)
    return upper, k.group(fore, _cuff(arm, top, scale))


def forearm(arm: Limb, top: Garment, skin: str, scale: float) -> k.Art:
    """An arm from below its elbow, with no outline there, to draw again over what it holds."""
    bare = top.kind in SHORT_SLEEVED
    colour, width = (skin, round(17 * scale)) if bare else (top.colour, _sleeve_width(top, scale))
    stop, length = 10 if bare else 28 * scale, math.dist(arm.joint, arm.end)

    def starting(past_elbow: float) -> str:
        ends = (towards(arm.end, arm.joint, d) for d in (max(stop, length - past_elbow), stop))
        return "".join(f"{verb}{x:.0f} {y:.0f}" for verb, (x, y) in zip("ML", ends, strict=True))

    return k.group(
        k.line(starting(21), k.edge(colour), width + 6),
        k.line(starting(16), colour, width),
        None if bare else _cuff(arm, top, scale),
    )


def _sleeve_width(top: Garment, scale: float) -> int:
    return round((31 if top.kind in ("spacesuit", "robe") else 24) * scale)


def _cuff(arm: Limb, top: Garment, scale: float) -> k.Art:
    colour = k.WHITE if top.kind in ("jacket", "spacesuit") else k.dark(top.colour, 0.1)
    return _band(arm, 17 * scale, _sleeve_width(top, scale) + 3, colour)


def greaves(body: Skeleton, colour: str) -> k.Layers:
    return [_plates(leg, _trouser_width(body), colour) for leg in body.legs]


def _plates(limb: Limb, width: float, colour: str) -> k.Layers:
    """The jointed plates that tell armour from grey cloth."""
    upper, plate = Limb(limb.root, limb.root, limb.joint), k.light(colour, 0.45)
    before, after = towards(limb.joint, limb.root, 5), towards(limb.joint, limb.end, 4)
    x, y = (before[0] + after[0]) / 2, (before[1] + after[1]) / 2
    return (
        _band(upper, math.dist(limb.root, limb.joint) * 0.5, width + 3, plate),
        k.circle(x, y, width / 2 + 1.5, plate),
        k.dot(x, y, 3, k.edge(colour)),
    )


def _trouser_width(body: Skeleton) -> int:
    return round(max(31 * body.build.limb, body.build.hip * 0.7))


def bare_legs(body: Skeleton, skin: str) -> k.Layers:
    return [k.tube(leg.path(), skin, round(21 * body.build.limb)) for leg in body.legs]


def trousers(body: Skeleton, colour: str, *, short: bool = False) -> k.Art:
    scale, hip = body.build.limb, body.build.hip
    width = _trouser_width(body) + 3 * short
    seat = body.upright(k.rect(2 - hip, -20, 2 * hip - 4, 20 + 22 * scale, colour, 18))
    legs = []
    for leg in body.legs:
        if short:
            hem = Limb(leg.root, leg.root, towards(leg.joint, leg.root, 6))
            (x0, y0), (x1, y1) = leg.root, towards(hem.end, leg.root, width / 2)
            d = f"M{x0:.0f} {y0:.0f}L{x1:.0f} {y1:.0f}"
        else:
            hem, d = leg, leg.path(width / 2 + 2)
        turn_up = _band(hem, 5, width + 3, k.dark(colour, 0.08), 15)
        legs.append((k.tube(d, colour, width), turn_up))
    return k.group(seat, legs, seat.flat())


def skirt(body: Skeleton, garment: Garment, *, long: bool = False, furred: bool = False) -> k.Art:
    """A skirt that hangs from the waist and spreads with the knees."""
    hip, scale = body.build.hip, body.build.limb
    waist = k.polar(*body.hips, body.build.torso * 0.2, body.lean)
    (left_x, left_y), (right_x, right_y) = (
        k.polar(*waist, side * (hip + 1), body.lean + 90) for side in (-1, 1)
    )
    ends = [towards(leg.end, leg.joint, 14) if long else leg.joint for leg in body.legs]
    (front_x, front_y), (back_x, back_y) = ends
    if body.pose.seated or front_y < body.hips[1] + 8:
        knee_x, knee_y = body.legs[0].joint
        floor = body.hips[1] + 24 * scale
        outline = (
            f"M{left_x} {left_y}L{right_x} {right_y}L{knee_x + 4} {knee_y - 17 * scale}"
            f"Q{knee_x + 22} {knee_y} {knee_x + 8} {max(floor, knee_y + 22)}"
            f"L{-hip + 8} {floor}Q{-hip - 14} {floor - 6} {left_x} {left_y}Z"
        )
        return k.patterned(k.path(outline, garment.colour), garment.pattern)
    back_x, front_x = min(back_x - 34 * scale, -hip - 16), max(front_x + 30 * scale, hip + 16)
    sag = max(front_y, back_y) + 14
    fall = f"Q{front_x - 8} {(right_y + front_y) / 2} "
    if long and body.pose.leg[0] - body.pose.leg[1] > 40:
        # A robe drapes over a raised knee, which would otherwise come through its side.
        knee_x, knee_y = body.legs[0].joint
        fall = f"L{knee_x + 2} {knee_y - 20 * scale}Q{knee_x + 30 * scale} {knee_y - 6} "
    outline = (
        f"M{left_x} {left_y}L{right_x} {right_y}{fall}"
        f"{front_x} {front_y}Q{(front_x + back_x) / 2} {sag} {back_x} {back_y}"
        f"Q{back_x + 8} {(left_y + back_y) / 2} {left_x} {left_y}Z"
    )
    pleats = "".join(
        f"M{side * hip * 0.4} {body.hips[1] + 4}L{x * 0.55} {y - 2}"
        for side, x, y in ((1, front_x, front_y), (-1, back_x, back_y))
    )
    middle = (front_x + back_x) / 2
    ermine = (
        f"M{back_x + 6} {back_y - 4}Q{middle} {sag - 4} {front_x - 6} {front_y - 4}"
        f"M{waist[0] + 3} {waist[1]}L{middle + 3} {(front_y + back_y + 2 * sag) / 4 - 4}"
    )
    return k.group(
        k.patterned(k.path(outline, garment.colour), garment.pattern),
        None if garment.pattern else k.line(pleats, k.dark(garment.colour), 2.5),
        k.tube(ermine, k.WHITE, 14) if furred else None,
    )


def feet(body: Skeleton, footwear: Garment | None, skin: str) -> Iterator[k.Art]:
    scale = body.build.limb
    # Side by side and pointing one way, two flippers would run into one long fin.
    upright = body.pose.leg[0] < 15 and not (body.pose.leg[2] or body.pose.other_leg[2])
    splayed = upright and footwear is not None and footwear.kind == "flippers"
    for leg, (_, _, toe) in zip(body.legs, (body.pose.leg, body.pose.other_leg), strict=True):
        if footwear and footwear.kind == "boots":
            shaft = k.rect(-34, -20, 42, 40, footwear.colour, 5)
            yield shaft.at(*leg.end, scale, bearing(leg.joint, leg.end))
        yield (
            _foot(footwear, skin).flipped(splayed and leg is body.legs[1]).at(*leg.end, scale, toe)
        )


def _foot(footwear: Garment | None, skin: str) -> k.Art:
    if footwear is None:
        sole = k.path("M-11 -4Q-17 18 -8 19H28Q38 16 30 9Q16 6 11 -4", skin)
        return k.group(sole, k.line("M26 13v5M20 13v5", k.edge(skin), 2))
    colour = footwear.colour
    if footwear.kind == "flippers":
        fin = k.path("M-15 -4H14Q40 2 78 -6Q70 6 80 12Q70 16 74 26L-14 19Z", colour)
        return k.group(fin, k.line("M26 8L66 4M26 13L64 18", k.dark(colour), 2.5))
    boot = footwear.kind == "boots"
    upper = "M-19 -2V16H38Q42 1 19 -3" if boot else "M-16 -4Q0 1 13 -5Q40 0 39 16H-18Z"
    return k.group(
        k.path(upper, colour),
        k.rect(-19, 14, 59, 6, k.dark(colour, 0.4) if boot else k.WHITE, 3),
        None if boot else k.line("M13 1l-3 4M20 3l-3 4", k.light(colour, 0.7), 2.5),
    )


def _band(limb: Limb, stop_short: float, width: float, colour: str, depth: float = 11) -> k.Art:
    """A cuff across a limb, near its end."""
    band = k.rect(5 - depth, -width / 2, depth, width, colour, 3)
    return band.at(*towards(limb.end, limb.joint, stop_short), turn=bearing(limb.joint, limb.end))
