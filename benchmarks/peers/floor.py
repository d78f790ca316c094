"""The least that resampling can cost: draft decode, resize and encode, then the bare script."""

import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image

from benchmarks.peers import bare
from benchmarks.peers.sheets import CARD_PX, Card, read_cards


def _shrunk(card: Card, folder: str) -> Card:
    small = f"{folder}/{card.id}.jpg"
    with Image.open(card.image) as photo:
        scale = min(CARD_PX[0] / photo.width, CARD_PX[1] / photo.height)
        size_px = (round(photo.width * scale), round(photo.height * scale))
        photo.draft("RGB", size_px)
        photo.resize(size_px, Image.Resampling.BILINEAR).save(small, quality=85)
    return card._replace(image=small)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        cards = pool.map(lambda card: _shrunk(card, folder), read_cards(Path(sys.argv[1])))
        bare.build(list(cards), sys.argv[2])
