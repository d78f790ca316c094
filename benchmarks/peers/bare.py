"""The least that ReportLab can do: JPEGs as they are, and a font that is not embedded."""

import sys
from pathlib import Path

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from benchmarks.peers.sheets import CARD_MM, PAGE_MM, Card, read_cards, sheets

_WIDTH, _HEIGHT = (side * mm for side in CARD_MM)


def build(cards: list[Card], pdf: str) -> None:
    rl_config.useA85 = 0
    canvas = Canvas(pdf, (PAGE_MM[0] * mm, PAGE_MM[1] * mm))
    for fronts, backs in sheets(cards):
        for x, y, card in fronts:
            bottom = (PAGE_MM[1] - y) * mm - _HEIGHT
            canvas.drawImage(card.image, x * mm, bottom, _WIDTH, _HEIGHT, preserveAspectRatio=True)
        canvas.showPage()
        for x, y, card in backs:
            _back(canvas, x * mm, (PAGE_MM[1] - y) * mm, card)
        canvas.showPage()
    canvas.save()


def _back(canvas: Canvas, left: float, top: float, card: Card) -> None:
    canvas.rect(left, top - _HEIGHT, _WIDTH, _HEIGHT)
    text = canvas.beginText(left + 5 * mm, top - 9 * mm)
    text.setFont("Helvetica-Bold", 14, 24)
    text.textLine(f"{card.id}  {card.title}")
    text.setFont("Helvetica", 10, 14)
    for number, (question, answer) in enumerate(card.questions, 1):
        line = f"{number}. {question}  {answer}"
        text.textLines(simpleSplit(line, "Helvetica", 10, _WIDTH - 10 * mm))
    canvas.drawText(text)


if __name__ == "__main__":
    build(read_cards(Path(sys.argv[1])), sys.argv[2])
