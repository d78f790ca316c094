"""The `stare` command: arguments, printing and exit status, and nothing else."""

import atexit
import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from stare_tools.cli import console
from stare_tools.errors import InputError, StareError

# Each is the `command` of the module of that name. The summaries stand here so that `--help`
# imports none of them.
_COMMANDS = {
    "init": "Start a deck project around a ready workbook.",
    "add": "Add a row for each picture that the deck does not have.",
    "validate": "Report every problem in a deck, with its cell.",
    "proofread": "Query spelling, slips, copies and giveaways, as an editor would.",
    "import": "Turn a spreadsheet into deck.json and a folder of pictures.",
    "build-pdf": "Make the cards, board, rules and pieces, ready to print.",
    "serve": "See cards as you edit them, and play on one screen.",
    "playtest": "Simulate games, and say what to change.",
    "calibrate": "Measure difficulty from real answers.",
    "stats": "See a deck whole: its progress, and what it has most of.",
    "export": "Hand the deck to another program or a printer.",
    "diff": "Say which cards changed, and how.",
    "merge": "Combine two people's changes to one deck.",
    "setup-git": "Make git diff and git merge work on decks by card.",
    "translate": "Make or update the workbook in which a deck is translated.",
    "replay": "Play recorded games through the rules.",
    "language": "Say what a language's wording lacks, or start your own.",
    "generate": "Draw a new deck.",
    "cache": "Show or clear the picture cache.",
}
# What people type when they do not know a command's name.
_GUESSES = {"print": "build-pdf", "pdf": "build-pdf", "check": "validate", "new": "init"}


class _Stare(click.Group):
    def main(self, args: Any = None, *more: Any, **options: Any) -> Any:
        if args is None:
            # Python's last search for garbage would take a twentieth of a rebuild.
            atexit.register(gc.freeze)
            # click's own expansion would read "deck 2.xlsx" when it is given "deck [2].xlsx".
            if sys.platform == "win32":
                args = list(console.expanded(sys.argv[1:]))
        return super().main(args, *more, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module = {"import": "import_"}.get(cmd_name, cmd_name.replace("-", "_"))
        command: click.Command = import_module(f"{__name__}.{module}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            from difflib import get_close_matches

            nearest = get_close_matches(args[0].lower(), [*_COMMANDS, *_GUESSES], n=1)
            guess = "".join(f" Did you mean '{_GUESSES.get(name, name)}'?" for name in nearest)
            ctx.fail(f"No such command '{args[0]}'.{guess}")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:  # The reader has gone, as `head` does, and click leaves quietly.
            raise
        except StareError as error:
            failure = error
        except OSError as error:
            failure = _explained(error)
        except MemoryError:
            failure = StareError("The memory ran out.", "Close other programs, and try again.")
        except KeyboardInterrupt:
            click.echo("\nStopped. No file is left half written.", err=True)
            ctx.exit(2)
        from stare_tools.cli.failure import echo_error

        echo_error(failure, ctx.meta.get("language"))
        return ctx.exit(1 if isinstance(failure, InputError) else 2)


def _explained(error: OSError) -> StareError:
    from stare_tools.languages import say
    from stare_tools.system.files import explain

    try:
        sys.stdout.flush()
    except OSError as stuck:
        sys.stdout = io.StringIO()  # Or Python would try again as it exits, and complain again.
        return explain(stuck, "write", say("files.the_output"))
    if error.filename:
        return explain(error, "use", error.filename)
    return explain(error, "finish", say("files.the_job"))


@click.group("stare", cls=_Stare, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="stare-tools", prog_name="stare")
def main() -> None:
    """Check, print and playtest decks for the picture-memory game Stare!

    DECK is a spreadsheet, a deck.json, a folder holding one, or the built-in starter or starter-es.
    """
    if not console.prepare_output():
        click.get_current_context().color = False
