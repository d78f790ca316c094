"""Furnishing a room: where the story, the furniture and the things on the wall go."""

from collections.abc import Sequence

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import Scenery
from stare_tools.scenes.scenery.room import FLOOR_Y, Piece
from stare_tools.scenes.studio import Studio

# The middle of the story's space, then where the two fixtures stand.
_PLANS = (
    (750, (222, 770), (1278, 800)),
    (410, (1282, 765), (935, 795)),
    (1090, (565, 760), (220, 805)),
)
_FIXTURE_SIZE = (350, 660)
_WALL = k.Box(46, 52, 1454, 478)
_GAP = 16
_STEP = 12


def furnish(
    s: Studio,
    shell: k.Layers,
    *,
    ceiling: k.Art,
    features: Sequence[Piece],
    against_wall: Sequence[Piece],
    free_standing: Sequence[Piece],
    hangings: Sequence[Piece],
    trimmings: Sequence[Piece] = (),
    underfoot: k.Art | None = None,
) -> Scenery:
    """Arrange a room so that no two of its takes are alike.

    One of the `features` rises behind the story, from an origin at the foot of the wall. Beside it
    stand one fixture from each pool. The wall that is left takes as many `hangings` as fit, and
    then pale `trimmings` in the gaps. `underfoot` lies on the floor beneath the story.
    """
    story_x, back, front = s.variant(_PLANS)
    feature = s.variant(features)(s)
    # Each lap of the features shifts the pools, so a feature returns in other company.
    lap = s.take // len(features)
    fixtures = [
        _stood(pool[(s.take + lap * (len(pool) % 2 == 0)) % len(pool)](s)).at(*place)
        for pool, place in ((against_wall, back), (free_standing, front))
    ]
    taken = [
        *(part.at(story_x, FLOOR_Y).box for part in _parts(feature)),
        *(fixture.box for fixture in fixtures),
    ]
    hung = _hang(s, [*s.shuffled(hangings), *s.shuffled(trimmings)], taken, _parts(ceiling))
    return Scenery(
        backdrop=k.group(
            shell,
            underfoot and underfoot.at(story_x, 890),
            feature.at(story_x, FLOOR_Y),
            ceiling,
            hung,
        ),
        fixtures=fixtures,
        floor_y=FLOOR_Y + 45,
        story_x=story_x,
    )


def _stood(fixture: k.Art) -> k.Art:
    """A fixture centred in its bay, on its shadow."""
    fixture = fixture.fitted(*_FIXTURE_SIZE)
    fixture = fixture.at(-fixture.box.centre[0], 0)
    return k.group(k.shadow(0, 0, fixture.box.width * 1.05), fixture)


def _parts(art: k.Art) -> Sequence[k.Art]:
    return art.children if isinstance(art, k.Group) else (art,)


def _hang(
    s: Studio, pieces: Sequence[Piece], taken: Sequence[k.Box], overhead: Sequence[k.Art]
) -> list[k.Art]:
    """Pack pieces tightly on the wall, then ease each into the middle of the room around it."""

    def obstacles(art: k.Art) -> list[k.Box]:
        # A pendant's cord may cross whatever runs along the ceiling.
        above = () if art.has("ceiling") else overhead
        return [*taken, *(other.box for other in (*above, *hung) if other is not art)]

    hung: list[k.Art] = []
    for piece in pieces:
        art = piece(s)
        if placed := _first_fit(art, obstacles(art)):
            hung.append(placed)
    for _ in range(3):
        for i in reversed(range(len(hung))):
            hung[i] = _eased(hung[i], obstacles(hung[i]), vertically=False)
            if not hung[i].has("ceiling"):
                hung[i] = _eased(hung[i], obstacles(hung[i]), vertically=True)
    return hung


def _first_fit(art: k.Art, obstacles: Sequence[k.Box]) -> k.Art | None:
    box = art.box
    tops: Sequence[float] = range(int(_WALL.top), int(_WALL.bottom - box.height), _STEP)
    if art.has("ceiling"):
        tops = (box.top - art.anchor("ceiling")[1],)
    for left in sorted((_WALL.left, *(o.right + _GAP for o in obstacles if o.right > _WALL.left))):
        if left + box.width > _WALL.right:
            break
        column = [
            o for o in obstacles if o.left - _GAP < left + box.width and left < o.right + _GAP - 1
        ]
        for top in tops:
            if all(top + box.height + _GAP < o.top or o.bottom + _GAP < top for o in column):
                return art.at(left - box.left, top - box.top)
    return None


def _eased(art: k.Art, obstacles: Sequence[k.Box], *, vertically: bool) -> k.Art:
    def facing(box: k.Box) -> k.Box:
        return k.Box(box.top, box.left, box.bottom, box.right) if vertically else box

    box, wall = facing(art.box), facing(_WALL)
    level = [o for o in map(facing, obstacles) if o.top - 8 < box.bottom and box.top < o.bottom + 8]
    low = max((wall.left, *(o.right for o in level if o.centre[0] < box.centre[0])))
    high = min((wall.right, *(o.left for o in level if o.centre[0] >= box.centre[0])))
    shift = (low + high) / 2 - box.centre[0]
    return art.at(0, shift) if vertically else art.at(shift, 0)
