import sys

import PIL
import pytest

from benchmarks import __main__ as command
from benchmarks.jobs import JOBS
from benchmarks.measuring import Figures, measure, typical

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def test_memory_is_that_of_a_process_and_its_children_together(tmp_path):
    script = tmp_path / "family.py"
    script.write_text("""
import subprocess, sys, time
held = b"x" * 2**27
if len(sys.argv) < 3:
    subprocess.run([sys.executable, *sys.argv, "child"])
else:
    time.sleep(0.5)
""")
    assert measure([sys.executable, script], None).peak_mib > 3 * 128


def test_a_command_that_fails_gives_no_figures():
    with pytest.raises(SystemExit, match="no deck"):
        measure([sys.executable, "-c", "raise SystemExit('no deck')"], None)


def lasting(wall_s, peak_mib=50):
    return Figures(wall_s, wall_s, peak_mib, 0, "")


def test_repeats_give_the_median_time_and_the_worst_memory():
    assert typical([lasting(9, 10), lasting(2, 70), lasting(1, 20)]) == lasting(2, 70)


@pytest.mark.parametrize(("ours_s", "verdicts"), [(0.9, [True] * 3), (2.1, [False] * 3)])
def test_targets_can_be_met_and_missed(ours_s, verdicts):
    times_s = {"cards": ours_s, "bare": 1, "validate": ours_s, "typst": 2}
    targets = JOBS["edit"].targets({name: lasting(time_s) for name, time_s in times_s.items()})
    assert [target.is_met for target in targets] == verdicts


@pytest.mark.parametrize(("ours_mb", "is_met"), [(100, True), (100.1, False)])
def test_an_export_may_be_no_larger_than_the_releases(ours_mb, is_met):
    sizes_mb = {"loop": 90, "ours": ours_mb, "release": 100}
    results = {name: lasting(1)._replace(output_mb=size) for name, size in sizes_mb.items()}
    assert [target.is_met for target in JOBS["png"].targets(results)] == [True, is_met]


def test_a_peer_that_is_not_installed_does_not_cost_the_report(monkeypatch):
    monkeypatch.setattr(command, "_LIBRARIES", ("Pillow", "no-such-peer"))
    assert command._machine().lower().endswith(f", pillow {PIL.__version__}.")
