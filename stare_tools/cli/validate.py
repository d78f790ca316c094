from pathlib import Path
from typing import Any

import click

from stare_tools.cli.options import announce, deck_options, face_options, force_option
from stare_tools.errors import InputError, StareError
from stare_tools.files import claim
from stare_tools.findings import Finding, Location
from stare_tools.project import Project, Report
from stare_tools.reports import findings


@click.command("validate")
@click.argument("decks", nargs=-1, metavar="[DECK]...")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--draft", is_flag=True, help="Let the deck be short of cards.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json", "github", "sarif", "junit"]),
    default="text",
    show_default=True,
)
@click.option(
    "--annotate",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Write a copy of the spreadsheet with each faulty cell marked.",
)
@deck_options
@face_options
@force_option
def command(
    decks: tuple[str, ...],
    strict: bool,
    draft: bool,
    form: str,
    annotate: Path | None,
    force: bool,
    **options: Any,
) -> None:
    """Report every problem in a deck, with its cell and how to mend it."""
    if len(decks) > 1 and (annotate or form not in ("text", "github")):
        raise click.UsageError("Give one deck at a time with --annotate or this --format.")
    valid = True
    for deck in decks or [None]:
        try:
            project = announce(deck, **options)
        except InputError as error:
            # A program that asked for JSON or XML must get it, whatever state the file is in.
            if form != "text":
                click.echo(_formatted(_unreadable(Path(deck or "."), error), form))
            raise
        report = project.check(strict=strict, draft=draft)
        click.echo(_formatted(report, form))
        if annotate:
            _annotate(project, report, annotate, force)
        valid &= report.valid
    click.get_current_context().exit(0 if valid else 1)


def _formatted(report: Report, form: str) -> str:
    if form in ("text", "json"):
        return findings.as_text(report) if form == "text" else findings.as_json(report)
    from stare_tools.reports import ci

    if form == "github":
        click.echo(findings.summary(report), err=True)
    return {"github": ci.as_github, "sarif": ci.as_sarif, "junit": ci.as_junit}[form](report)


def _unreadable(path: Path, error: InputError) -> Report:
    cause = Finding(
        "unreadable-deck", "error", error.message, error.hint, None, None, Location(str(path))
    )
    return Report(path, 0, 0, (cause,))


def _annotate(project: Project, report: Report, path: Path, force: bool) -> None:
    from stare_tools.sheets import is_untouched, write_annotated

    if project.is_json:
        raise StareError(
            "--annotate marks the cells of a spreadsheet, and this deck is JSON.",
            "Each finding above gives its line.",
        )
    if path.suffix.lower() != ".xlsx":
        raise StareError(f"--annotate writes a workbook, so {path} must end in .xlsx.")
    if path.exists() and path.samefile(project.path):
        raise StareError(
            f"{path} is the deck itself, which is never changed.", "Choose a new name."
        )
    claim(path, force=force, is_ours=is_untouched)
    write_annotated(project.source, report.findings, path)
    click.echo(f"Wrote {path}", err=True)
