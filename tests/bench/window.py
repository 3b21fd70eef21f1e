# SPDX-License-Identifier: GPL-3.0-or-later
"""The window's costs, as ratios. ./dev bench runs it; docs/development.md has the method."""

import contextlib
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

ROUNDS = 21
IDLE_SECONDS = 5
NIMSUM, EMPTY = (f"{sys.argv[1]}/bench-{name}-window" for name in ("nimsum", "empty"))
missed = False


def report(what, met, figure):
    global missed
    missed |= not met
    print(f"{what:62} {figure}{'' if met else '  MISSED'}", flush=True)


def compare(what, figures, yardsticks, unit, bound):
    """By the middle ratio of pairs taken in turn, since a machine's speed drifts."""
    ratio = median(figure / yardstick for figure, yardstick in zip(figures, yardsticks))
    report(what, ratio <= bound, f"{ratio:8.2f}×  ≤ {bound}")
    print(f"  {median(figures):.1f} {unit} against {median(yardsticks):.1f} {unit}")


@contextlib.contextmanager
def opened(*command):
    """As a new user. Gives the process, and the seconds until its first frame."""
    with tempfile.TemporaryDirectory() as home:
        homes = {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home}
        start = time.monotonic()
        with subprocess.Popen(command, env=os.environ | homes, stdout=subprocess.PIPE) as process:
            try:
                assert process.stdout.readline() == b"shown\n"
                yield process, time.monotonic() - start
            finally:
                process.kill()


def status(process, field):
    threads = Path(f"/proc/{process.pid}/task").glob("*/status")
    return [int(n) for t in threads for n in re.findall(rf"{field}:\s*(\d+)", t.read_text())]


def bench_start():
    times = {NIMSUM: [], EMPTY: []}
    peaks = {NIMSUM: [], EMPTY: []}
    for program in [NIMSUM, EMPTY] * ROUNDS:
        with opened(program) as (process, taken):
            time.sleep(0.5)
            times[program].append(1000 * taken)
            peaks[program].append(status(process, "VmHWM")[0] / 1024)

    compare("Time to the first lesson, against an empty window", *times.values(), "ms", 1.5)
    compare("Peak memory, against an empty window", *peaks.values(), "MB", 1.5)


def bench_idle():
    with opened(NIMSUM) as (process, _):
        # GLib lets its spare threads go after 15 seconds.
        time.sleep(20)
        before = sum(status(process, "ctxt_switches"))
        time.sleep(IDLE_SECONDS)
        wakings = sum(status(process, "ctxt_switches")) - before
    report(f"Wakings of any thread in {IDLE_SECONDS} idle seconds", wakings == 0, f"{wakings:8}")


def measure(job, program=NIMSUM):
    with opened(program, job) as (process, _):
        return [float(line) for line in process.stdout]


def bench_animation():
    means, longest, redraws = [], [], []
    for _ in range(3):
        redraws.append(1000 * median(measure("redraw", EMPTY)))
        rounds = [1000 * seconds for seconds in measure("animate")]
        means.append(median(rounds[::2]))
        longest.append(median(rounds[1::2]))
    compare("A full-screen animation's frame, against an empty window", means, redraws, "ms", 2)
    compare("Its longest frame", longest, redraws, "ms", 2.5)


bench_start()
bench_idle()
bench_animation()
frames = [1000 * seconds for seconds in measure("views")]
small, large = frames[::2], frames[1::2]
compare("A frame of 12 heaps of 255 changing view, against 3 4 5", large, small, "ms", 2.5)
early, late = (pages * os.sysconf("SC_PAGE_SIZE") / 2**20 for pages in measure("games"))
compare("Memory after 1,000 games, against after 100", [late], [early], "MB", 1.05)
sys.exit(missed)
