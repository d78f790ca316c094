"""The kitchen."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import Scenery, setting
from stare_tools.scenes.studio import Studio

SHELF = k.noun("a shelf/shelves", "el estante", "furniture")
TABLE = k.noun("a table", "la mesa", "furniture")
NOTE = k.noun("a note", "la nota", "sign")


@setting(
    "In the kitchen",
    "En la cocina",
    tags="land, indoors",
    roles="chef",
    props="teapot, cup",
    animals="dog",
)
def kitchen(s: Studio) -> Scenery:
    wall, cloth, paper = s.pick(k.PASTELS), s.colour(), s.colour()
    shelf = k.thing(SHELF, k.rect(-150, 0, 300, 14, k.WOOD, 4), s.row(280))
    note = k.thing(
        NOTE,
        k.rect(-70, -50, 140, 100, paper, 4),
        k.writing(s.name(), 34, k.contrast(paper), 120),
        colour=paper,
    )
    table = k.group(
        k.shadow(0, 0, 400),
        s.extra("chef").at(40, -30, 0.8),
        k.thing(
            TABLE,
            k.both(k.rect(140, -120, 20, 120, k.WOOD)),
            k.rect(-190, -150, 380, 60, cloth, 8),
            s.row(340).at(0, -148),
        ),
    )
    table_x, story_x = s.variant(((1220, 520), (280, 980)))
    return Scenery(
        backdrop=k.group(
            k.rect(0, 0, 1500, 700, wall).flat(),
            k.rect(0, 700, 1500, 300, k.SAND).flat(),
            shelf.at(400, 260),
            note.at(760, 200, turn=4),
            s.clock().at(1050, 170),
        ),
        fixtures=[table.at(table_x, 800)],
        floor_y=740,
        story_x=story_x,
    )
