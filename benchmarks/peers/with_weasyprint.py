"""WeasyPrint at `dpi=300`, the one peer that resamples."""

import sys
from html import escape
from pathlib import Path

from benchmarks.peers.sheets import CARD_MM, PAGE_MM, Card, read_cards, sheets

_STYLE = f"""
@page {{ size: {PAGE_MM[0]}mm {PAGE_MM[1]}mm; margin: 0 }}
body {{ margin: 0; font: 10pt sans-serif }}
section {{ position: relative; height: {PAGE_MM[1]}mm; break-after: page }}
div {{ position: absolute; box-sizing: border-box; width: {CARD_MM[0]}mm; height: {CARD_MM[1]}mm }}
div.back {{ border: 1pt solid; padding: 5mm }}
img {{ display: block; margin: auto; max-width: {CARD_MM[0]}mm; max-height: {CARD_MM[1]}mm }}
h1 {{ font-size: 14pt; margin: 0 }}
"""


def _front(card: Card) -> str:
    return f'<img src="{Path(card.image).resolve().as_uri()}">'


def _back(card: Card) -> str:
    items = "".join(f"<li>{escape(text)} {escape(answer)}" for text, answer in card.questions)
    return f"<h1>{card.id} {escape(card.title)}</h1><ol>{items}</ol>"


def _page(cards: list[Card]) -> str:
    html = [f"<style>{_STYLE}</style>"]
    for sheet in sheets(cards):
        for side, name, face in zip(sheet, ("front", "back"), (_front, _back), strict=True):
            faces = (
                f'<div class="{name}" style="left: {x}mm; top: {y}mm">{face(card)}</div>'
                for x, y, card in side
            )
            html.append(f"<section>{''.join(faces)}</section>")
    return "".join(html)


if __name__ == "__main__":
    page = _page(read_cards(Path(sys.argv[1])))
    from weasyprint import HTML

    HTML(string=page).write_pdf(sys.argv[2], dpi=300)
