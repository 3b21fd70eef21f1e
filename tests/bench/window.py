"""The window's costs, as ratios. ./dev bench runs it; docs/development.md has the method."""

import contextlib
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 15
IDLE_SECONDS = 5
NIMSUM, EMPTY = (f"{sys.argv[1]}/bench-{name}-window" for name in ("nimsum", "empty"))
missed = False


def report(what, ratio, bound, detail):
    global missed
    missed |= ratio > bound
    print(f"{what:62} {ratio:8.2f}×  ≤ {bound}{'  MISSED' * (ratio > bound)}")
    print(f"  {detail}", flush=True)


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

    rows = ("Time to the first lesson", times, "ms"), ("Peak memory", peaks, "MB")
    for what, figures, unit in rows:
        ours, empty = min(figures[NIMSUM]), min(figures[EMPTY])
        detail = f"{ours:.0f} {unit} against {empty:.0f} {unit}"
        report(f"{what}, against an empty window", ours / empty, 1.5, detail)


def bench_idle():
    with opened(NIMSUM) as (process, _):
        # GLib lets its spare threads go after 15 seconds.
        time.sleep(20)
        before = sum(status(process, "ctxt_switches"))
        time.sleep(IDLE_SECONDS)
        wakings = sum(status(process, "ctxt_switches")) - before
    report("Wakings when idle", abs(wakings), 0, f"of any thread, in {IDLE_SECONDS} s")


def measure(job):
    with opened(NIMSUM, job) as (process, _):
        return [float(line) for line in process.stdout]


bench_start()
bench_idle()
small, large = measure("views")
detail = f"{1000 * large:.1f} ms against {1000 * small:.1f} ms"
report("A frame of 12 heaps of 255 changing view, against 3 4 5", large / small, 4, detail)
early, late = (pages * os.sysconf("SC_PAGE_SIZE") / 2**20 for pages in measure("games"))
detail = f"{late:.1f} MB against {early:.1f} MB"
report("Memory after 1,000 games, against after 100", late / early, 1.05, detail)
sys.exit(missed)
