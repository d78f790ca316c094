import io
import random
import struct
import sys
import threading
import time
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageCms, ImageOps, ImageStat

from stare_tools.pictures import (
    PictureError,
    Prepared,
    open_picture,
    prepare,
    thumbnail,
)
from stare_tools.pictures.raster import decoding

SUFFIXES = {
    "JPEG": ".jpg",
    "PNG": ".png",
    "WEBP": ".webp",
    "TIFF": ".tif",
    "GIF": ".gif",
    "AVIF": ".avif",
    "BMP": ".bmp",
}


def colour(*levels, within=4):
    return pytest.approx(levels, abs=within)


def difference(one, other):
    assert one.size == other.size
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def noise(width=96, height=64):
    return Image.frombytes("RGB", (width, height), random.Random(1).randbytes(width * height * 3))


def encoded(image, kind, **options):
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()


def exif(orientation):
    tags = Image.Exif()
    tags[0x0112] = orientation
    return tags


@pytest.mark.parametrize("kind", SUFFIXES)
def test_every_format_is_read_whatever_its_name(tmp_path, quarters, ready, printed, kind):
    path = tmp_path / "picture.dat"
    quarters(300, 200).save(path, kind)
    prepared = ready(path)
    assert (prepared.width_px, prepared.height_px, prepared.suffix) == (300, 200, SUFFIXES[kind])
    assert (prepared.kind, prepared.vector) == ("jpeg", False)
    assert difference(printed(path), quarters(150, 100)) < 6


@pytest.mark.parametrize(
    ("size", "fitted"),
    [
        ((400, 300), (133, 100)),
        ((301, 903), (33, 100)),
        ((3000, 2), (150, 1)),
        ((60, 30), (60, 30)),
        ((1, 1), (1, 1)),
    ],
)
@pytest.mark.parametrize("name", ["a.jpg", "a.png"])
def test_pictures_are_fitted_and_never_enlarged(tmp_path, printed, name, size, fitted):
    Image.new("RGB", size, "teal").save(tmp_path / name)
    assert printed(tmp_path / name).size == fitted


@pytest.mark.parametrize("name", ["a.jpg", "a.png"])
def test_the_very_corners_are_kept(tmp_path, printed, name):
    image = Image.new("L", (1501, 1003), "white")
    for x in (0, 1481):
        for y in (0, 983):
            image.paste(0, (x, y, x + 20, y + 20))
    image.save(tmp_path / name)
    card = printed(tmp_path / name).convert("L")
    assert all(card.getpixel((x, y)) < 60 for x in (0, 149) for y in (0, 99))
    assert all(card.getpixel((x, y)) > 200 for x in (3, 146) for y in (3, 96))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP", "AVIF"])
def test_all_eight_orientations_come_out_alike(tmp_path, quarters, ready, printed, kind):
    turn = Image.Transpose
    stored = {
        2: turn.FLIP_LEFT_RIGHT,
        3: turn.ROTATE_180,
        4: turn.FLIP_TOP_BOTTOM,
        5: turn.TRANSPOSE,
        6: turn.ROTATE_90,
        7: turn.TRANSVERSE,
        8: turn.ROTATE_270,
    }
    for orientation in range(1, 9):
        image = quarters(300, 200)
        image = image.transpose(stored[orientation]) if orientation > 1 else image
        path = tmp_path / f"{orientation}.dat"
        image.save(path, kind, exif=exif(orientation).tobytes(), speed=10)
        assert (ready(path).width_px, ready(path).height_px) == (300, 200), orientation
        assert difference(printed(path), quarters(150, 100)) < 6, orientation
        assert difference(open_picture(path), quarters(300, 200)) < 6, orientation


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("tags", [b"Exif\0\0MM\0*\xff\xff\xff\xff", b"Exif\0\0junk", exif(77)])
def test_damaged_exif_is_passed_over(tmp_path, quarters, printed, tags):
    quarters().save(tmp_path / "a.jpg", exif=tags)
    assert difference(printed(tmp_path / "a.jpg"), quarters()) < 6


@pytest.mark.parametrize("width", [120, 900])
@pytest.mark.parametrize(
    ("mode", "name"),
    [
        ("RGBA", "a.png"),
        ("RGBA", "a.webp"),
        ("RGBA", "a.tif"),
        ("LA", "a.png"),
        ("P", "a.png"),
        ("P", "a.gif"),
        ("RGB", "a.png"),
        ("L", "a.png"),
        ("I;16", "a.png"),
    ],
)
def test_transparency_lies_on_white(tmp_path, printed, mode, name, width):
    dark = {"RGBA": (9, 9, 9, 255), "LA": (9, 255), "P": 1, "RGB": (9, 9, 9), "L": 9, "I;16": 2313}
    image = Image.new(mode, (width, width // 2))
    image.paste(Image.new(mode, (width // 2, width // 2), dark[mode]))
    if mode == "P":
        image.putpalette([0, 0, 0, 9, 9, 9])
    clear = {} if mode.endswith("A") else {"transparency": (0, 0, 0) if mode == "RGB" else 0}
    image.save(tmp_path / name, **clear)
    card = printed(tmp_path / name)
    assert card.getpixel((10, 10)) == colour(9, 9, 9)
    assert card.getpixel((110, 10)) == colour(255, 255, 255)


@pytest.mark.parametrize("mode", ["RGBA", "LA"])
def test_alpha_that_is_not_used_changes_no_pixel(tmp_path, mode):
    noise(90, 60).convert(mode).save(tmp_path / "with.png")
    noise(90, 60).convert(mode[:-1]).save(tmp_path / "without.png")
    for box_px in (None, (30, 20)):
        pictures = [open_picture(tmp_path / name, box_px) for name in ("with.png", "without.png")]
        assert pictures[0].tobytes() == pictures[1].tobytes()


def test_one_clear_pixel_in_an_opaque_picture_is_white(tmp_path):
    image = Image.new("RGBA", (20, 20), "black")
    image.putpixel((19, 19), (0, 0, 0, 0))
    image.save(tmp_path / "a.png")
    assert open_picture(tmp_path / "a.png").getpixel((19, 19)) == (255, 255, 255)


def test_half_transparency_is_blended(tmp_path, printed):
    Image.new("RGBA", (20, 20), (255, 0, 0, 128)).save(tmp_path / "a.png")
    assert printed(tmp_path / "a.png").getpixel((5, 5)) == colour(255, 127, 127)


@pytest.mark.parametrize(
    ("mode", "code", "white", "name"),
    [
        ("I;16", "<256H", 65535, "a.png"),
        ("I;16", "<256H", 65535, "a.tif"),
        ("I;16B", ">256H", 65535, "a.tif"),
        ("I", "256i", 65535, "a.tif"),
        ("F", "256f", 1.0, "a.tif"),
    ],
)
def test_deep_greys_are_scaled_not_clipped(tmp_path, printed, mode, code, white, name):
    ramp = struct.pack(code, *(type(white)(white * step / 255) for step in range(256)))
    Image.frombytes(mode, (256, 8), ramp * 8).save(tmp_path / name)
    card = printed(tmp_path / name, (256, 256))
    assert tuple(card.getpixel((x, 4))[0] for x in (0, 64, 128, 255)) == colour(0, 64, 128, 255)
    assert printed(tmp_path / name, (32, 32)).getpixel((16, 0)) == colour(131, 131, 131)


@pytest.mark.parametrize("name", ["a.jpg", "a.tif"])
def test_cmyk_is_not_inverted(tmp_path, printed, name):
    Image.new("CMYK", (400, 400), (0, 255, 255, 0)).save(tmp_path / name)
    assert printed(tmp_path / name).getpixel((5, 5)) == colour(255, 0, 0)


def test_lab_and_one_bit_tiffs(tmp_path, printed):
    Image.new("RGB", (600, 600), (200, 40, 40)).convert("LAB").save(tmp_path / "lab.tif")
    assert printed(tmp_path / "lab.tif").getpixel((5, 5)) == colour(200, 40, 40)
    Image.new("L", (600, 600), 128).convert("1").save(tmp_path / "dots.tif")
    assert printed(tmp_path / "dots.tif").getpixel((50, 50)) == colour(128, 128, 128, within=20)


def srgb_profile():
    return ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def icc_profile(kind, space, connection, tags):
    """A version 2 ICC profile holding these tags."""
    table, body = struct.pack(">I", len(tags)), b""
    for name, data in tags.items():
        table += struct.pack(">4sII", name, 132 + 12 * len(tags) + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    size = 128 + len(table) + len(body)
    header = struct.pack(">I4xI4s4s4s12x4s", size, 0x02100000, kind, space, connection, b"acsp")
    return (header + bytes(28) + srgb_profile()[68:80]).ljust(128, b"\0") + table + body


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp", "a.tif", "a.avif"])
def test_an_rgb_profile_is_applied(tmp_path, printed, name):
    swapped = srgb_profile().replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ")
    swapped = swapped.replace(b"????", b"bXYZ")
    Image.new("RGB", (60, 40), (200, 90, 20)).save(tmp_path / name, icc_profile=swapped)
    assert printed(tmp_path / name).getpixel((5, 5)) == colour(20, 90, 200, within=6)


def test_a_grey_profile_is_applied(tmp_path, printed):
    linear = icc_profile(b"mntr", b"GRAY", b"XYZ ", {b"kTRC": b"curv" + bytes(8)})
    Image.new("L", (60, 40), 128).save(tmp_path / "a.png", icc_profile=linear)
    assert printed(tmp_path / "a.png").getpixel((5, 5)) == colour(188, 188, 188)


def test_a_cmyk_profile_is_applied(tmp_path, printed):
    # A press on which cyan ink prints as mid-grey, and any other ink as black.
    lightness = [255, *[0] * 7, 137, *[0] * 7]
    table = b"mft1" + bytes(4) + bytes([4, 3, 2, 0])
    table += struct.pack(">9i", 65536, 0, 0, 0, 65536, 0, 0, 0, 65536) + bytes(range(256)) * 4
    table += b"".join(bytes([level, 128, 128]) for level in lightness) + bytes(range(256)) * 3
    press = icc_profile(b"prtr", b"CMYK", b"Lab ", {b"A2B0": table, b"A2B1": table})
    Image.new("CMYK", (60, 40), (255, 0, 0, 0)).save(tmp_path / "a.jpg", icc_profile=press)
    assert printed(tmp_path / "a.jpg").getpixel((5, 5)) == colour(128, 128, 128)


@pytest.mark.parametrize("profile", [b"junk", srgb_profile()[:200]], ids=["junk", "short"])
def test_a_damaged_profile_is_passed_over(tmp_path, printed, profile):
    Image.new("RGB", (60, 40), (200, 90, 20)).save(tmp_path / "a.png", icc_profile=profile)
    assert printed(tmp_path / "a.png").getpixel((5, 5)) == colour(200, 90, 20)


@pytest.mark.parametrize("kind", ["GIF", "MPO", "TIFF", "WEBP"])
def test_the_first_frame_is_used(tmp_path, printed, kind):
    red, blue = (Image.new("RGB", (60, 40), name) for name in ("red", "blue"))
    red.save(tmp_path / "a", kind, save_all=True, append_images=[blue])
    assert printed(tmp_path / "a").getpixel((5, 5)) == colour(255, 0, 0)


def test_a_card_size_jpeg_is_not_encoded_again(tmp_path, ready):
    plain = encoded(noise(), "JPEG")
    tags = exif(1)
    tags[0x010F] = "My camera"
    noise().save(tmp_path / "a.jpg", exif=tags, icc_profile=srgb_profile(), comment="At home")
    assert ready(tmp_path / "a.jpg").file.read_bytes() == plain


@pytest.mark.parametrize(
    ("mode", "options"), [("L", {}), ("RGB", {"progressive": True}), ("RGB", {"keep_rgb": True})]
)
def test_other_small_jpegs_are_made_plain(tmp_path, quarters, printed, mode, options):
    image = quarters().convert(mode)
    image.save(tmp_path / "a.jpg", **options)
    assert difference(printed(tmp_path / "a.jpg"), image.convert("RGB")) < 6


def test_heic_is_read_with_the_extra(tmp_path, quarters, ready, printed):
    heif = pytest.importorskip("pillow_heif")
    sideways = quarters().transpose(Image.Transpose.ROTATE_90)
    heif.from_pillow(sideways).save(tmp_path / "phone.jpg", exif=exif(6).tobytes())
    assert ready(tmp_path / "phone.jpg").suffix == ".heic"
    assert difference(printed(tmp_path / "phone.jpg"), quarters()) < 6


def test_heic_is_named_without_the_extra(tmp_path, monkeypatch, refusal):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    (tmp_path / "phone.jpg").write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(99))
    assert "is a HEIC photo" in refusal(tmp_path / "phone.jpg")
    assert "stare-tools[heic]" in refusal(tmp_path / "phone.jpg")


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("share", [0.01, 0.5, 0.95])
@pytest.mark.parametrize("kind", SUFFIXES)
def test_a_cut_off_file_is_refused(tmp_path, refusal, kind, share):
    data = encoded(noise(), kind, speed=10)
    (tmp_path / "a").write_bytes(data[: int(len(data) * share)])
    assert "cut off or damaged" in refusal(tmp_path / "a")


@pytest.mark.parametrize("mode", ["RGB", "L", "CMYK"])
@pytest.mark.parametrize("ending", [bytes(90_000), b"\xff\xd9"], ids=["zeros", "end marker"])
@pytest.mark.parametrize("size", [(320, 200), (150, 100)], ids=["resampled", "card size"])
def test_a_cut_off_jpeg_that_still_decodes_is_refused(tmp_path, refusal, size, mode, ending):
    data = encoded(noise(*size).convert(mode), "JPEG")
    (tmp_path / "a.jpg").write_bytes(data[: len(data) // 2] + ending)
    assert "cut off" in refusal(tmp_path / "a.jpg")


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_rows": 1}])
def test_a_whole_jpeg_may_be_grey_and_have_a_trailer(tmp_path, printed, options):
    data = encoded(Image.new("RGB", (320, 200), (128, 128, 128)), "JPEG", **options)
    (tmp_path / "a.jpg").write_bytes(data + b"a phone's video clip")
    assert printed(tmp_path / "a.jpg").getpixel((149, 90)) == colour(128, 128, 128)


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (b"", "an empty file"),
        (b"%PDF-1.7\n", "a PDF document"),
        (b"8BPS\0\x01", "a Photoshop document"),
        (b"%!PS-Adobe-3.0 EPSF-3.0", "PostScript"),
        (b"\n<!DOCTYPE html><html><body><svg></svg>", "a web page"),
        (b"<!-- saved --><html>", "a web page"),
        (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        (b"PK\x03\x04....word/document.xml", "a word-processor document"),
        (b"PK\x03\x04....a.jpg", "a ZIP archive"),
        (b"\0\0\0\x14ftypqt  \0\0\0\0", "a video"),
        (b"II*\0\x10\0\0\0CR\x02\0", "raw file"),
        (b"\x01\0\0\0" + bytes(36) + b" EMF", "metafile"),
        ("BMW, café\r\n".encode("utf-16"), "a text file"),
        (b"<?xml version='1.0'?><Error>Access denied</Error>", "a text file"),
        (bytes(500), "not a picture of any kind"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_named_for_what_they_are(tmp_path, refusal, content, told):
    (tmp_path / "cat.jpg").write_bytes(content)
    assert told in refusal(tmp_path / "cat.jpg")


def test_missing_files_and_folders(tmp_path, refusal):
    assert "no such file" in refusal(tmp_path / "gone.jpg")
    assert "is a folder" in refusal(tmp_path)
    with pytest.raises(PictureError, match="no such file"):
        open_picture(tmp_path / "gone.jpg")


def png_claiming(width, height):
    data = encoded(Image.new("1", (8, 8)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize("size", [(20_000, 12_501), (900_000, 900_000)])
def test_the_limit_is_named(tmp_path, refusal, size):
    (tmp_path / "a.png").write_bytes(png_claiming(*size))
    assert "limit of 250 megapixels" in refusal(tmp_path / "a.png")


def test_a_picture_at_the_limit_is_read(tmp_path, ready):
    # Flat grey takes six bits a block, so the huge file can be written without its pixels.
    data = encoded(Image.new("L", (32, 8), 128), "JPEG")
    frame = data.index(b"\xff\xc0") + 5
    head = data[:frame] + struct.pack(">HH", 12_500, 20_000) + data[frame + 4 : -5]
    (tmp_path / "a.jpg").write_bytes(head + data[-5:-2] * (2500 * 1563 // 4) + data[-2:])
    assert ready(tmp_path / "a.jpg").size_px == (150, 94)


@pytest.mark.parametrize(("allowance", "together"), [(1000, 1), (120 * 80 * 4 * 2, 2)])
def test_large_pictures_wait_their_turn(tmp_path, monkeypatch, allowance, together):
    paths = [tmp_path / f"{n}.png" for n in range(6)]
    for n, path in enumerate(paths):
        Image.new("RGB", (120, 80), (n, 0, 0)).save(path)
    shrink, busy, counts = decoding._shrink, set(), []

    def watched(*arguments):
        busy.add(threading.get_ident())
        counts.append(len(busy))
        time.sleep(0.02)
        busy.remove(threading.get_ident())
        return shrink(*arguments)

    monkeypatch.setattr(decoding, "_shrink", watched)
    monkeypatch.setattr(decoding, "_memory", decoding._MemoryBudget(allowance))
    monkeypatch.setattr("stare_tools.system.workers.cores", lambda: 6)
    assert all(isinstance(result, Prepared) for result in prepare(paths, (60, 40)))
    assert max(counts) <= together


def test_no_thread_that_decoded_a_huge_picture_lives_on(tmp_path, monkeypatch):
    Image.new("RGB", (120, 80)).save(tmp_path / "a.png")
    shrink, threads = decoding._shrink, []

    def watched(*arguments):
        threads.append(threading.current_thread())
        return shrink(*arguments)

    monkeypatch.setattr(decoding, "_shrink", watched)
    monkeypatch.setattr(decoding, "_memory", decoding._MemoryBudget(1000))
    assert open_picture(tmp_path / "a.png", (60, 40)).size == (60, 40)
    assert [thread.is_alive() for thread in threads] == [False]


def test_results_keep_their_order_and_progress_is_told(tmp_path, quarters):
    quarters().save(tmp_path / "a.png")
    quarters().save(tmp_path / "copy.png")
    quarters(90, 60).save(tmp_path / "b.png")
    told = []
    paths = [tmp_path / name for name in ("a.png", "gone.png", "b.png", "a.png", "copy.png")]
    a, gone, b, again, copy = prepare(paths, (150, 100), progress=lambda *step: told.append(step))
    assert isinstance(gone, PictureError)
    assert a == again == copy
    assert b.digest != a.digest
    assert told == [(done, 4) for done in range(5)]


def test_thumbnails(tmp_path, quarters):
    quarters(600, 400).save(tmp_path / "a.jpg")
    data = thumbnail(tmp_path / "a.jpg", (90, 90))
    assert difference(Image.open(io.BytesIO(data), formats=["JPEG"]), quarters(90, 60)) < 6
    assert open_picture(tmp_path / "a.jpg", (90, 90)).mode == "RGB"


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("kind", SUFFIXES)
def test_damage_never_gives_a_traceback(tmp_path, kind):
    whole = encoded(noise(16, 16), kind)

    @given(
        st.dictionaries(st.integers(0, min(len(whole), 400) - 1), st.integers(0, 255), max_size=4)
    )
    def check(changes):
        (tmp_path / "a").write_bytes(bytes(changes.get(at, old) for at, old in enumerate(whole)))
        [result] = prepare([tmp_path / "a"], (30, 20))
        assert isinstance(result, PictureError) or result.file.read_bytes()[:2] == b"\xff\xd8"

    check()


def test_real_photos(shared, printed):
    folder = shared / "samples" / "public"
    upright = printed(folder / "Portrait_1.jpg")
    for orientation in (2, 6, 8):
        assert difference(printed(folder / f"Portrait_{orientation}.jpg"), upright) < 4


@pytest.mark.parametrize("width", [200, 330, 400, 480, 570, 700, 1000])
def test_detail_is_sharper_than_by_draft_and_bilinear_and_colour_nearly_as_true(
    tmp_path, printed, width
):
    """Fine fringes of pure colour are the worst case for the short cuts that a JPEG takes."""
    scene = Image.effect_mandelbrot((width, width * 2 // 3), (-0.9, 0.05, -0.6, 0.25), 60)
    ImageOps.colorize(scene, "navy", "yellow", "red").save(tmp_path / "a.jpg", quality=95)
    with Image.open(tmp_path / "a.jpg") as photo:
        best = photo.resize((150, 100), Image.Resampling.LANCZOS)
    with Image.open(tmp_path / "a.jpg") as photo:
        photo.draft("RGB", best.size)
        photo.resize(best.size, Image.Resampling.BILINEAR).save(tmp_path / "b.jpg", quality=85)

    def loss(image, mode):
        difference = ImageChops.difference(image.convert(mode), best.convert(mode))
        return sum(ImageStat.Stat(difference).rms)

    ours = printed(tmp_path / "a.jpg")
    with Image.open(tmp_path / "b.jpg") as plain:
        assert loss(ours, "L") < loss(plain, "L")
        assert loss(ours, "RGB") < 1.1 * loss(plain, "RGB")
