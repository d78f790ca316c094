from pathlib import Path
from typing import Any

import click

from stare_tools.cli.options import deck_options, force_option, progress_bar, read_deck
from stare_tools.findings import counted
from stare_tools.project import Project, open_deck
from stare_tools.project.comparing import diff_decks
from stare_tools.project.importing import import_deck, stale_files
from stare_tools.reports import diff


@click.command("import")
@click.argument("sheet", required=False)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    required=True,
    metavar="DIR",
    help="The deck's folder.",
)
@click.option("--check", is_flag=True, help="Write nothing, and fail if DIR is out of date.")
@deck_options
@force_option
def command(sheet: str | None, output: Path, check: bool, force: bool, **options: Any) -> None:
    """Turn a spreadsheet into DIR/deck.json and DIR/images."""
    project = read_deck(sheet, **options)
    if check:
        _check(project, output)
        return
    with progress_bar("Copying pictures") as progress:
        written = import_deck(project, output, force=force, progress=progress)
    path, cards = output / "deck.json", counted(len(project.deck.cards), "card")
    copied = counted(sum(file != path for file in written), "picture")
    done = f"Wrote {path}: {cards}, {copied} copied." if written else f"{path} is up to date."
    click.echo(done)


def _check(project: Project, folder: Path) -> None:
    path = folder / "deck.json"
    if not (stale := stale_files(project, folder)):
        click.echo(f"{path} matches {project.path}.")
        return
    if path.is_file() and (changes := diff_decks(open_deck(path), project)):
        click.echo(diff.as_text(changes, project.deck))
    more = f" and {counted(len(stale) - 1, 'other file')}" if stale[1:] else ""
    click.echo(f"Out of date: {stale[0]}{more}. Run: stare import {project.path} -o {folder}")
    click.get_current_context().exit(1)
