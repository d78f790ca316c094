"""Pictures made ready for a card, on all cores and through the cache."""

import os
import stat
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, Literal, TypeVar

from blake3 import blake3

from stare_tools.languages import Phrase, say
from stare_tools.pictures.formats import (
    HEAD_BYTES,
    SVG,
    Concerns,
    Enlarged,
    PictureError,
    Size,
    Unusable,
    format_of,
    identify,
)
from stare_tools.system import cache
from stare_tools.system.files import Progress, explain, no_progress, open_to_read

if TYPE_CHECKING:
    from PIL.Image import Image

    from stare_tools.pictures.rendition import Rendition
    from stare_tools.system.workers import Workers

_Box = TypeVar("_Box")
_Result = TypeVar("_Result")

# Raise this whenever the same picture would come out differently.
_RECIPE = 10
_MAX_THREADS = 8
# Each is a process of about 60 MiB.
_MAX_WORKERS = 4
# Fewer SVGs than this are converted before a second process could start.
_DRAWINGS_WORTH_WORKERS = 24
# File times tick coarsely, so a young file can change again unnoticed.
_SETTLED_AFTER_S = 2.0
_BACKDROP = "-backdrop.jpg"
_SUFFIXES = {"jpeg": ".jpg", "drawing": ".drawing"}


@dataclass(frozen=True, slots=True)
class Prepared:
    """A picture fitted inside a box, ready to be embedded in a PDF."""

    width_px: int
    """The width of the upright original."""
    height_px: int
    vector: bool
    """Whether the original is an SVG, which has no resolution to fall short of."""
    digest: str
    """The BLAKE3 hash of the original, in hex."""
    suffix: str
    """The suffix of the original's real format, whatever its name says."""
    kind: Literal["jpeg", "drawing"]
    file: Path
    """An upright sRGB baseline JPEG, or a deflated content stream that paints the unit square."""
    size_px: Size
    resources: str
    """A drawing's PDF resource dictionary, of direct objects only. Empty for a JPEG."""
    edge_colour: str
    backdrop: Path
    """A tiny JPEG to stretch over the card and its bleed, behind the picture."""
    backdrop_px: Size
    original: Path = field(compare=False)
    box_px: Size
    concerns: Concerns

    def read(self, *, backdrop: bool = False) -> bytes:
        """The content of `file` or of `backdrop`, made again if the cache has lost it since."""
        with suppress(OSError):
            return (self.backdrop if backdrop else self.file).read_bytes()
        with _opened(self.original) as file:
            if _digest(file) != self.digest:
                raise Unusable(say("pictures.changed"), say("pictures.changed_hint"))
            made = _safely(_render, file, self.box_px)
        return made.backdrop if backdrop else made.content


def prepare(
    paths: Iterable[Path], box_px: Size, *, progress: Progress = no_progress
) -> list[Prepared | PictureError]:
    """Fit each picture inside the box, never cropped, stretched or enlarged.

    Every picture is decoded in full, so this is also the proof that it is readable. One that is
    not gives an error in its place. `progress` hears only of those that were not in the cache.
    """
    paths = list(paths)
    results = {path: _recall(path, box_px) for path in dict.fromkeys(paths)}
    made = _make_all([path for path, known in results.items() if not known], box_px, progress)
    return [results[path] or made[path] for path in paths]


def open_picture(path: Path, box_px: Size | None = None) -> "Image":
    """A picture as upright sRGB on white, fitted inside the box if there is one."""
    with _opened(path) as file:
        return _safely(_pixels, file, box_px)


def thumbnail(path: Path, box_px: Size) -> bytes:
    """A JPEG of the picture, fitted inside the box."""

    def make(draft: Path) -> None:
        from stare_tools.pictures import rendition

        draft.write_bytes(rendition.encode(_safely(_pixels, file, box_px), crisp=True))
        _check_unchanged(file, stamp)

    with _opened(path) as file:
        stamp = _stamp(file)
        key = _key("thumbnail", _digest(file), box_px)
        return cache.cached(key, ".jpg", make).read_bytes()


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    """Open a picture, and turn whatever goes wrong with it into an error that names it."""
    try:
        if "\0" in str(path):
            raise FileNotFoundError
        # Opening a named pipe would wait for ever.
        if not stat.S_ISREG(mode := path.stat().st_mode):
            reason = say("pictures.folder" if stat.S_ISDIR(mode) else "pictures.device")
            raise Unusable(reason, say("pictures.not_a_file_hint"))
        with open_to_read(path) as file:
            yield file
    except Unusable as why:
        raise why.about(path.name) from why
    except OSError as error:
        advice = explain(error, "read", Path(path.name))
        raise PictureError(advice.message, advice.hint) from error


def _stamp(file: BinaryIO) -> str:
    return cache.stamp(os.fstat(file.fileno()))


def _check_unchanged(file: BinaryIO, stamp: str) -> None:
    if _stamp(file) != stamp:
        raise Unusable(say("pictures.changing"), say("pictures.changing_hint"))


def _source_key(status: os.stat_result) -> str:
    return f"blake3 {status.st_dev} {cache.stamp(status)}"


def _known_digest(status: os.stat_result) -> str | None:
    entry = cache.fetch(_source_key(status))
    return entry.facts if entry else None


def _digest(file: BinaryIO) -> str:
    """Hash a picture, and remember the hash if any change to the file is sure to show."""
    status = os.fstat(file.fileno())
    if known := _known_digest(status):
        return known
    settled = time.time() - status.st_ctime > _SETTLED_AFTER_S
    block = file.read(HEAD_BYTES)
    identify(block)  # A film is refused without reading it to the end.
    # SHA-256 takes four times as long, and on Windows every picture is hashed at every run.
    content = blake3(block)
    while block := file.read(1 << 20):
        content.update(block)
    _check_unchanged(file, cache.stamp(status))
    if settled and cache.shows_changes(status):
        cache.store(_source_key(status), content.hexdigest(), {})
    return content.hexdigest()


def _key(purpose: str, digest: str, box_px: Size) -> str:
    return f"{purpose} {_RECIPE} {digest} {box_px[0]} {box_px[1]}"


def _recall(path: Path, box_px: Size) -> Prepared | None:
    try:
        digest = _known_digest(path.stat())
    except (OSError, ValueError):
        return None
    if digest and (entry := cache.fetch(_key("card", digest, box_px))):
        return _prepared(path, box_px, digest, entry)
    return None


def _make_all(
    paths: list[Path], box_px: Size, progress: Progress
) -> dict[Path, Prepared | PictureError]:
    if not paths:
        return {}
    from concurrent.futures import ThreadPoolExecutor

    from stare_tools.pictures.limits import drawing_workers
    from stare_tools.system.workers import cores, in_order

    # Pillow releases the interpreter's lock as it works, but SVGs are converted in Python.
    shared_out = sum(path.suffix.lower() == ".svg" for path in paths) >= _DRAWINGS_WORTH_WORKERS
    at_once = min(cores(), _MAX_WORKERS if shared_out else _MAX_THREADS)
    made = {}
    progress(0, len(paths))
    with (
        ThreadPoolExecutor(at_once) as threads,
        drawing_workers(at_once if shared_out else 1) as workers,
    ):
        results = in_order(threads, lambda path: _make(path, box_px, workers), paths, ahead=64)
        for path, result in zip(paths, results, strict=True):
            made[path] = result
            progress(len(made), len(paths))
    return made


def _safely(
    draw: Callable[[BinaryIO, _Box], _Result],
    file: BinaryIO,
    box_px: _Box,
    workers: "Workers | None" = None,
) -> _Result:
    """Call `draw`: for an SVG, in a process that can be stopped."""
    if format_of(file) is not SVG:
        return draw(file, box_px)
    from stare_tools.pictures.limits import draw_within_limits, drawing_workers

    with nullcontext(workers) if workers else drawing_workers(1) as lent:
        return draw_within_limits(lent, draw, file, box_px)


def _pixels(file: BinaryIO, box_px: Size | None) -> "Image":
    from stare_tools.pictures import rendition

    return rendition.pixels(file, box_px)


def _render(file: BinaryIO, box_px: Size) -> "Rendition":
    from stare_tools.pictures import rendition

    return rendition.render(file, box_px)


def _make(path: Path, box_px: Size, workers: "Workers") -> Prepared | PictureError:
    try:
        with _opened(path) as file:
            stamp = _stamp(file)
            digest = _digest(file)
            key = _key("card", digest, box_px)
            if entry := cache.fetch(key):
                return _prepared(path, box_px, digest, entry)
            made = _safely(_render, file, box_px, workers)
            _check_unchanged(file, stamp)
    except PictureError as error:
        return error
    features, *others = made.facts["concerns"]
    # The cache holds JSON, in which a phrase would become plain text.
    keyed = [(f.key, f.values) if isinstance(f, Phrase) else f for f in features]
    facts = made.facts | {"concerns": (keyed, *others)}
    makers: dict[str, cache.Maker] = {
        _SUFFIXES[made.facts["kind"]]: lambda draft: draft.write_bytes(made.content),
        _BACKDROP: lambda draft: draft.write_bytes(made.backdrop),
    }
    return _prepared(path, box_px, digest, cache.store(key, facts, makers))


def _prepared(path: Path, box_px: Size, digest: str, entry: cache.Entry) -> Prepared:
    facts = entry.facts
    keyed, enlarged, blank = facts["concerns"]
    features = (f if isinstance(f, str) else say(f[0], **f[1]) for f in keyed)
    tuples = {
        "size_px": tuple(facts["size_px"]),
        "backdrop_px": tuple(facts["backdrop_px"]),
        "concerns": Concerns(tuple(features), enlarged and Enlarged(*enlarged), blank),
    }
    return Prepared(
        **facts | tuples,
        digest=digest,
        file=entry.files[_SUFFIXES[facts["kind"]]],
        backdrop=entry.files[_BACKDROP],
        original=path,
        box_px=box_px,
    )
