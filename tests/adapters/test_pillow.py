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


def test_pixels_are_held_in_small_blocks_only_while_reading():
    def blocks_taken():
        before = Image.core.get_stats()["allocated_blocks"]
        Image.new("RGB", (1024, 1024))
        return Image.core.get_stats()["allocated_blocks"] - before

    with pillow.reading_up_to(600):
        assert blocks_taken() == 4
    assert blocks_taken() == 1


def test_the_settings_last_until_the_last_reader_leaves(monkeypatch):
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 100)
    filters, first, second = list(warnings.filters), ExitStack(), ExitStack()
    with first, second:
        first.enter_context(pillow.reading_up_to(600))
        second.enter_context(pillow.reading_up_to(600))
        first.close()
        assert Image.open(saved("PNG")).size == (30, 20)
        Image.Exif().load(b"Exif\0\0II*\0\x08\0\0\0\x09")
    assert (Image.MAX_IMAGE_PIXELS, warnings.filters) == (100, filters)
    with pytest.warns(UserWarning):
        Image.Exif().load(b"Exif\0\0II*\0\x08\0\0\0\x09")
