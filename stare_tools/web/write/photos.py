"""Pictures that the page puts in a deck's images/: uploads, and turned or cropped copies."""

import io
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path, PureWindowsPath

from blake3 import blake3

from stare_tools.deck.paths import file_name, portable, stems_to_try
from stare_tools.errors import InputError, StareError
from stare_tools.languages import say
from stare_tools.pictures import PictureError, Prepared, open_picture, prepare
from stare_tools.pictures.formats import HEAD_BYTES, Unusable, identify
from stare_tools.project import Project
from stare_tools.system.files import reading, write_bytes

MOST_BYTES = 100_000_000
_LONGEST_STEM = 60
# An SVG has no pixels of its own, so it is drawn large enough for a part of it to print well.
_DRAWING_PX = (4000, 4000)


def receive(project: Project, name: str, data: bytes) -> str:
    """Keep an upload, if it is a whole picture, and return its path in the deck."""
    try:
        suffix = identify(data[:HEAD_BYTES]).suffix
    except Unusable as why:
        raise why.about(name) from why
    path = _place(project, PureWindowsPath(name).stem, suffix, data)
    is_new = not path.exists()
    if is_new:
        write_bytes(path, data)
    (picture,) = prepare([path], project.card_size.box_px)
    if isinstance(picture, PictureError):
        if is_new:
            path.unlink()
        raise InputError(say("pictures.unusable", name=name, reason=picture.reason), picture.hint)
    return path.relative_to(project.path.parent).as_posix()


def is_among(pictures: Mapping[str, Prepared], data: bytes) -> bool:
    return blake3(data).hexdigest() in pictures


def is_one_of(project: Project, paths: Iterable[str], data: bytes) -> bool:
    """Whether one of these files in the deck has just this content, under whatever name."""
    files = (project.path.parent / path for path in paths)
    with reading(project.path.parent):
        alike = (file for file in files if file.is_file() and file.stat().st_size == len(data))
        return any(file.read_bytes() == data for file in alike)


def crop(project: Project, name: str, picture: Prepared, turns: int, box: Sequence[float]) -> str:
    """Keep a copy, turned to the right by quarters and then cut to `box`, which is in shares."""
    image = open_picture(picture.original, _DRAWING_PX if picture.vector else None)
    image = image.rotate(-90 * turns, expand=True)
    left, top, right, bottom = (round(s * px) for s, px in zip(box, image.size * 2, strict=True))
    encoded = io.BytesIO()
    image = image.crop((left, top, max(right, left + 1), max(bottom, top + 1)))
    image.save(encoded, "JPEG", quality=94, subsampling=0)
    stem = re.sub(r"-edited(-\d+)?$", "", Path(name).stem)
    return receive(project, f"{stem}-edited.jpg", encoded.getvalue())


def _place(project: Project, stem: str, suffix: str, data: bytes) -> Path:
    """The file that holds this picture already, or else a free name."""
    folder = project.path.parent / "images"
    if not folder.resolve().is_relative_to(project.path.parent.resolve()):
        raise StareError(say("files.leads_outside", path=folder), say("files.leads_outside_hint"))
    stem = stem[:_LONGEST_STEM].lstrip(".~ ") or "photo"
    names = (portable(each + suffix) for each in stems_to_try(stem))
    with reading(folder):
        # A card may give a bare name, or one that leads nowhere yet. No new file must answer to it.
        taken = {file_name(path.name) for path in folder.rglob("*")}
        taken |= {file_name(card.image) for card in project.deck.cards}
        paths = (folder / name for name in names)
        return next(
            path
            for path in paths
            if file_name(path.name) not in taken or (path.is_file() and path.read_bytes() == data)
        )
