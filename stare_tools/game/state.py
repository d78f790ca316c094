"""A game at one moment."""

from typing import Literal, NamedTuple

from stare_tools.game.setup import Setup

Awaiting = Literal["opening_roll", "draw", "roll", "asker", "verdict"]


class Opening(NamedTuple):
    """A round of the opening roll: the seats still in it, and what they have rolled so far."""

    seats: tuple[int, ...]
    dice: tuple[int, ...] = ()


class Turn(NamedTuple):
    """The card in play, and how far the questions have got."""

    card: str
    opponents_choice: int
    asked: tuple[int, ...] = ()
    """The numbers already judged, in the order that they came up."""
    forgiven: bool = False
    """Whether the Second Chance is spent."""


class State(NamedTuple):
    """Frozen, like its parts: they are tuples because a game makes hundreds of them."""

    setup: Setup
    positions: tuple[int, ...]
    seat: int
    """Whose turn it is, or who rolls next in the opening, or who has won."""
    awaiting: Awaiting | None
    """The kind of action that comes next. None once the game is over."""
    turn: Turn | None = None
    number: int | None = None
    """The question being put, while its asker or verdict is awaited."""
    asker: int | None = None
    """Who is putting the Opponents' Choice, while its verdict is awaited."""
    opening: Opening | None = None

    @property
    def to_move(self) -> int | None:
        return self.seat if self.awaiting else None

    @property
    def winner(self) -> int | None:
        return None if self.awaiting else self.seat

    @property
    def reader(self) -> int:
        """The seat on the left, who holds the card, reads the questions and judges."""
        return (self.seat + 1) % len(self.positions)

    @property
    def opponents(self) -> tuple[int, ...]:
        """The other seats, in the order that they play next."""
        return (*range(self.seat + 1, len(self.positions)), *range(self.seat))

    @property
    def on_double_or_trouble(self) -> bool:
        """Whether the next answer is played for Double or Trouble (rulings 4 and 10)."""
        setup = self.setup
        return self.positions[self.seat] in setup.board.double_or_trouble and (
            setup.mode == "classic"
        )
