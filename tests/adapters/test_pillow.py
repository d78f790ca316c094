"""Each thing that the adapter asks of Pillow's internals and settings."""

import io
import warnings
from contextlib import ExitStack

import pytest
from PIL import Image

from stare_tools.adapters import pillow
from stare_tools.pictures import open_picture


def saved(format_name, **options):
    file = io.BytesIO()
    Image.new("RGB", (30, 20), "white").save(file, format_name, **options)
    file.seek(0)
    return file


@pytest.mark.parametrize("name", ["JPEG", "PNG", "GIF", "BMP", "TIFF", "WebP", "AVIF"])
def test_a_picture_is_opened_by_name_and_freed_with_its_file_left_open(name):
    file = saved(name)
    assert hasattr(Image.open(saved(name)), "decodermaxblock")
    image = pillow.open_as(file, name)
    assert image.convert("L").getpixel((29, 19)) > 250
    pillow.free_pixels(image)
    assert not file.closed
    with pytest.raises(ValueError, match="closed image"):
        image.im.getpixel((0, 0))


@pytest.mark.parametrize(("keep_rgb", "ids"), [(False, b"\1\2\3"), (True, b"RGB")])
def test_a_jpeg_gives_the_ids_of_its_channels(keep_rgb, ids):
    assert pillow.channel_ids(pillow.open_as(saved("JPEG", keep_rgb=keep_rgb), "JPEG")) == ids


def test_a_picture_past_pillows_own_limit_is_read_and_the_limit_is_put_back(tmp_path, monkeypatch):
    (tmp_path / "a.tif").write_bytes(saved("TIFF").read())
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 100)
    assert open_picture(tmp_path / "a.tif").size == (30, 20)
    assert Image.MAX_IMAGE_PIXELS == 100


def test_memory_is_used_again_and_given_back_afterwards():
    def new_blocks():
        before = Image.core.get_stats()["allocated_blocks"]
        Image.new("RGB", (512, 512)).close()
        return Image.core.get_stats()["allocated_blocks"] - before

    with pillow.reusing_memory():
        assert [new_blocks(), new_blocks()] == [4, 0]
    assert [new_blocks(), new_blocks()] == [1, 1]


def test_memory_that_is_used_again_shows_nothing_of_the_last_picture():
    with pillow.reusing_memory():
        Image.new("RGB", (512, 512), "red").close()
        undecoded = pillow.open_as(saved("PNG"), "PNG")
        undecoded.load_prepare()
        assert undecoded.im.getbbox() is None


def test_the_settings_are_put_back_after_an_error():
    limit = Image.MAX_IMAGE_PIXELS
    with pytest.raises(OSError), pillow.tolerating(2 * limit), pillow.reusing_memory():
        raise OSError
    assert (Image.MAX_IMAGE_PIXELS, Image.core.get_blocks_max()) == (limit, 0)


def test_the_settings_last_until_the_last_reader_leaves(monkeypatch):
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 100)
    filters, first, second = list(warnings.filters), ExitStack(), ExitStack()
    with first, second:
        first.enter_context(pillow.tolerating(600))
        second.enter_context(pillow.tolerating(600))
        first.close()
        assert Image.open(saved("PNG")).size == (30, 20)
        Image.Exif().load(b"Exif\0\0II*\0\x08\0\0\0\x09")
    assert (Image.MAX_IMAGE_PIXELS, warnings.filters) == (100, filters)
    with pytest.warns(UserWarning):
        Image.Exif().load(b"Exif\0\0II*\0\x08\0\0\0\x09")
