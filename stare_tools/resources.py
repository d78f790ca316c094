"""The schemas, templates and starter deck that ship with the toolkit."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the data inside the package; an editable install leaves it in the checkout.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent


def resource(*parts: str) -> Path:
    """The path of bundled data, such as `resource("schemas", "deck.schema.json")`."""
    return _ROOT.joinpath(*parts)
