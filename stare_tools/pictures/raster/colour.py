"""Any kind of pixel to 8-bit sRGB on white."""

import io
from functools import lru_cache
from typing import Any

from PIL import Image, ImageChops, ImageMath

from stare_tools.pictures.raster import declared

_BITS_PER_SAMPLE, _PHOTOMETRIC, _WHITE_IS_ZERO = 258, 262, 0
_PLAIN_MODES = ("RGB", "YCbCr", "L", "CMYK", "LAB")
_PROFILE_SPACES = {"RGB": b"RGB ", "L": b"GRAY", "CMYK": b"CMYK"}


def grey_range(image: Image.Image) -> tuple[float, float]:
    """The values of black and of white in a grey picture of more than 8 bits."""
    tags = getattr(image, "tag_v2", {})
    if image.mode.startswith("I;16"):
        white = 2.0 ** tags.get(_BITS_PER_SAMPLE, (16,))[0] - 1
        return (white, 0) if tags.get(_PHOTOMETRIC) == _WHITE_IS_ZERO else (0, white)
    if image.mode in ("I", "F"):
        # Nothing in the file says what white is, so take the smallest usual scale that fits.
        peak: Any = image.getextrema()[1]
        return 0, next((white for white in (1, 255, 65535) if peak <= white * 1.001), peak)
    return 0, 255


def is_flat(image: Image.Image) -> bool:
    """Whether `flatten` would leave the picture as it is."""
    return image.mode in _PLAIN_MODES and not image.has_transparency_data


def flatten(image: Image.Image, greys: tuple[float, float], keep_alpha: bool) -> Image.Image:
    """The picture with 8 bits a channel, and its transparency kept or laid on white."""
    if is_flat(image):
        return image
    if image.mode == "F" or image.mode.startswith("I"):
        return _eight_bit_grey(image, *greys)
    if image.has_transparency_data:
        mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
        layer = image.convert(mode + "A")
        if keep_alpha:
            return layer
        paper, alpha = Image.new(mode, image.size, "white"), layer.getchannel("A")
        # Many a photo is saved with alpha that it does not use, and blending is slow.
        paper.paste(layer, mask=None if alpha.getextrema() == (255, 255) else alpha)
        return paper
    return image.convert("L" if image.mode == "1" else "RGB")


def is_srgb(profile: bytes | declared.ColourSpace | None) -> bool:
    """Whether RGB pixels with this profile can be used as they are."""
    return not profile or (isinstance(profile, bytes) and _transform(profile, "RGB") is None)


def to_srgb(image: Image.Image, profile: bytes | declared.ColourSpace | None) -> Image.Image:
    """A flattened picture in sRGB, by its profile if it has one. YCbCr is left as it is."""
    if image.mode in ("LA", "RGBA"):
        opaque = to_srgb(image.convert(image.mode[:-1]), profile)
        return Image.merge("RGBA", (*opaque.split(), image.getchannel("A")))
    if isinstance(profile, declared.ColourSpace):
        return declared.to_srgb(image, profile)
    if profile and (transform := _transform(profile, image.mode)):
        converted: Image.Image = transform.apply(image)
        return converted
    return image if image.mode in ("RGB", "YCbCr") else image.convert("RGB")


def _eight_bit_grey(image: Image.Image, black: float, white: float) -> Image.Image:
    deep = image.convert("I") if image.mode.startswith("I;") else image
    scale = 255 / (white - black)
    grey = deep.convert("F").point(lambda value: value * scale + (0.5 - black * scale)).convert("L")
    if (clear := image.info.get("transparency")) is None:
        return grey
    holes = ImageMath.lambda_eval(lambda names: (names["deep"] == clear) * 255, deep=deep)
    return ImageChops.lighter(grey, holes.convert("L"))


@lru_cache(maxsize=16)
def _transform(profile: bytes, mode: str) -> Any:
    """The way to sRGB, or None if the profile changes nothing, is damaged or is for other inks."""
    from PIL import ImageCms

    if profile[16:20] != _PROFILE_SPACES.get(mode):
        return None
    try:
        transform = ImageCms.buildTransform(
            ImageCms.ImageCmsProfile(io.BytesIO(profile)),
            ImageCms.createProfile("sRGB"),
            mode,
            "RGB",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            # Threads share the transform, so it may not remember its last pixel.
            flags=ImageCms.Flags.BLACKPOINTCOMPENSATION | ImageCms.Flags.NOCACHE,
        )
    except (OSError, ImageCms.PyCMSError):
        return None
    if mode == "RGB":
        # sRGB goes by many names, so try it on a cube of colours.
        levels = range(0, 256, 51)
        cube = bytes(value for r in levels for g in levels for b in levels for value in (r, g, b))
        after = transform.apply(Image.frombytes("RGB", (len(cube) // 3, 1), cube)).tobytes()
        if all(abs(old - new) <= 2 for old, new in zip(cube, after, strict=True)):
            return None
    return transform
