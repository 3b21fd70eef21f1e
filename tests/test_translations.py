"""Every visible string reaches the translation template, in the form that is looked up."""

import functools
import os
import re
import subprocess
import xml.etree.ElementTree as xml
from pathlib import Path

import tap

ROOT = Path(__file__).resolve().parent.parent


@functools.cache
def template():
    command = ["xgettext", "--from-code=UTF-8", "--keyword=_", "--keyword=N_", "--keyword=C_:1c,2"]
    command += ["--no-wrap", "--files-from=po/POTFILES", "--output=-"]
    environment = {**os.environ, "GETTEXTDATADIRS": str(ROOT / "po")}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_every_source_is_listed():
    listed = set((ROOT / "po/POTFILES").read_text().split())
    marked = {
        str(path.relative_to(ROOT))
        for path in [*ROOT.glob("src/**/*.c"), *ROOT.glob("src/**/*.ui")]
        if re.search(r"\b[NC]?_ \(|ngettext|translatable=", path.read_text())
    }
    lessons = {str(path.relative_to(ROOT)) for path in ROOT.glob("data/lessons/*.xml")}
    others = {"data/launcher.desktop.in", "data/app.metainfo.xml.in"}
    assert listed == marked | lessons | others, listed ^ (marked | lessons | others)


def test_lesson_text_is_extracted_with_its_markup():
    count = 0
    for path in ROOT.glob("data/lessons/*.xml"):
        for element in xml.parse(path).iter():
            if element.tag in ("title", "summary", "p", "task", "after"):
                whole = xml.tostring(element, encoding="unicode")
                inner = " ".join(whole[whole.index(">") + 1: whole.rindex("<")].split())
                assert f'msgid "{inner}"' in template(), inner
                count += 1
    assert count > 100


def test_interface_text_is_extracted():
    assert 'msgid_plural "Heap %s, %llu stones"' in template()
    assert 'msgid "Try Any Reply"' in template()


tap.main()
