from pathlib import Path

import click

from stare_tools.cli.options import deck_options, force_option
from stare_tools.project.starting import start_project


@click.command("init")
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@deck_options
@force_option
def command(folder: Path, size: int | None, language: str | None, force: bool) -> None:
    """Start a deck project around a ready workbook."""
    workbook, *_ = start_project(folder, language=language or "en", size=size, force=force)
    place = f'"{folder}"' if " " in str(folder) else folder
    click.echo(
        f"Wrote {workbook}, with a few example cards. Open it, and add your own.\n"
        "As the deck grows, raise its size on the Deck sheet: a full deck is 240.\n\n"
        f"  stare serve {place}       see the cards change as you save\n"
        f"  stare validate {place}    every mistake, with its cell\n"
        f"  stare build-pdf {place}   print the game"
    )
