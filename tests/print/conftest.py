from functools import cache

import pytest
from print.workshop import make_deck

from stare_tools import open_deck
from stare_tools.layout.theme import load_theme


@pytest.fixture(autouse=True)
def cache_dir(tmp_path_factory, monkeypatch):
    """One cache for all these tests, so that a shared deck's pictures are prepared once."""
    folder = tmp_path_factory.getbasetemp() / "print-cache"
    monkeypatch.setenv("STARE_CACHE_DIR", str(folder))
    return folder


@pytest.fixture(scope="session")
def deck_of(tmp_path_factory):
    """The folder of a deck of so many marked cards. Tests share it, and must not change it."""
    return cache(lambda count: make_deck(tmp_path_factory.mktemp("deck"), count))


@pytest.fixture(scope="session")
def project_of(deck_of):
    return cache(lambda count, **options: open_deck(deck_of(count), **options))


@pytest.fixture(scope="session")
def theme():
    return load_theme()


@pytest.fixture(scope="session", params=["en", "es"])
def each_language(request):
    return load_theme(None, request.param)
