"""Faces as pixels: painted in other processes, and saved."""

import io

import pytest
from PIL import Image

from stare_tools.pdf import raster

pytestmark = pytest.mark.usefixtures("warm_cache")


def test_another_process_paints_the_same_pixels(project_of, monkeypatch):
    face = project_of(1).back(project_of(1).deck.cards[0])
    expected = raster.rasterise(face, (301, 200))
    monkeypatch.setattr(raster, "cores", lambda: 2)
    monkeypatch.setattr(raster, "_JOBS_AN_ENGINE", 1)
    run, asked = raster.Workers.run, []
    monkeypatch.setattr(raster.Workers, "run", lambda *job: asked.append(job) or run(*job))
    jobs = [raster.Job(face, (301, 200))] * 3
    assert list(raster.rasterise_all(jobs, lambda picture: picture)) == [expected] * 3
    assert asked


def test_faces_that_share_a_pdf_are_painted_as_each_is_alone(project_of, monkeypatch):
    project = project_of(4)
    faces = [face for card in project.deck.cards for face in project.faces(card, bleed_mm=2)]
    jobs = [raster.Job(face, (300 + index, 200), 2) for index, face in enumerate(faces)]
    monkeypatch.setattr(raster, "_JOBS_A_PDF", 3)
    painted = list(raster.rasterise_all(jobs, lambda picture: picture))
    assert painted == [raster.rasterise(*job) for job in jobs]


def test_a_back_as_png_keeps_every_pixel_in_less_room_than_the_release_took(project_of):
    back = project_of(1).back(project_of(1).deck.cards[0])
    picture = raster.rasterise(back, raster.size_px(back))
    picture.save(plain := io.BytesIO(), "PNG", compress_level=4)
    ours = raster.png(picture)
    assert Image.open(io.BytesIO(ours)).tobytes() == picture.tobytes()
    assert len(ours) < len(plain.getvalue())
