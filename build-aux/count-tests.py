"""Prints "N passed, N failed" for the TAP results in Meson's JSON test logs."""

import json
import re
import sys
from pathlib import Path


def count(log: Path) -> tuple[int, int]:
    if not log.exists():
        return 0, 1

    passed = failed = 0
    for line in log.read_text(encoding="utf-8").splitlines():
        program = json.loads(line)
        output = program.get("stdout", "")
        passed += len(re.findall(r"^ok ", output, re.M))
        # A program that crashes or leaks fails without saying "not ok".
        failed += max(len(re.findall(r"^not ok ", output, re.M)), program["result"] != "OK")
    return passed, failed


def main() -> None:
    counts = [count(Path(name)) for name in sys.argv[1:]]
    print(f"{sum(c[0] for c in counts)} passed, {sum(c[1] for c in counts)} failed")


main()
