"""A zipped workbook: its parts, the relationships between them, and their XML."""

import posixpath
from collections.abc import Callable, Iterator
from typing import IO, NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat
from zipfile import ZipFile, ZipInfo

from stare_tools.sheets.grid import RefusedError

MAX_WORKBOOK_BYTES = 4 * 10**9
MAX_XML_BYTES = 10**9

_CHUNK_BYTES = 1 << 18
# Cells and strings are streamed. The other parts are held whole, and are never near this size.
_MAX_TREE_ELEMENTS = 1_000_000
_MAX_TAG_BYTES = 1 << 24


class Link(NamedTuple):
    """`kind` is the last word of the relationship's type, which Strict files share."""

    kind: str
    part: str
    external: bool


class Package:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        # Part names ignore case, and some programs zip with backslashes.
        self._parts = {_key(info.filename): info for info in archive.infolist()}
        self._check_limits()

    def __contains__(self, part: str) -> bool:
        return _key(part) in self._parts

    def info(self, part: str) -> ZipInfo:
        return self._parts[_key(part)]

    def open(self, part: str) -> IO[bytes]:
        return self._archive.open(self.info(part))

    def chunks(self, part: str) -> Iterator[bytes]:
        _check_xml_size(self.info(part).file_size)
        with self.open(part) as stream:
            while chunk := stream.read(_CHUNK_BYTES):
                yield chunk

    def tree(self, part: str) -> Element:
        """A small part's XML, with the prefixes taken off its tags and attributes."""
        builder, elements = TreeBuilder(), 0

        def start(tag: str, attributes: dict[str, str]) -> None:
            nonlocal elements
            elements += 1
            if elements > _MAX_TREE_ELEMENTS:
                raise ValueError("a part is far too long")
            builder.start(local(tag), {local(name): text for name, text in attributes.items()})

        scanner = Scanner(start, lambda tag: builder.end(local(tag)), builder.data)
        for chunk in self.chunks(part):
            scanner.feed(chunk)
        scanner.close()
        return builder.close()

    def links(self, part: str) -> dict[str, Link]:
        """The relationships of a part by id, or those of the package if `part` is empty."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        if listing not in self:
            return {}
        links = {}
        for element in self.tree(listing):
            target = element.get("Target", "").replace("\\", "/")
            links[element.get("Id", "")] = Link(
                element.get("Type", "").rpartition("/")[2].lower(),
                posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/"),
                element.get("TargetMode") == "External",
            )
        return links

    def find(self, links: dict[str, Link], kind: str) -> str | None:
        """The first part of a kind that is really there."""
        parts = (link.part for link in links.values() if link.kind == kind.lower())
        return next((part for part in parts if part in self), None)

    def _check_limits(self) -> None:
        if any(info.flag_bits & 1 for info in self._parts.values()):
            raise locked_with_password()
        sizes = {name: info.file_size for name, info in self._parts.items()}
        _check_xml_size(sum(n for name, n in sizes.items() if name.endswith((".xml", ".bin"))))
        check_workbook_size(sum(sizes.values()))


class Scanner:
    """Streams XML to three handlers, in bounded memory."""

    def __init__(
        self,
        start: Callable[[str, dict[str, str]], object],
        end: Callable[[str], object],
        text: Callable[[str], object],
    ) -> None:
        self._parser = parser = expat.ParserCreate()
        self._fed_bytes = 0
        parser.buffer_text = True
        parser.StartElementHandler = start
        parser.EndElementHandler = end
        parser.CharacterDataHandler = text
        parser.StartDoctypeDeclHandler = _refuse_doctype

    def feed(self, chunk: bytes) -> None:
        self._parser.Parse(chunk, False)
        self._fed_bytes += len(chunk)
        if self._fed_bytes - self._parser.CurrentByteIndex > _MAX_TAG_BYTES:
            raise ValueError("a tag never ends")

    def close(self) -> None:
        self._parser.Parse(b"", True)


def local(name: str) -> str:
    return name.rpartition(":")[2]


def locked_with_password() -> RefusedError:
    return RefusedError(
        "is protected by a password.",
        "Save a copy without one. In Excel: File > Info > Protect Workbook > Encrypt with "
        "Password, and clear the box.",
    )


def check_workbook_size(size_bytes: int) -> None:
    if size_bytes > MAX_WORKBOOK_BYTES:
        raise RefusedError(
            "holds more than 4 GB, which is the limit for a workbook.",
            "Keep the pictures in a folder, and type their file names in the image column.",
        )


def _check_xml_size(size_bytes: int) -> None:
    if size_bytes > MAX_XML_BYTES:
        raise RefusedError(
            "unpacks to more than 1 GB of XML, which is the limit.",
            "Copy the rows that hold cards into a new workbook.",
        )


def _key(part: str) -> str:
    return unquote(part).replace("\\", "/").lstrip("/").lower()


def _refuse_doctype(*declaration: object) -> None:
    # No spreadsheet program writes one, and its entities can swell without limit.
    raise ValueError("a part has a document type")
