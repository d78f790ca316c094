"""One sheet from which a person reads off how far their printer shifts the backs."""

from collections.abc import Iterator

from stare_tools.layout.drawing import Box, Drawing, Item, Shape, line, placed
from stare_tools.layout.text import Passage
from stare_tools.layout.theme import Theme
from stare_tools.press import marks
from stare_tools.press.cards import Sheeting
from stare_tools.press.imposition import TALL_CAPTION_MARGIN_MM

READINGS_MM = [half / 2 for half in range(-10, 11)]
_PITCH_MM = 3.4
_MARK_MM = 2.8


def alignment_pages(sheeting: Sheeting, theme: Theme) -> Iterator[Drawing]:
    """A cross through the centre of the front, which is the one point that no flip moves.

    On the back, each mark lies its own reading away from where the cross should show. The marks
    are staggered, so that there is room for every number.
    """
    paper, words = sheeting.paper, theme.words("kit")
    page = Box(0, 0, paper.width_mm, paper.height_mm)
    x, y = page.centre
    right_mm, up_mm = sheeting.back_offset_mm
    cross = [line((x, y - 84), (x, y + 20)), line((x - 50, y), (x + 50, y))]
    front: list[Item] = [Shape(arm, None, marks.BLACK, 0.35) for arm in cross]
    applied = words["alignment_applied"].format(x=f"{right_mm:g}", y=f"{up_mm:g}")
    advice = f"{words['alignment_back']}\n{applied if right_mm or up_mm else ''}"
    back: list[Item] = [placed(_scales(theme), x + right_mm, y - up_mm)]
    flip = "duplex-short" if sheeting.layout == "duplex-short" else "duplex-long"
    # The front is laid out so that its top lies behind the top of the back.
    front_turn = 180 if flip == "duplex-short" else 0
    for items, text, turn in ((front, words["alignment_front"], front_turn), (back, advice, 0)):
        heading = Passage(words["alignment"], theme.display).wrap(18)
        body = Passage(text, theme.text, 1.3).wrap(10.5, 124)
        top = Passage(words["top"], theme.bold).wrap(9)
        side: tuple[Item, ...] = (
            *items,
            *top.at(x, 14, marks.BLACK, "centre"),
            *heading.at(x, y + 32, theme.colours.accent, "centre"),
            *body.at(x, y + 40 + body.height_mm / 2, theme.colours.ink, "centre"),
        )
        turned = Drawing(page.width, page.height, side).centred(page.centre, turn=turn)
        caption = marks.caption([theme.words("sheets")[flip]], paper, theme, TALL_CAPTION_MARGIN_MM)
        yield Drawing(page.width, page.height, (turned, caption))


def _scales(theme: Theme) -> Iterator[Item]:
    for index, reading in enumerate(READINGS_MM):
        along = (index - len(READINGS_MM) // 2) * _PITCH_MM
        figure = Passage(f"{reading:g}", theme.text if reading else theme.bold).wrap(7.5)
        y, x = -54 - along * 0.85, along * 1.3
        for mark in (
            line((reading, y - _MARK_MM / 2.4), (reading, y + _MARK_MM / 2.4)),
            line((x - _MARK_MM / 2, -reading), (x + _MARK_MM / 2, -reading)),
        ):
            yield Shape(mark, None, marks.BLACK, 0.25, square_ends=True)
        yield from figure.at(reading + 2, y, marks.BLACK)
        yield placed(figure.at(0, 0, marks.BLACK), x, 2 - reading, turn=90)
    for name, x, y in (("X", -14, -54), ("Y", -53, 0)):
        yield from Passage(name, theme.display).wrap(20).at(x, y, theme.colours.accent, "centre")
