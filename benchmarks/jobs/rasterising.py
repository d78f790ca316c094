"""The starter as PNG or press files, beside a bare PDFium and Pillow loop over its faces."""

from collections.abc import Iterator

from benchmarks.runs import RELEASE, Bench
from benchmarks.targets import Job, Results, Target, Turns


def _png(bench: Bench, first: bool) -> Turns:
    yield "The PDFium loop over the faces and the board", bench.pdfium_loop(board=True)
    yield "`export --to png`", bench.stare_export("png")
    if first:
        yield f"`export --to png` at {RELEASE}", bench.released_export("png")


def _mpc(bench: Bench, first: bool) -> Turns:
    loop = bench.pdfium_loop("--card-size", "tarot", bleed_mm=3, degrees=90)
    yield "The PDFium loop over upright tarot faces with bleed", loop
    yield "`export --to mpc`", bench.stare_export("mpc")
    if first:
        yield f"`export --to mpc` at {RELEASE}", bench.released_export("mpc")


def _press(bench: Bench, first: bool) -> Turns:
    loop = bench.pdfium_loop(bleed_mm=3, board=True)
    yield "The PDFium loop over the faces and the board, with bleed", loop
    yield "`export --to press`", bench.stare_export("press", "--profile", bench.profile)


def _png_targets(results: Results) -> Iterator[Target]:
    yield _time_target(results, most=1.1)
    _, (name, ours), (_, released) = results.items()
    yield Target(
        f"{name}: size over {RELEASE}'s", ours.output_mb / released.output_mb, "at most", 1
    )


def _press_targets(results: Results) -> Iterator[Target]:
    yield _time_target(results, most=1.5)
    _, ours = results.values()
    yield Target("`export --to press`: peak memory", ours.peak_mib, "under", 500, "MiB")


def _time_target(results: Results, most: float) -> Target:
    (_, loop), (name, ours), *_ = results.items()
    return Target(
        f"{name}: time over the PDFium loop's", ours.wall_s / loop.wall_s, "at most", most
    )


JOBS = {
    "png": Job(_png, _png_targets, repeats=3),
    "mpc": Job(_mpc, _png_targets, repeats=3),
    "press": Job(_press, _press_targets, repeats=3),
}
