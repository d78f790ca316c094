"""Typst, with its own fonts only: looking through the system's would slow it."""

import json
import sys
from pathlib import Path

import typst

from benchmarks.peers.sheets import CARD_MM, PAGE_MM, read_cards, sheets

_SOURCE = f"""
#set page(width: {PAGE_MM[0]}mm, height: {PAGE_MM[1]}mm, margin: 0pt)
#set text(size: 10pt)
#let size = (width: {CARD_MM[0]}mm, height: {CARD_MM[1]}mm)
#let front(id, title, picture, questions) = image(picture, fit: "contain", ..size)
#let back(id, title, picture, questions) = block(stroke: 1pt, inset: 5mm, ..size)[
  #text(size: 14pt, weight: "bold")[#id #title]
  #enum(..questions.map(((question, answer)) => [#question #answer]))
]
#for sheet in json(bytes(sys.inputs.sheets)) {{
  for (side, face) in sheet.zip((front, back)) {{
    page(for (x, y, card) in side {{ place(dx: x * 1mm, dy: y * 1mm, face(..card)) }})
  }}
}}
"""

if __name__ == "__main__":
    typst.compile(
        _SOURCE.encode(),
        output=sys.argv[2],
        root="/",
        ignore_system_fonts=True,
        sys_inputs={"sheets": json.dumps(list(sheets(read_cards(Path(sys.argv[1]).resolve()))))},
    )
