"""Every command that is measured, and what is done, unmeasured, before each."""

import math
import shutil
import subprocess
import sys
from pathlib import Path

from benchmarks.measuring import Figures, measure

_STARE = Path(sys.executable).with_name("stare")
_WORKLOAD = (sys.executable, "-m", "benchmarks.workload")
_REPOSITORY = Path(__file__).parents[1]
RELEASE = "cc64a9a"
PHOTO_PX, CARD_PX = 4000, 1260


class Bench:
    """`folder` keeps the workload between runs. `scratch` holds this run's cache and output.

    `release` is a checkout of the release, if there is one. `profile` is a CMYK colour profile.
    """

    def __init__(
        self, folder: Path, scratch: Path, fraction: float, release: Path | None, profile: Path
    ) -> None:
        self._folder, self._fraction = folder, fraction
        self._checkout, self.profile = release, profile
        self._cache, self._output = scratch / "cache", scratch / "output"

    def scaled(self, count: int) -> int:
        """A number of cards or games, which is smaller in a trial run."""
        return math.ceil(count * self._fraction)

    def deck(self, cards: int, width_px: int) -> Path:
        """The folder of a deck, which is made the first time that it is needed."""
        cards = self.scaled(cards)
        return self._made(f"{cards}-cards-{width_px}-px", "make", cards, width_px)

    def faulty_deck(self, cards: int) -> Path:
        cards = self.scaled(cards)
        return self._made(f"{cards}-faulty-cards", "make-faulty", cards)

    def converted_deck(self, jpegs: Path, kind: str) -> Path:
        """A copy of a deck, with its pictures in another of Pillow's formats."""
        return self._made(f"{jpegs.name}-{kind}", "convert", jpegs, kind)

    def edit(self, deck: Path) -> None:
        subprocess.run([*_WORKLOAD, "edit", deck], check=True)

    def read_through(self, deck: Path) -> Path:
        """Bring a deck's pictures into the system's memory, so that no rival waits for the disk."""
        for picture in (deck / "images").iterdir():
            picture.read_bytes()
        return deck

    def start_afresh(self) -> None:
        """Leave only the workload: no cache, and no earlier output."""
        for folder in (self._cache, self._output):
            shutil.rmtree(folder, ignore_errors=True)

    def stare(self, *arguments: object, output: Path | None = None, status: int = 0) -> Figures:
        return measure([_STARE, *arguments], output, status, STARE_CACHE_DIR=str(self._cache))

    def released_stare(self, *arguments: object, output: Path, status: int = 0) -> Figures:
        """The release's code, on the libraries that are installed now."""
        release = self._checkout or self._release_from_git()
        places = {"PYTHONPATH": str(release), "STARE_CACHE_DIR": str(self._cache / RELEASE)}
        return measure([_STARE, *arguments], output, status, **places)

    def stare_cards(self, deck: Path | str) -> Figures:
        folder = self.output_of("build-pdf")
        return self.stare("build-pdf", deck, "--only", "cards", "-o", folder, output=folder)

    def stare_import(self, deck: Path) -> Figures:
        folder = self.output_of("import")
        return self.stare("import", deck / "deck.xlsx", "-o", folder, output=folder)

    def stare_add(self, photos: Path) -> Figures:
        """Add a folder of photos to a new project."""
        folder = self.output_of("add")
        self.stare("init", folder)
        return self.stare("add", photos, "--deck", folder, output=folder / "deck.xlsx")

    def stare_export(self, target: str, *options: object) -> Figures:
        """Export the starter to a folder."""
        folder = self.output_of(target)
        export = ("export", *self._starter(), "--to", target, "-o", folder)
        return self.stare(*export, *options, output=folder)

    def released_export(self, target: str) -> Figures:
        """Export the whole starter, since the release cannot choose cards."""
        folder = self.output_of(f"{target}-by-release")
        return self.released_stare("export", "starter", "--to", target, "-o", folder, output=folder)

    def pdfium_loop(
        self, *options: object, bleed_mm: float = 0, board: bool = False, degrees: int = 0
    ) -> Figures:
        """Rasterise the starter's faces. Their PDF is built first, which also fills the cache."""
        pdfs, pngs = self.output_of("single"), self.output_of("pdfium")
        parts = ["poster", "cards"] if board else ["cards"]
        single = ("--layout", "single", "--no-marks", "--bleed", bleed_mm, "-o", pdfs)
        self.stare(
            "build-pdf", *self._starter(), *single, *options, *(f"--only={p}" for p in parts)
        )
        loop = [sys.executable, "-m", "benchmarks.peers.with_pdfium", pngs, degrees]
        return measure([*loop, *(pdfs / f"{part}.pdf" for part in parts)], pngs)

    def peer(self, name: str, deck: Path) -> Figures:
        pdf = self.output_of(name) / "cards.pdf"
        return measure([sys.executable, "-m", f"benchmarks.peers.{name}", deck, pdf], pdf)

    def python(self, *arguments: str) -> Figures:
        return measure([sys.executable, *arguments], None, STARE_CACHE_DIR=str(self._cache))

    def output_of(self, name: str) -> Path:
        (self._output / name).mkdir(parents=True, exist_ok=True)
        return self._output / name

    def _starter(self) -> tuple[str, ...]:
        return "starter", "--cards", f"1-{self.scaled(240)}"

    def _made(self, name: str, action: str, *arguments: object) -> Path:
        deck = self._folder / name
        if not (deck / "deck.xlsx").exists():
            print(f"Making {deck}", file=sys.stderr)
            subprocess.run([*_WORKLOAD, action, deck, *map(str, arguments)], check=True)
        return deck

    def _release_from_git(self) -> Path:
        """The release's files, which are unpacked the first time that they are needed."""
        release = self._folder / RELEASE
        if not release.exists():
            archive, draft = self.output_of("git") / "release.zip", self.output_of(RELEASE)
            subprocess.run(["git", "archive", RELEASE, "-o", archive], cwd=_REPOSITORY, check=True)
            shutil.unpack_archive(archive, draft)
            compileall = [sys.executable, "-m", "compileall", "-q", "stare_tools"]
            subprocess.run(compileall, cwd=draft, check=True)
            draft.rename(release)
        return release
