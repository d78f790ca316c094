"""Awkward pictures all the way from a deck to its findings and its printed fronts."""

import json
import sys

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

UNDO = {2: "FLIP_LEFT_RIGHT", 3: "ROTATE_180", 4: "FLIP_TOP_BOTTOM", 5: "TRANSPOSE"}
UNDO |= {6: "ROTATE_90", 7: "TRANSVERSE", 8: "ROTATE_270"}


@pytest.fixture
def deck(tmp_path):
    """Write a deck with a card for each picture in the folder."""

    def write():
        questions = [{"text": f"What is in box {n}?", "difficulty": n} for n in range(1, 6)]
        questions.append({"opponents_choice": True})
        cards = [
            {"id": path.stem, "image": path.name, "questions": questions}
            for path in sorted(tmp_path.iterdir())
        ]
        path = tmp_path / "deck.json"
        path.write_text(json.dumps({"format": 1, "size": len(cards), "cards": cards}))
        return path

    return write


@pytest.fixture
def fronts(deck, stare, tmp_path):
    def printed():
        options = ("--only", "cards", "--layout", "single", "--bleed", 0, "--no-marks")
        result = stare("build-pdf", deck(), "-o", tmp_path / "out", *options)
        assert result.exit_code == 0, result.output
        with pypdfium2.PdfDocument(tmp_path / "out" / "cards.pdf") as pdf:
            return [pdf[n].render().to_pil().convert("RGB") for n in range(0, len(pdf), 2)]

    return printed


def findings(result):
    return {finding["code"]: finding for finding in json.loads(result.stdout)["findings"]}


def test_eight_orientations_print_as_one_upright_picture(tmp_path, quarters, fronts):
    for orientation in range(1, 9):
        stored, exif = quarters(), Image.Exif()
        if orientation in UNDO:
            stored = stored.transpose(Image.Transpose[UNDO[orientation]])
        exif[0x0112] = orientation
        stored.save(tmp_path / f"{orientation}.jpg", exif=exif, quality=95)
    printed = fronts()
    assert len(printed) == 8
    for front in printed:
        assert max(ImageStat.Stat(ImageChops.difference(front, quarters(*front.size))).mean) < 6


def test_transparency_prints_white_and_a_deep_grey_prints_grey(tmp_path, fronts):
    Image.new("RGBA", (30, 20), (200, 0, 0, 0)).save(tmp_path / "1.png")
    Image.new("LA", (30, 20), (0, 0)).save(tmp_path / "2.png")
    Image.new("P", (30, 20), 0).save(tmp_path / "3.gif", transparency=0)
    Image.new("I;16", (30, 20), 32768).save(tmp_path / "4.png")
    levels = [ImageStat.Stat(front.convert("L")).median[0] for front in fronts()]
    assert levels == pytest.approx([255, 255, 255, 128], abs=2)


def test_a_small_picture_is_a_warning_that_gives_its_dpi(tmp_path, quarters, deck, stare):
    quarters(200, 133).save(tmp_path / "small.png")
    result = stare("validate", deck(), "--format", "json")
    assert result.exit_code == 0
    assert "42 dpi" in findings(result)["picture-resolution"]["message"]


def test_a_renamed_heic_is_named_with_its_card(tmp_path, deck, stare, monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    (tmp_path / "beach.jpg").write_bytes(b"\0\0\0\x18ftypheic" + bytes(100))
    result = stare("validate", deck(), "--format", "json")
    finding = findings(result)["picture-unreadable"]
    assert (result.exit_code, finding["card"]) == (1, "beach")
    assert "beach.jpg is a HEIC photo" in finding["message"]
