"""A blank tally sheet, to print for a paper playtest and then to type the marks into."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from stare_tools.deck.model import Card
from stare_tools.sheets import styling
from stare_tools.sheets.formats.delimited import escape
from stare_tools.sheets.seals import write_remembered

_PLAYERS = 6
_HEADINGS = {
    "en": ("Tally", "Player", "Card", "No.", "Question", "Answer"),
    "es": ("Recuento", "Jugador", "Carta", "Número", "Pregunta", "Respuesta"),
}
_ADVICE = {
    "en": "Write each player's name at the top of a column. Mark 1 for right and 0 for wrong.",
    "es": "Escribe el nombre de cada jugador sobre su columna. Pon 1 si acierta y 0 si falla.",
}


def write_tally(cards: Sequence[Card], language: str, path: Path) -> None:
    """A row for each written question and a column for each player, as .xlsx or .csv."""
    name, player, *headings = _HEADINGS[language]
    headings += [f"{player} {number}" for number in range(1, _PLAYERS + 1)]
    rows = [
        [card.id, str(number), question.text, question.answer or "", *[""] * _PLAYERS]
        for card in cards
        for number, question in enumerate(card.questions, 1)
        if not question.opponents_choice
    ]
    if path.suffix.lower() == ".csv":
        text = io.StringIO()
        csv.writer(text).writerows([headings, *(map(escape, row) for row in rows)])
        write_remembered(path, text.getvalue().encode("utf-8-sig", "replace"))
        return
    book = styling.new_workbook()
    widths = (9, 10, 58, 24, *[11] * _PLAYERS)
    sheet = styling.add_sheet(book, name, styling.TEAL, widths)
    styling.put(sheet, 1, 1, _ADVICE[language], styling.style("advice", ruled=False))
    sheet.merge_cells(start_row=1, end_row=1, start_column=1, end_column=len(widths))
    heading = styling.style("heading", ground=styling.PALE_SUN, bold=True)
    bands = [styling.style(f"band {i}", ground=ground) for i, ground in enumerate((None, "F3FAFA"))]
    for index, row in enumerate([headings, *rows]):
        look = bands[(index - 1) // 5 % 2] if index else heading
        for column, value in enumerate(row, 1):
            styling.put(sheet, index + 2, column, value, look)
        sheet.row_dimensions[index + 2].height = styling.height_pt(
            zip(row, widths, strict=True), 20
        )
    sheet.freeze_panes, sheet.print_title_rows = "E3", "1:2"
    styling.fit_to_page_width(sheet)
    styling.save(book, path)
