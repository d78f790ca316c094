import sys
from pathlib import Path
from typing import Any

import click

from stare_tools.cli.options import deck_options, face_options
from stare_tools.project import find_deck
from stare_tools.project.opening import settings_folder

DEFAULT_PORT = 8240


@click.command("serve")
@click.argument("deck", required=False)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"[default: {DEFAULT_PORT}, or any that is free]",
)
@click.option(
    "--data",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Where games and answers are kept.  [default: playtests, beside the deck]",
)
@click.option("--browser/--no-browser", default=True, help="Open the page, if run in a terminal.")
@deck_options
@face_options
def command(
    deck: str | None, port: int | None, data: Path | None, browser: bool, **options: Any
) -> None:
    """See cards as you edit them, play on one screen, and gather answers."""
    from stare_tools.web import create_app, listen

    path = find_deck(deck, options["language"])
    folder = settings_folder(path)
    data = data or folder / "playtests"
    app = create_app(path, data, folder / "out", **options)
    server = listen(app, DEFAULT_PORT if port is None else port, or_any=port is None)
    address = f"http://127.0.0.1:{server.port}/"
    click.echo(f"Read {path}. Games and answers go to {data}.", err=True)
    click.echo(f"Serving on {address} Press Ctrl-C to stop.")
    if browser and sys.stdout.isatty():
        click.launch(address)
    server.serve_forever()
