"""The `init` command, and the workbook that it makes."""

import re
import shutil
from zipfile import ZipFile

import pytest
from checks.making import contents, json_deck, picture, places, rows
from click.testing import CliRunner
from openpyxl import load_workbook

from stare_tools import open_deck
from stare_tools.cli import main
from stare_tools.project.starting import EXAMPLE_CARDS

FIRST_SPARE = EXAMPLE_CARDS + 2


@pytest.fixture(scope="module", params=["en", "es"])
def made(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STARE_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        CliRunner().invoke(main, ["init", str(folder), "--language", request.param])
    return folder


@pytest.fixture
def project(made, tmp_path):
    return shutil.copytree(made, tmp_path / "project")


def test_the_examples_are_faultless_and_in_the_projects_language(made):
    assert places(made) == []
    deck = open_deck(made).deck
    assert (len(deck.cards), deck.language) == (EXAMPLE_CARDS, made.name[:2])


def test_the_workbook_is_ready_to_fill_in(made):
    cards, _, help_sheet = load_workbook(made / "deck.xlsx")
    assert cards.freeze_panes == "C2"
    assert len(cards._images) == EXAMPLE_CARDS
    assert "stare validate" in [cell.value for cell in help_sheet["B"]]
    for column in "ACDEFGIJ":
        assert cards[f"{column}{FIRST_SPARE}"].number_format == "@"
        assert cards.column_dimensions[column].number_format == "@"
    lists = [rule for rule in cards.data_validations.dataValidation if rule.type == "list"]
    assert [("F241" in rule, "W241" in rule) for rule in lists] == [(True, False), (False, True)]
    assert not any(rule.showErrorMessage for rule in lists), "other text must be free to type"
    coloured = {str(cells.sqref)[0] for cells in cards.conditional_formatting}
    assert coloured == set("AFGHIJKLMNOPQRSTUVW")


def test_excel_finds_each_sheets_parts_in_order_and_its_tips_short_enough(made):
    order = [
        *["sheetData", "mergeCells", "conditionalFormatting", "dataValidations", "pageMargins"],
        *["pageSetup", "ignoredErrors", "drawing"],
    ]
    with ZipFile(made / "deck.xlsx") as archive:
        sheets = [archive.read(f"xl/worksheets/sheet{n}.xml").decode() for n in (1, 2, 3)]
    for xml in sheets:
        tags = re.findall(rf"<({'|'.join(order)})\b", xml)
        assert tags == sorted(tags, key=order.index)
        assert tags.count("ignoredErrors") == 1
        assert all(len(tip) <= 255 for tip in re.findall(r' prompt="([^"]*)"', xml))


def test_a_card_added_in_the_next_row_needs_nothing_else(project):
    book = load_workbook(project / "deck.xlsx")
    for column, value in enumerate(["mine.jpg", None, None, *rows()[1][4:]], 3):
        book.worksheets[0].cell(FIRST_SPARE, column, value)
    book.save(project / "deck.xlsx")
    (project / "images/mine.jpg").write_bytes(picture(1))
    assert places(project) == []
    assert len(open_deck(project).deck.cards) == EXAMPLE_CARDS + 1


def test_a_thumbnail_never_stands_in_for_a_picture(project):
    book = load_workbook(project / "deck.xlsx")
    book.worksheets[0]["C2"] = None
    book.save(project / "deck.xlsx")
    assert places(project) == [("picture-missing", "C2")]


def test_the_same_project_is_made_every_time_wherever_it_is_run(stare, made, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "stare.toml").write_text("not settings at all")
    assert stare("init", "again", "--language", made.name[:2]).exit_code == 0
    assert (tmp_path / "again/deck.xlsx").read_bytes() == (made / "deck.xlsx").read_bytes()


@pytest.mark.parametrize(("size", "cards"), [(2, 2), (60, EXAMPLE_CARDS)])
def test_a_size_is_kept_and_a_short_deck_is_a_draft_in_the_workflow(stare, tmp_path, size, cards):
    stare("init", tmp_path, "--size", size)
    deck = open_deck(tmp_path).deck
    assert (deck.size, len(deck.cards)) == (size, cards)
    workflow = (tmp_path / ".github/workflows/deck.yml").read_text()
    assert ("--format github --draft\n" in workflow) == (cards < size)


def test_a_designers_work_is_replaced_only_with_force_and_her_notes_never(stare, project):
    book = load_workbook(project / "deck.xlsx")
    book.worksheets[0]["D2"] = "Mine"
    book.save(project / "deck.xlsx")
    (project / "README.md").write_text("Mine")
    before = contents(project)
    assert (stare("init", project).exit_code, contents(project)) == (2, before)
    assert stare("init", project, "--force").exit_code == 0
    assert open_deck(project).deck.cards[0].title != "Mine"
    assert (project / "README.md").read_text() == "Mine"


def test_a_deck_json_is_not_hidden_behind_a_new_workbook(stare, tmp_path):
    json_deck(tmp_path)
    before = contents(tmp_path)
    result = stare("init", tmp_path)
    assert (result.exit_code, contents(tmp_path)) == (2, before)
    assert "stare export" in result.stderr


def test_a_new_workbook_may_not_hide_a_deck_of_any_kind(stare, tmp_path):
    (tmp_path / "deck.csv").write_text("image,question")
    result = stare("init", tmp_path)
    assert (result.exit_code, (tmp_path / "deck.xlsx").exists()) == (2, False)
    assert "already holds a deck.csv" in result.stderr
