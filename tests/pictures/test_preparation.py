import errno
import hashlib
import os
import shutil
import time

import pytest
from PIL import Image
from system.caching import fail_writes, files_in, never, python, writing

from stare_tools.errors import StareError
from stare_tools.pictures import preparation, prepare, rendition, thumbnail
from stare_tools.system import cache

BOX = (150, 100)


@pytest.fixture(autouse=True)
def trust_young_files(monkeypatch):
    """Otherwise every picture made here would be hashed each time, and no short cut be tested."""
    monkeypatch.setattr(preparation, "_SETTLED_AFTER_S", -1)


@pytest.fixture
def photo(tmp_path, quarters):
    quarters(600, 400).save(tmp_path / "photo.jpg")
    return tmp_path / "photo.jpg"


def contents(prepared):
    return prepared.file.read_bytes(), prepared.backdrop.read_bytes(), prepared.edge_colour


def test_a_known_picture_is_neither_decoded_nor_hashed(photo, ready, monkeypatch):
    first, small = ready(photo), thumbnail(photo, (30, 30))
    monkeypatch.setattr(rendition, "render", never)
    monkeypatch.setattr(rendition, "pixels", never)
    if cache._HAS_CHANGE_TIME:
        monkeypatch.setattr(preparation, "identify", never)
    assert (ready(photo), thumbnail(photo, (30, 30))) == (first, small)


def test_a_copy_shares_the_entry_but_another_box_does_not(photo, ready, tmp_path):
    shutil.copy(photo, tmp_path / "copy.jpg")
    assert ready(tmp_path / "copy.jpg").file == ready(photo).file
    assert ready(photo, (75, 50)).size_px == (75, 50)


def test_a_copy_matches_a_picture_whose_sha256_the_release_remembered(photo, ready, tmp_path):
    status = photo.stat()
    remembered = hashlib.sha256(photo.read_bytes()).hexdigest()
    cache.store(f"source {status.st_dev} {cache.stamp(status)}", remembered, {})
    shutil.copy(photo, tmp_path / "copy.jpg")
    assert ready(photo).digest == ready(tmp_path / "copy.jpg").digest


def test_a_warm_run_does_not_import_pillow(photo, ready):
    ready(photo)
    code = """
import sys, pathlib, stare_tools.pictures as pictures
print(pictures.prepare([pathlib.Path(sys.argv[1])], (150, 100))[0].size_px, "PIL" in sys.modules)
"""
    assert python(code, photo).communicate()[0] == "(150, 100) False\n"


def test_the_same_input_gives_the_same_bytes(photo, ready):
    first = contents(ready(photo))
    cache.clear()
    assert contents(ready(photo)) == first


def replace_keeping_size_and_time(path, *, in_place=True):
    """Paint the middle of a BMP black, which leaves its size as it was."""
    before = path.stat()
    with Image.open(path) as image:
        changed = image.copy()
    changed.paste("black", (0, 30, 120, 50))
    time.sleep(0.02)  # The file system's clock ticks in milliseconds.
    target = path if in_place else path.with_name("new.bmp")
    changed.save(target)
    os.utime(target, ns=(before.st_atime_ns, before.st_mtime_ns))
    target.replace(path)
    assert (path.stat().st_size, path.stat().st_mtime_ns) == (before.st_size, before.st_mtime_ns)


@pytest.mark.parametrize("in_place", [True, False])
def test_a_replaced_picture_is_never_stale(tmp_path, quarters, printed, in_place):
    quarters().save(path := tmp_path / "a.bmp")
    small = thumbnail(path, BOX)
    assert max(printed(path).getpixel((20, 35))) > 200
    replace_keeping_size_and_time(path, in_place=in_place)
    assert max(printed(path).getpixel((20, 35))) < 20
    assert thumbnail(path, BOX) != small


@pytest.mark.parametrize(
    ("name", "value"),
    [("_HAS_CHANGE_TIME", False), ("_ROUND_TIME_NS", 1), ("_SETTLED_AFTER_S", 99)],
    ids=["Windows", "memory card", "within a tick"],
)
def test_nor_where_times_do_not_show_it(tmp_path, quarters, printed, monkeypatch, name, value):
    monkeypatch.setattr(cache if hasattr(cache, name) else preparation, name, value)
    monkeypatch.setattr(cache, "stamp", lambda status: f"{status.st_size} {status.st_mtime_ns}")
    quarters().save(path := tmp_path / "a.bmp")
    printed(path)
    replace_keeping_size_and_time(path)
    assert max(printed(path).getpixel((20, 35))) < 20


def test_a_picture_saved_while_it_is_read_is_not_kept(photo, ready, refusal, monkeypatch):
    original, render = photo.read_bytes(), rendition.render

    def overtaken(file, box_px):
        Image.new("RGB", (600, 400), "black").save(photo)
        return render(file, box_px)

    with monkeypatch.context() as patch:
        patch.setattr(rendition, "render", overtaken)
        assert "changed while it was being read" in refusal(photo)
    photo.write_bytes(original)
    assert ready(photo).edge_colour != "#000000"


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: None,
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: bytes(len(data)),
        lambda data: data[:40] + bytes([data[40] ^ 1]) + data[41:],
    ],
    ids=["deleted", "emptied", "halved", "zeroed", "one bit"],
)
def test_any_damaged_file_is_made_again(photo, ready, cache_dir, damage):
    right = contents(ready(photo))
    assert len(files_in(cache_dir)) >= 3
    for file in files_in(cache_dir):
        time.sleep(0.01)
        before, data = file.stat(), damage(file.read_bytes())
        if data is None:
            file.unlink()
        else:
            file.write_bytes(data)
            os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
        assert contents(ready(photo)) == right


@pytest.mark.parametrize("code", [errno.EACCES, errno.EROFS, errno.ENOSPC])
def test_a_read_only_or_full_cache_is_read_but_not_written(
    photo, ready, printed, cache_dir, monkeypatch, code
):
    known = ready(photo)
    before = files_in(cache_dir)
    fail_writes(monkeypatch, code, cache_dir)
    assert ready(photo) == known
    assert printed(photo, (75, 50)).size == (75, 50)
    assert cache.cached("a", ".txt", writing(b"one")).read_bytes() == b"one"
    assert cache.cached("a", ".txt", never).read_bytes() == b"one"
    assert files_in(cache_dir) == before


def test_with_no_room_anywhere_the_disk_is_blamed_not_the_picture(photo, printed, monkeypatch):
    with monkeypatch.context() as patch:
        fail_writes(patch, errno.ENOSPC, photo.anchor)
        with pytest.raises(StareError, match="the disk is full"):
            prepare([photo], BOX)
    assert printed(photo).size == BOX


def test_two_processes_at_once(tmp_path, quarters, cache_dir):
    paths = [tmp_path / f"{n:02}.png" for n in range(20)]
    for n, path in enumerate(paths):
        quarters(300 + n, 200).save(path)
    code = """
import pathlib, sys, time, zlib
from stare_tools.pictures import prepare, rendition
folder = pathlib.Path(sys.argv[1])
(folder / sys.argv[2]).touch()
while len(list(folder.glob("*.ready"))) < 2:
    time.sleep(0.001)
for prepared in prepare(sorted(folder.glob("*.png")), (150, 100)):
    print(zlib.crc32(prepared.file.read_bytes()))
"""
    runs = [python(code, tmp_path, f"{n}.ready") for n in range(2)]
    one, other = (run.communicate(timeout=60)[0] for run in runs)
    assert not [file for file in files_in(cache_dir) if "draft" in file.name]
    after = [contents(prepared) for prepared in prepare(paths, BOX)]
    cache.clear()
    assert after == [contents(prepared) for prepared in prepare(paths, BOX)]
    assert one == other
    assert len(one.split()) == 20


def test_ctrl_c_stops_the_queue(tmp_path, monkeypatch):
    started = []

    def slow(path, box_px, render):
        started.append(path)
        time.sleep(0.01)

    def stop(done, total):
        if done:
            raise KeyboardInterrupt

    monkeypatch.setattr(preparation, "_make", slow)
    with pytest.raises(KeyboardInterrupt):
        preparation._make_all([tmp_path / str(n) for n in range(500)], BOX, stop)
    assert len(started) < 500


def test_a_picture_that_the_cache_loses_is_made_again_unless_it_changed(photo, ready, quarters):
    prepared = ready(photo)
    before = prepared.read(), prepared.read(backdrop=True)
    cache.clear()
    assert (prepared.read(), prepared.read(backdrop=True)) == before
    quarters(300, 200).save(photo)
    with pytest.raises(StareError, match="changed during this run"):
        prepared.read()


@pytest.mark.parametrize(
    ("ink", "is_blank"),
    [((248, 248, 248, 255), True), ((0, 0, 0, 6), True), ((230, 230, 230, 255), False)],
)
def test_a_shape_too_faint_to_print_is_blank(tmp_path, ready, ink, is_blank):
    image = Image.new("RGBA", BOX)
    image.paste(ink, (40, 30, 110, 70))
    image.save(tmp_path / "faint.png")
    assert ready(tmp_path / "faint.png").concerns.blank == is_blank
