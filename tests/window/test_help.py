# SPDX-License-Identifier: GPL-3.0-or-later
"""F1 in the real window, with a help viewer and without."""

import tempfile
from pathlib import Path

import tap
from driver import App
from gi.repository import Gio

SCHEME = "x-scheme-handler/help"
REFUSAL = "The Manual Did Not Open"


def test_viewer_is_asked_for_the_manual():
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        asked = home / "asked"
        (home / "viewer").write_text(f'echo "$1" >{asked}\n')
        (home / "applications").mkdir()
        (home / "applications/viewer.desktop").write_text(
            f"[Desktop Entry]\nType=Application\nName=Viewer\nExec=sh {home}/viewer %u\n"
        )
        (home / "mimeapps.list").write_text(f"[Default Applications]\n{SCHEME}=viewer.desktop\n")
        with App(config=name) as app:
            app.keys("F1")
            app.wait(lambda: asked.exists() and asked.read_text() == "help:nimsum\n", "the viewer")
            app.settle()
            assert not app.find(REFUSAL)


def test_missing_viewer_is_named():
    viewers = ";".join(viewer.get_id() for viewer in Gio.AppInfo.get_all_for_type(SCHEME))
    with tempfile.TemporaryDirectory() as home:
        Path(home, "mimeapps.list").write_text(f"[Removed Associations]\n{SCHEME}={viewers}\n")
        with App(config=home) as app:
            app.keys("F1")
            app.see(REFUSAL)
            app.see("Install Yelp")


tap.main()
