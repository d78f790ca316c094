"""A cold build from 12-megapixel PNG and HEIC photos, beside decoding them alone."""

from collections.abc import Iterator
from importlib.util import find_spec

from benchmarks.runs import PHOTO_PX, Bench
from benchmarks.targets import Job, Results, Target, Turns

_CARDS = 240
_FORMATS = {"PNG": "PNG", **({"HEIC": "HEIF"} if find_spec("pillow_heif") else {})}


def _photos(bench: Bench, first: bool) -> Turns:
    jpegs = bench.deck(_CARDS, PHOTO_PX)
    for name, kind in _FORMATS.items():
        deck = bench.converted_deck(jpegs, kind)
        bench.start_afresh()
        yield f"{_CARDS} {name} photos, cold", bench.stare_cards(bench.read_through(deck))
        decoded = bench.python("-m", "benchmarks.peers.decoding", str(deck))
        yield f"Decoding the {name} photos alone", decoded


def _photo_targets(results: Results) -> Iterator[Target]:
    figures = list(results.values())
    for name, ours, decoding in zip(_FORMATS, figures[::2], figures[1::2], strict=True):
        what = f"A cold build from {name} photos over decoding them alone"
        yield Target(what, ours.wall_s / decoding.wall_s, "at most", 1.15)


JOBS = {"png-heic": Job(_photos, _photo_targets, repeats=5)}
