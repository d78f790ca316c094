"""Lists of cards, as `--cards` takes them and `diff` writes them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stare_tools import Card, StareError
from stare_tools.deck.selection import describe, select


def cards(ids):
    return [Card(name, "", ()) for name in ids]


DECK = cards(["001", "002", "003", "004", "007", "Bonus", "1-2", "a,b"])


@pytest.mark.parametrize(
    ("wanted", "ids"),
    [
        ("7", ["007"]),
        ("7, 2 - 3", ["002", "003", "007"]),
        ("4–99", ["004", "007"]),
        ("bonus,1,1", ["001", "Bonus"]),
        ("1-2", ["1-2"]),
        ('"a,b"', ["a,b"]),
    ],
)
def test_a_list_finds_its_cards_in_the_decks_order(wanted, ids):
    assert [card.id for card in select(DECK, wanted)] == ids


@pytest.mark.parametrize("wanted", ["5", "1,x", "", "8-9"])
def test_a_card_that_is_not_there_is_refused(wanted):
    with pytest.raises(StareError, match="has no card"):
        select(DECK, wanted)


def test_runs_are_described_as_ranges():
    assert describe(DECK, ["002", "003", "004", "007", "a,b"]) == '002-004,007,"a,b"'


IDS = st.sampled_from(["1", "2", "3", "4", "5", "03", "1-3", "2-4", "a", 'b"', "c,d", "e f"])


@given(st.lists(st.tuples(IDS, st.booleans()), min_size=1, unique_by=lambda pair: pair[0]))
def test_a_description_selects_just_what_it_describes(pairs):
    deck = cards(sorted(name for name, _ in pairs))
    wanted = sorted(name for name, is_wanted in pairs if is_wanted) or [deck[0].id]
    assert [card.id for card in select(deck, describe(deck, wanted))] == wanted
