"""Runs the calling script's test_ functions and reports them in TAP, which Meson reads."""

import sys
import traceback


def main():
    script = vars(sys.modules["__main__"])
    wanted = sys.argv[1:]
    tests = [
        test
        for name, test in script.items()
        if name.startswith("test_") and (not wanted or name in wanted)
    ]
    failed = False

    print(f"1..{len(tests)}", flush=True)
    for number, test in enumerate(tests, 1):
        try:
            test()
            print(f"ok {number} {test.__name__}", flush=True)
        except Exception:
            failed = True
            traceback.print_exc()
            print(f"not ok {number} {test.__name__}", flush=True)
    sys.exit(failed)
