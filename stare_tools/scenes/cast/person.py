"""A person who can be drawn in any pose."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from stare_tools.scenes import kit as k

_NOUNS = {
    (False, False): k.noun("a man/men", "el hombre", "person"),
    (False, True): k.noun("a woman/women", "la mujer", "person"),
    (True, False): k.noun("a boy", "el niño", "person child"),
    (True, True): k.noun("a girl", "la niña", "person child"),
}
_T_SHIRT = k.noun("a T-shirt", "la camiseta", "clothes top")


@dataclass(frozen=True)
class Person:
    role: str | None
    age: str
    female: bool
    skin: str
    top: str

    @property
    def height(self) -> float:
        return 310 if self.age == "child" else 440

    def draw(
        self,
        pose: str = "stand",
        mood: str = "happy",
        *,
        gaze: k.Point = (1, 0),
        lean: float = 0,
        hand: k.Point | None = None,
        other_hand: k.Point | None = None,
        holds: k.Art | None = None,
        other_holds: k.Art | None = None,
        hat: bool = True,
    ) -> k.Art:
        """Standing on the origin and facing right, with each hand reaching for its target."""
        tall = self.height
        hand = hand or (115, -tall * 0.55)
        other_hand = other_hand or (-70, -tall * 0.38)
        shirt = k.rect(-48, 112 - tall, 96, tall * 0.65 - 112, self.top, 20)
        return k.tracked(
            k.Thing(_NOUNS[self.age == "child", self.female], faces=True, pose=pose, mood=mood),
            k.both(k.tube(f"M22 {-tall * 0.4}V-14", k.NAVY, 28)),
            k.thing(_T_SHIRT, shirt, colour=self.top).linked("worn"),
            [
                (
                    k.tube(f"M{side * 44} {132 - tall}L{x} {y}", self.skin, 20),
                    held and held.pinned("grip", x, y).linked("held"),
                    k.circle(x, y, 15, self.skin),
                )
                for side, (x, y), held in ((1, hand, holds), (-1, other_hand, other_holds))
            ],
            k.circle(0, 58 - tall, 58, self.skin),
            [k.dot(x + gaze[0] * 4, 55 - tall + gaze[1] * 4, 6) for x in (-6, 30)],
            k.anchor("head", 0, -tall),
            k.anchor("eyes", 12, 55 - tall),
            k.anchor("mouth", 14, 88 - tall),
            k.anchor("neck", 0, 116 - tall),
            k.anchor("hips", 0, -tall * 0.36),
            k.anchor("hand", *hand),
            k.anchor("other hand", *other_hand),
        ).turned(lean)


def audition(rng: random.Random, role: str | None, age: str, others: Sequence[Person]) -> Person:
    """Someone who looks unlike the `others`. Skin, build and face owe nothing to the role."""
    return Person(
        role,
        age or rng.choice(("adult", "elder") if role else ("child", "child", "adult", "elder")),
        rng.random() < 0.5,
        rng.choice(("#fbd3b4", "#d6996a", "#ad7048", "#7a4a32")),
        rng.choice([c for c in k.BRIGHT if all(o.top != c for o in others)] or k.BRIGHT),
    )
