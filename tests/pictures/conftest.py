import pytest
from PIL import Image

from stare_tools.pictures import PictureError, prepare


@pytest.fixture
def quarters():
    """Make a picture that is red, green, blue and yellow, in reading order."""

    def make(width=120, height=80):
        image = Image.new("RGB", (2, 2))
        image.putdata([(220, 30, 30), (30, 180, 60), (30, 60, 220), (240, 220, 40)])
        return image.resize((width, height), Image.Resampling.NEAREST)

    return make


@pytest.fixture
def ready():
    """Prepare one picture, which must be usable."""

    def one(path, box_px=(150, 100)):
        [result] = prepare([path], box_px)
        if isinstance(result, PictureError):
            raise result
        return result

    return one


@pytest.fixture
def printed(ready):
    """The pixels that one picture puts on a card."""

    def pixels(path, box_px=(150, 100)):
        prepared = ready(path, box_px)
        with Image.open(prepared.file) as image:
            assert (image.format, image.mode, image.size) == ("JPEG", "RGB", prepared.size_px)
            assert not {"progressive", "exif", "icc_profile"} & image.info.keys()
            return image.copy()

    return pixels


@pytest.fixture
def refusal():
    """What a designer is told about one unusable picture."""

    def told(path):
        [error] = prepare([path], (150, 100))
        assert isinstance(error, PictureError)
        assert path.name in error.message
        return str(error)

    return told
