import io
import json
import sys
from pathlib import Path

import pytest

from stare_tools.cli import console, progress
from stare_tools.cli.progress import ProgressBar


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_a_letter_that_the_console_lacks(studio, start, monkeypatch, encoding):
    studio.deck.write_text(studio.deck.read_text().replace("0.bmp", "Łódź.bmp"), "utf-8")
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    runs = [start("validate", studio.deck, "--format", form) for form in ("text", "json")]
    (text, messages), (as_json, _) = (run.communicate(timeout=60) for run in runs)
    assert [run.returncode for run in runs] == [1, 1]
    assert b"There is no picture" in text
    assert b"Traceback" not in messages
    assert any("Łódź" in finding["message"] for finding in json.loads(as_json)["findings"])


def test_any_alphabet_goes_whole_into_a_pipe(studio, start, monkeypatch):
    studio.deck.write_text(studio.deck.read_text().replace("0.bmp", "Кот.bmp"), "utf-8")
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    assert "Кот.bmp".encode() in start("validate", studio.deck).communicate(timeout=60)[0]


def test_square_brackets_are_no_wildcard(studio, start):
    studio.deck.rename(studio.deck.with_name("deck 2.json"))
    run = start("validate", studio.deck.with_name("deck [2].json"))
    assert b"There is no file" in run.communicate(timeout=60)[1]


def test_stars_and_variables_are_expanded_but_not_in_a_name_that_exists(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CLUB", "chess")
    for name in ("[1] a.csv", "[1] b.csv", "1 c.csv", "$CLUB.csv"):
        Path(name).touch()
    given = ["[1]*.csv", "[1] c.csv", "$CLUB.csv", "$CLUB.xlsx", "Who?"]
    meant = ["[1] a.csv", "[1] b.csv", "[1] c.csv", "$CLUB.csv", "chess.xlsx", "Who?"]
    assert list(console.expanded(given)) == meant


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has consoles without colour")
@pytest.mark.parametrize("obeys", [True, False])
def test_colour_codes_go_only_to_a_console_that_obeys_them(studio, start, obeys):
    console_that = f"""
import colorama.winterm, io, sys
class Console(io.TextIOWrapper):
    isatty = lambda self: True
sys.stdout = Console(sys.stdout.detach(), "utf-8")
colorama.winterm.enable_vt_processing = lambda descriptor: {obeys}
"""
    shown = start("validate", studio.deck, prelude=console_that).communicate(timeout=60)[0]
    assert b"2 cards" in shown
    assert (b"\x1b[" in shown) == obeys


def test_a_suggested_command_quotes_its_paths(studio, stare):
    folder = studio.deck.parent
    said = stare("init", folder).stderr
    assert f'stare export "{folder}" --to xlsx -o "{folder / "deck.xlsx"}"' in said


def test_results_sent_to_a_full_disk(studio, start, monkeypatch):
    if not Path("/dev/full").exists():
        pytest.skip("this system has no device that is always full")
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    run = start("cache", prelude="import os; os.dup2(os.open('/dev/full', os.O_WRONLY), 1)")
    messages = run.communicate(timeout=60)[1].decode()
    assert messages.splitlines() == [
        "Error: Could not write the output: the disk is full. Free some space and try again."
    ]
    assert run.returncode == 2


@pytest.mark.parametrize(("typed", "meant"), [("valdate", "validate"), ("print", "build-pdf")])
def test_a_mistyped_command(stare, typed, meant):
    result = stare(typed)
    assert result.exit_code == 2
    assert f"Did you mean '{meant}'?" in result.stderr


def loaded_by(start, *arguments):
    listing = "import atexit, sys; atexit.register(lambda: print('loaded', *sys.modules))"
    run = start(*arguments, prelude=listing)
    printed = run.communicate(timeout=60)[0].decode("utf-8", "replace")
    assert run.returncode == 0
    return set(printed.rpartition("loaded")[2].split())


@pytest.mark.parametrize(("call", "is_skipped"), [("pass", True), ("main(['--help'])", False)])
def test_the_last_garbage_collection_is_skipped_only_for_our_own_process(start, call, is_skipped):
    asking = "import atexit, gc; atexit.register(lambda: print(gc.get_freeze_count() > before))"
    run = start("--help", prelude=f"{asking}; before = gc.get_freeze_count(); {call}")
    assert run.communicate(timeout=60)[0].split()[-1].decode() == str(is_skipped)


def test_help_imports_no_command(start):
    ours = {name for name in loaded_by(start, "--help") if name.startswith("stare_tools")}
    assert ours == {f"stare_tools{name}" for name in ("", ".cli", ".cli.console", ".errors")}


def test_checking_a_known_workbook_imports_no_heavy_library(studio, stare, start):
    workbook = studio.deck.with_suffix(".xlsx")
    stare("export", studio.deck, "--to", "xlsx", "-o", workbook)
    loaded_by(start, "validate", workbook)
    heavy = {"PIL", "flask", "fontTools", "jinja2", "jsonschema", "numpy", "openpyxl", "reportlab"}
    assert not heavy & loaded_by(start, "validate", workbook)


class Terminal(io.StringIO):
    def isatty(self):
        return True


def shown(stream, total=8):
    bar = ProgressBar("Working", stream)
    for done in range(total + 1):
        bar(done, total)
    return stream.getvalue()


def test_a_quick_job_shows_no_bar(monkeypatch):
    monkeypatch.setattr(progress, "_PATIENCE_S", 3600)
    assert shown(Terminal()) == ""


def test_a_terminal_gets_one_line_that_fills_up(monkeypatch):
    monkeypatch.setattr(progress, "_PATIENCE_S", 0)
    text = shown(Terminal())
    assert f"Working [{'#' * 12}{'-' * 12}] 4/8" in text
    assert f"Working [{'#' * 24}] 8/8" in text.split("\r")[-1]
    assert text.count("\n") == 1


def test_a_log_gets_a_line_for_each_quarter(monkeypatch):
    monkeypatch.setattr(progress, "_PATIENCE_S", 0)
    assert shown(io.StringIO()).splitlines() == [f"Working {n}/8" for n in (2, 4, 6, 8)]
