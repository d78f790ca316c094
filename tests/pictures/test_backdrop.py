import pytest
from PIL import Image


def backdrop_of(prepared):
    with Image.open(prepared.backdrop) as image:
        assert (image.format, image.mode, image.size) == ("JPEG", "RGB", prepared.backdrop_px)
        return image.copy()


@pytest.mark.parametrize("size", [(300, 200), (200, 300), (900, 100), (1, 1), (2000, 1)])
def test_a_plain_picture_leaves_no_white_anywhere(tmp_path, ready, size):
    Image.new("RGB", size, "#c81e1e").save(tmp_path / "a.png")
    prepared = ready(tmp_path / "a.png")
    assert (prepared.edge_colour, prepared.backdrop_px) == ("#c81e1e", (96, 64))
    for extremes, level in zip(backdrop_of(prepared).getextrema(), (200, 30, 30), strict=True):
        assert extremes == pytest.approx((level, level), abs=3)


def test_the_bleed_continues_a_picture_that_fills_the_card(tmp_path, quarters, ready):
    picture = quarters(300, 200)
    picture.save(tmp_path / "a.png")
    behind = backdrop_of(ready(tmp_path / "a.png"))
    for x, y in [(0, 0), (95, 0), (0, 63), (95, 63), (43, 0), (52, 0), (0, 27), (0, 36)]:
        assert behind.getpixel((x, y)) == pytest.approx(picture.getpixel((x * 3, y * 3)), abs=12)


@pytest.mark.parametrize("size", [(200, 200), (600, 200)])
def test_bars_take_the_ground_and_not_the_subject(tmp_path, ready, size):
    picture = Image.new("RGB", size, "white")
    picture.paste("black", (20, 20, size[0] - 20, size[1] - 20))
    picture.save(tmp_path / "a.png")
    assert backdrop_of(ready(tmp_path / "a.png")).convert("L").getextrema()[0] > 250


def test_each_bar_leans_to_the_edge_beside_it(tmp_path, quarters, ready):
    quarters(100, 200).save(tmp_path / "a.png")
    behind = backdrop_of(ready(tmp_path / "a.png"))
    strongest = [
        max(range(3), key=behind.getpixel(at).__getitem__) for at in [(0, 0), (95, 0), (0, 63)]
    ]
    assert strongest == [0, 1, 2]
