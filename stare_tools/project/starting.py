"""A new deck project: a workbook with a few example cards, and what goes round it."""

import json
from contextlib import ExitStack
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit

from stare_tools.deck.model import Deck
from stare_tools.errors import StareError
from stare_tools.files import MAKER, claim, replacing
from stare_tools.project.importing import Relocation, stage_copies
from stare_tools.project.opening import BUILT_IN, open_deck
from stare_tools.project.options import SETTINGS_FILE, settings_text
from stare_tools.resources import resource
from stare_tools.sheets import is_untouched, write_workbook

EXAMPLE_CARDS = 4
_TITLES = {"en": "My deck", "es": "Mi baraja"}


def start_project(
    folder: str | Path, *, language: str = "en", size: int | None = None, force: bool = False
) -> list[Path]:
    """Write the project and return its files. Its size is that of its examples, unless given."""
    folder = Path(folder)
    name = BUILT_IN["starter-es" if language == "es" else "starter"]
    starter = open_deck(resource("decks", "starter", name))
    cards = starter.deck.cards[: min(EXAMPLE_CARDS, size or EXAMPLE_CARDS)]
    deck = Deck(cards, _TITLES[language], language, size or len(cards))
    pictures = {card.id: starter.picture(card) for card in cards}
    copies = {folder / card.image: pictures[card.id] for card in cards}
    ours = [t for t, file in copies.items() if t.is_file() and t.read_bytes() == file.read_bytes()]

    workbook = folder / "deck.xlsx"
    claim(workbook, force=force, is_ours=is_untouched)
    if not force and not workbook.exists() and (folder / "deck.json").exists():
        raise StareError(
            f"{folder} already holds a deck.json, which a new workbook would hide.",
            f"To edit that deck in Excel, run: stare export {folder} --to xlsx -o {workbook}",
        )
    # These are the designer's to edit, so one that is there already is left alone.
    texts = {path: text for path, text in _companions(folder, deck).items() if not path.exists()}
    with ExitStack() as drafts:
        stage_copies(Relocation(deck, copies), drafts, force=force, ours=ours)
        for path, text in texts.items():
            drafts.enter_context(replacing(path)).write_bytes(text.encode())
        write_workbook(deck, workbook, pictures=pictures)
    return [workbook, *copies, *texts]


def _companions(folder: Path, deck: Deck) -> dict[Path, str]:
    def template(name: str) -> str:
        return resource("templates", "project", name).read_text("utf-8")

    workflow = template("workflow.yml").replace("@REQUIREMENT@", json.dumps(_requirement()))
    workflow = workflow.replace("@DRAFT@", " --draft" if len(deck.cards) < deck.size else "")
    defaults = {"paper": "a4", "card_size": "large", "layout": "duplex-long"}
    return {
        folder / SETTINGS_FILE: settings_text(defaults),
        folder / "README.md": template(f"README.{deck.language}.md"),
        folder / ".gitignore": template("gitignore"),
        folder / ".github" / "workflows" / "deck.yml": workflow,
    }


def _requirement() -> str:
    """What pip must be told, on another machine, to install the toolkit that is running here."""
    installed = distribution(MAKER)
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    url = urlsplit(origin.get("url", ""))
    if "vcs_info" in origin and url.scheme == "https" and not url.username:
        return f"git+{url.geturl()}@{origin['vcs_info']['commit_id']}"
    return f"{MAKER}>={installed.version}"
