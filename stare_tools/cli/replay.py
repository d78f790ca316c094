"""`stare replay`"""

import json
from pathlib import Path

import click

from stare_tools.deck.jsonfile import read_json
from stare_tools.errors import InputError, StareError
from stare_tools.game import IllegalAction, Record
from stare_tools.reports import replay


@click.command("replay")
@click.argument("games", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json"]),
    default="text",
    help="Tell the story, or give one JSON result a line.",
)
@click.option("--events", is_flag=True, help="Add every event to the JSON.")
@click.pass_context
def command(ctx: click.Context, games: tuple[Path, ...], form: str, events: bool) -> None:
    """Play recorded games through the rules.

    A game that is refused does not stop the others.
    """
    status = 0
    for index, path in enumerate(games):
        try:
            record = Record.from_json(read_json(path))
            if form == "json":
                click.echo(json.dumps(replay.to_json(record, events=events)))
            else:
                story = "\n".join(replay.narrate(record))
                click.echo(("\n" if index else "") + f"{click.format_filename(path)}\n{story}")
        except StareError as error:
            status = max(status, 1 if isinstance(error, InputError) else 2)
            named = str(error) if str(path) in str(error) else f"{path}: {error}"
            click.echo(f"{click.style('Error:', fg='red', bold=True)} {named}", err=True)
            if form == "json":
                click.echo(json.dumps(_refusal(path, error)))
    ctx.exit(status)


def _refusal(path: Path, error: StareError) -> dict[str, object]:
    """A refused game keeps its line, so that results stay in step with the files named."""
    illegal = error if isinstance(error, IllegalAction) else None
    return {
        "file": str(path),
        "error": str(error),
        "code": illegal.code if illegal else "unreadable",
        "action": illegal.index if illegal else None,
    }
