"""`python -m benchmarks [JOB]...` prints two Markdown tables: the runs, and the targets."""

import os
import platform
import tempfile
from collections import defaultdict
from importlib.metadata import distributions
from pathlib import Path

import click

from benchmarks.jobs import JOBS
from benchmarks.measuring import typical
from benchmarks.runs import RELEASE, Bench
from benchmarks.targets import Job, Results, Target

_LIBRARIES = ("Pillow", "ReportLab", "Typst", "WeasyPrint")
# No CMYK profile may be shipped, so the default is Ghostscript's, where Debian has it.
_GHOSTSCRIPT_PROFILE = Path("/usr/share/color/icc/ghostscript/default_cmyk.icc")


@click.command()
@click.argument("jobs", nargs=-1, type=click.Choice(list(JOBS)))
@click.option("--repeats", type=click.IntRange(1), help="Runs of each command.  [default: by job]")
@click.option(
    "--folder",
    type=click.Path(file_okay=False, path_type=Path),
    default=Path(tempfile.gettempdir(), "stare-benchmark"),
    show_default=True,
    help="Where the workload is kept between runs.",
)
@click.option(
    "--fraction",
    type=click.FloatRange(0.05, 1),
    default=1.0,
    help="Try the jobs on this much of their workload. The targets are for the whole.",
)
@click.option(
    "--release",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help=f"A checkout of {RELEASE}, to compare with.  [default: take it from Git]",
)
@click.option(
    "--profile",
    type=click.Path(dir_okay=False, path_type=Path),
    default=_GHOSTSCRIPT_PROFILE,
    show_default=True,
    help="A CMYK colour profile, for press.",
)
def main(
    jobs: tuple[str, ...],
    repeats: int | None,
    folder: Path,
    fraction: float,
    release: Path | None,
    profile: Path,
) -> None:
    """Measure stare beside its peers: every job, or those named."""
    # Otherwise today's code would be imported in its place, and be compared with itself.
    if release and not (release / "stare_tools").is_dir():
        raise click.BadParameter(f"{release} has no stare_tools folder.", param_hint="--release")
    folder.mkdir(parents=True, exist_ok=True)
    results: Results = {}
    targets: list[Target] = []
    failed = []
    for name in jobs or JOBS:
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            bench = Bench(folder.resolve(), Path(scratch).resolve(), fraction, release, profile)
            try:
                found = _run(JOBS[name], bench, repeats or JOBS[name].repeats)
            except SystemExit as failure:  # The other jobs' figures took too long to throw away.
                click.echo(failure, err=True)
                failed.append(name)
                continue
        results |= found
        targets += JOBS[name].targets(found)
    click.echo("\n\n".join([_machine(), _runs_table(results), _targets_table(targets)]))
    if failed:
        raise SystemExit(f"These jobs failed, and are not in the tables: {', '.join(failed)}.")


def _run(job: Job, bench: Bench, repeats: int) -> Results:
    runs = defaultdict(list)
    for repeat in range(repeats):
        for name, figures in job.turn(bench, repeat == 0):
            click.echo(f"{figures.wall_s:8.3f} s  {name}", err=True)
            runs[name].append(figures)
    return {name: typical(figures) for name, figures in runs.items()}


def _machine() -> str:
    system = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    # Most jobs run without the peers' libraries.
    installed = (found for name in _LIBRARIES for found in distributions(name=name))
    libraries = ", ".join(f"{found.name} {found.version}" for found in installed)
    return f"{system}; Python {platform.python_version()}, {libraries}."


def _runs_table(results: Results) -> str:
    lines = ["| Run | Wall s | CPU s | Peak MiB | Output MB |", "|---|--:|--:|--:|--:|"]
    for name, run in results.items():
        output = f"{run.output_mb:,.1f}" if run.output_mb else ""
        times = f"{_rounded(run.wall_s)} | {_rounded(run.cpu_s)}"
        lines.append(f"| {name} | {times} | {run.peak_mib:,.0f} | {output} |")
    return "\n".join(lines)


def _targets_table(targets: list[Target]) -> str:
    lines = ["| Measure | Result | Target | Met |", "|---|--:|---|---|"]
    for target in targets:
        result = f"{_rounded(target.value)} {target.unit}"
        limit = f"{target.test} {round(target.limit, 2):,g} {target.unit}"
        verdict = "yes" if target.is_met else "**no**"
        lines.append(f"| {target.what} | {result} | {limit} | {verdict} |")
    return "\n".join(lines)


def _rounded(value: float) -> str:
    """Three significant figures, and never an exponent."""
    return f"{value:,.0f}" if value >= 99.95 else f"{value:#.3g}"


if __name__ == "__main__":
    main()
