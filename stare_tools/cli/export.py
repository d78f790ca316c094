from pathlib import Path
from typing import Any

import click

from stare_tools.cli.options import (
    deck_options,
    face_options,
    force_option,
    progress_bar,
    read_deck,
)
from stare_tools.findings import counted
from stare_tools.project.importing import export_sheet


@click.command("export")
@click.argument("deck", required=False)
@click.option("--to", "target", type=click.Choice(["xlsx", "csv"]), required=True)
@click.option("-o", "--output", type=click.Path(path_type=Path), required=True, metavar="PATH")
@deck_options
@face_options
@force_option
def command(deck: str | None, target: str, output: Path, force: bool, **options: Any) -> None:
    """Hand the deck to another program or a printer."""
    if output.suffix.lower() != f".{target}":
        raise click.UsageError(f"With --to {target}, -o must be a file that ends in .{target}.")
    project = read_deck(deck, **options)
    with progress_bar("Exporting") as progress:
        _, *pictures = export_sheet(project, output, force=force, progress=progress)
    beside = f", and {counted(len(pictures), 'picture')} beside it" if pictures else ""
    click.echo(f"Wrote {output}: {counted(len(project.deck.cards), 'card')}{beside}.")
