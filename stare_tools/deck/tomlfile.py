"""Reading the TOML files that lie beside a deck: its theme and its print settings."""

import json
import tomllib
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from stare_tools.errors import StareError
from stare_tools.files import reading
from stare_tools.findings import quote


def read_toml(path: Path, newest_format: int) -> dict[str, Any]:
    """The tables in a file, less its `format`, which may be left out but may not be newer."""
    with reading(path):
        data = path.read_bytes()
    try:
        tables = tomllib.loads(data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        raise StareError(f"{path} is not UTF-8 text.", "Save it as UTF-8.") from error
    except (ValueError, RecursionError) as error:
        raise StareError(f"{path} is not valid TOML: {error}.") from error
    version = tables.pop("format", newest_format)
    if version not in range(1, newest_format + 1):
        raise StareError(
            f"{path} is in format {version}, and this stare-tools reads up to {newest_format}.",
            "Upgrade stare-tools to open it.",
        )
    return tables


def unknown_key(path: Path, key: str, known: Iterable[str]) -> StareError:
    nearest = get_close_matches(key, list(known), n=1)
    hint = f"Did you mean {nearest[0]}?" if nearest else f"It may have: {', '.join(known)}."
    return StareError(f"{path} has a setting {quote(key)} that means nothing there.", hint)
