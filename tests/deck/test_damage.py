"""A damaged deck.json or stare.toml gives findings or a clear refusal, and never a traceback."""

import json
import re

import pytest
from checks.making import document, json_deck
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from stare_tools import StareError, open_deck
from stare_tools.reports import ci, findings
from stare_tools.resources import resource

SCHEMA = Draft202012Validator(json.loads(resource("schemas", "deck.schema.json").read_bytes()))
RAW = re.compile(r"is not (of type|valid under|one of)|required property|Additional properties")
SOUND = document() | {
    "title": "Market",
    "language": "en",
    "board": {"finish": 30, "short_game": 15, "double_or_trouble": [4, 9]},
    "ignore": ["answer-giveaway"],
}
SETTINGS = {
    "paper": '"a4"',
    "card-size": '"large"',
    "layout": '"duplex-long"',
    "bleed": "3",
    "back-offset": "[0.5, -1]",
    "cards": '"1-2"',
    "marks": "true",
    "answers": "true",
    "theme": '"classic"',
}

KEYS = st.sampled_from(["id", "text", "size", "finish", "questions", "ignore", "0", "", "a/~"])
VALUES = st.recursive(
    st.sampled_from([None, True, False, 0, -1, 7, 2.5, 1e20, "", " ", "OC", "\0", "..", "x" * 2001])
    | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=4,
)


def slots(value):
    """Every place in a document, as its holder and its key."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


@st.composite
def edited_documents(draw):
    content = json.loads(json.dumps(SOUND))
    for _ in range(draw(st.integers(1, 3))):
        holder, key = draw(st.sampled_from(list(slots(content))))
        edit = draw(st.sampled_from(["replace", "replace", "delete", "add"]))
        if edit == "replace":
            holder[key] = draw(VALUES)
        elif edit == "delete":
            del holder[key]
        elif isinstance(holder, list):
            holder.append(draw(VALUES))
        else:
            holder[draw(KEYS)] = draw(VALUES)
    return content


@st.composite
def spliced(draw, data):
    start = draw(st.integers(0, len(data)))
    end = start + draw(st.sampled_from([0, 1, 5, 50, len(data)]))
    marks = st.sampled_from([b'"', b"\\", b"{", b"]", b",", b"\n", b"=", b"\0", b"\xff\xfe"])
    return data[:start] + draw(marks | st.binary(max_size=4)) + data[end:]


@pytest.fixture
def folder(tmp_path):
    return json_deck(tmp_path).parent


def passes(folder):
    try:
        report = open_deck(folder).check()
    except StareError as refusal:
        assert refusal.message.endswith((".", "?"))
        return False
    assert all(f.message and f.location.line for f in report.findings)
    for write in (findings.as_text, findings.as_json, ci.as_github, ci.as_sarif, ci.as_junit):
        assert not RAW.search(write(report).encode().decode())
    return report.valid


@settings(max_examples=200)
@given(edited_documents())
def test_a_deck_passes_only_if_the_schema_would_pass_it(folder, content):
    (folder / "deck.json").write_text(json.dumps(content, indent=1))
    assert not passes(folder) or SCHEMA.is_valid(content)


@settings(max_examples=150)
@given(spliced(json.dumps(SOUND, indent=1).encode()))
def test_damaged_bytes_pass_only_if_they_are_still_a_deck(folder, data):
    (folder / "deck.json").write_bytes(data)
    assert not passes(folder) or SCHEMA.is_valid(json.loads(data))


def toml(values):
    return "format = 1\n[print]\n" + "".join(f"{key} = {text}\n" for key, text in values.items())


@settings(max_examples=100)
@given(spliced(toml(SETTINGS).encode()))
def test_damaged_settings_are_used_or_refused_by_name(folder, data):
    (folder / "stare.toml").write_bytes(data)
    try:
        open_deck(folder)
    except StareError as refusal:
        assert "stare.toml" in refusal.message
    else:
        passes(folder)


@pytest.mark.parametrize("key", [*SETTINGS, "font"])
def test_any_value_of_a_setting_is_used_or_refused(stare, folder, key):
    odd = ["nan", "-inf", "1979-05-27", "[]", "[[1], {}]", "{a = 1}", '""', '"."', '"\\u0000"']
    for value in [*odd, "9" * 400, f'"{"x" * 300}"']:
        (folder / "stare.toml").write_text(toml({key: value}))
        result = stare("validate", folder)
        assert result.exit_code == 0 or (result.exit_code, result.stderr.count("Error:")) == (2, 1)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("format = 2", "Upgrade stare-tools"),
        ('format = "one"', "Use 1"),
        ('[print]\nfont = "C:\\Fonts\\a.ttf"', "with / in any path"),
        ("[print]\npapr = 'a4'", "Did you mean paper?"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("#" * (1 << 21), "limit of 1 MiB"),
    ],
    ids=lambda value: value[:20],
)
def test_settings_that_make_no_sense_are_refused_with_the_cause(stare, folder, text, words):
    (folder / "stare.toml").write_text(text)
    result = stare("validate", folder)
    assert result.exit_code == 2
    assert words in result.stderr
