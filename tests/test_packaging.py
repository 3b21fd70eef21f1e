# SPDX-License-Identifier: GPL-3.0-or-later
"""The desktop file, the metainfo and the manifest, against their validators and Flathub's rules."""

import functools
import json
import os
import re
import shutil
import struct
import subprocess
import tempfile
import zlib
from pathlib import Path
from xml.etree import ElementTree

import tap
from program import run

ROOT = Path(__file__).resolve().parent.parent
APP_ID = re.search(r"^app_id = '(.*)'$", (ROOT / "meson.build").read_text(), re.M)[1]
HOMEPAGE = "https://example.org/?app=nimsum&page=1"
IMAGES = "https://example.org/images"
# For each kind of file: the end of its type, its extension and a sample.
FILES = {
    "lesson": ("xml", "nimlesson", "data/lessons/how-to-play.xml"),
    "homework": ("json", "nimhomework", "tests/samples/homework-1.nimhomework"),
    "hand-in": ("json", "nimhandin", "tests/samples/hand-in-1.nimhandin"),
}
TYPES = {kind: f"application/x-nimsum-{kind}+{row[0]}" for kind, row in FILES.items()}
SCRATCH = tempfile.TemporaryDirectory()


def succeed(*command, **variables):
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | variables)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


@functools.cache
def data_folder(published):
    """Builds the files afresh, since the build under test may have either set of options."""
    build = Path(SCRATCH.name, str(published))
    homepage, images = (HOMEPAGE, IMAGES + "/") if published else ("", "")
    succeed("meson", "setup", build, ROOT, f"-Dhomepage={homepage}", f"-Dscreenshots_url={images}")
    endings = ["desktop", "metainfo.xml", "xml"]
    succeed("ninja", "-C", build, *(f"data/{APP_ID}.{ending}" for ending in endings))
    return build / "data"


def metainfo_file(published=True):
    return data_folder(published) / f"{APP_ID}.metainfo.xml"


def metainfo(published=True):
    return ElementTree.parse(metainfo_file(published)).getroot()


def english(parent, tag):
    (element,) = [element for element in parent.findall(tag) if not element.attrib]
    return element.text


def installed_names(build):
    installed = json.loads((build / "meson-info/intro-installed.json").read_text())
    return {Path(path).name for path in installed.values()}


def test_desktop_file():
    path = data_folder(True) / f"{APP_ID}.desktop"
    assert succeed("desktop-file-validate", path) == ""
    assert f"Icon={APP_ID}" in path.read_text().splitlines()
    assert metainfo().findtext("launchable") == path.name


def test_the_app_claims_its_files():
    types = list(TYPES.values())
    lines = (data_folder(True) / f"{APP_ID}.desktop").read_text().splitlines()
    assert "Exec=nimsum %f" in lines and f"MimeType={';'.join(types)};" in lines
    assert [element.text for element in metainfo().findall("provides/mediatype")] == types

    # Flatpak exports only what is named after the app.
    names = {f"{APP_ID}.xml", *(f"{APP_ID}-{kind}.svg" for kind in FILES)}
    assert names <= installed_names(data_folder(True).parent)


def test_files_are_known_by_name_and_by_contents():
    home = Path(SCRATCH.name, "home")
    (home / "mime/packages").mkdir(parents=True)
    shutil.copy(data_folder(True) / f"{APP_ID}.xml", home / "mime/packages")
    assert succeed("update-mime-database", home / "mime", XDG_DATA_HOME=str(home)) == ""

    def describe(name, text):
        (home / name).write_text(text)
        return succeed("gio", "info", "-a", "standard::*", home / name, XDG_DATA_HOME=str(home))

    for kind, (_, extension, sample) in FILES.items():
        contents = (ROOT / sample).read_text()
        for info in describe(f"damaged.{extension}", "?"), describe("download", contents):
            assert f"standard::content-type: {TYPES[kind]}\n" in info, info
            assert f"standard::icon: {APP_ID}-{kind}," in info, info
    assert "nimsum-" not in describe("other", '<?xml version="1.0"?>\n<lesson id="a"/>')


def test_metainfo_lacks_only_its_addresses():
    command = ["appstreamcli", "validate", "--no-net", "--no-color", metainfo_file(False)]
    report = subprocess.run(command, capture_output=True, text=True).stdout
    assert re.findall(r"^\s*[EWI]: \S+ (\S+)", report, re.M) == ["url-homepage-missing"], report
    assert metainfo(False).find("screenshots") is None


def test_metainfo_is_valid_with_its_addresses():
    succeed("appstreamcli", "validate", "--no-net", "--strict", metainfo_file())
    assert metainfo().findtext("url[@type='homepage']") == HOMEPAGE


def test_metainfo_keeps_to_flathubs_rules():
    component = metainfo()
    assert component.findtext("id") == APP_ID
    assert 0 < len(component.findtext("name")) <= 15
    assert 0 < len(english(component, "summary")) <= 35
    assert english(component.find("developer"), "name")
    assert component.find("content_rating").get("type") == "oars-1.1"

    colours = component.findall("branding/color[@type='primary']")
    assert sorted(colour.get("scheme_preference") for colour in colours) == ["dark", "light"]
    assert len({colour.text for colour in colours}) == 2


def test_newest_release_is_this_version():
    version = run("--version")[0].split()[-1]
    assert metainfo().find("releases/release").get("version") == version
    assert english(metainfo().find("releases/release/description"), "p")
    assert re.search("^Version (.*)", (ROOT / "NEWS").read_text(), re.M)[1] == version


def test_screenshots():
    screenshots = metainfo().findall("screenshots/screenshot")
    assert 3 <= len(screenshots) <= 6
    for screenshot in screenshots:
        assert english(screenshot, "caption")
        folder, name = screenshot.findtext("image").rsplit("/", 1)
        assert folder == IMAGES
        png = (ROOT / "docs" / "images" / name).read_bytes()
        width, height = struct.unpack(">II", png[16:24])
        assert png.startswith(b"\x89PNG") and width <= 1000 and height <= 700, (name, width, height)
        # Whatever its filter, the first pixel is stored as it is.
        pixels = zlib.decompressobj().decompress(png[png.index(b"IDAT") + 4:], 5)
        assert png[24:26] == b"\x08\x06" and pixels[4] == 0, f"{name} has no transparent corner"


def test_development_profile_shares_nothing():
    build = Path(SCRATCH.name, "development")
    succeed("meson", "setup", build, ROOT, "-Dprofile=development")
    for data, app_id, storage in [
        (data_folder(True), APP_ID, "nimsum"),
        (build / "data", f"{APP_ID}.Devel", "nimsum-devel"),
    ]:
        schema = ElementTree.parse(data / f"{app_id}.gschema.xml").find("schema")
        assert schema.attrib == {"id": app_id, "path": f"/{storage}/"}
        config = (data.parent / "config.h").read_text()
        assert f'APP_ID "{app_id}"' in config and f'STORAGE_NAME "{storage}"' in config

    assert not [name for name in installed_names(build) if re.search(r"Devel(-lesson|\.xml)", name)]
    for ending in "desktop.in", "metainfo.xml.in":
        assert "x-nimsum" not in (build / "data" / f"{APP_ID}.Devel.{ending}").read_text()


def read_manifest(app_id):
    manifest = json.loads((ROOT / "flatpak" / f"{app_id}.json").read_text())
    assert manifest["id"] == app_id
    return manifest


def test_release_manifest():
    manifest = read_manifest(APP_ID)
    ((source,),) = [module["sources"] for module in manifest["modules"]]
    assert (source["type"], source["tag"]) == ("git", "v" + run("--version")[0].split()[-1])
    runtime = [manifest[key] for key in ("runtime", "sdk", "runtime-version")]
    assert runtime == ["org.gnome.Platform", "org.gnome.Sdk", "51"]
    assert sorted(manifest["finish-args"]) == [
        "--device=dri",
        "--share=ipc",
        "--socket=fallback-x11",
        "--socket=pulseaudio",
        "--socket=wayland",
    ]
    # Or the bundle would speak only English.
    assert manifest["separate-locales"] is False
    assert "--share=network" not in json.dumps(manifest)


def test_development_manifest_has_the_same_sandbox():
    release, development = read_manifest(APP_ID), read_manifest(f"{APP_ID}.Devel")
    for key in release.keys() - {"id", "modules"}:
        assert development[key] == release[key], key
    (module,) = development["modules"]
    assert "-Dprofile=development" in module["config-opts"]
    assert [source["type"] for source in module["sources"]] == ["dir"]


tap.main()
