# SPDX-License-Identifier: GPL-3.0-or-later
"""The manual and the man page are sound, are installed, and say what the program does."""

import html
import json
import os
import re
import subprocess
import tempfile
import xml.etree.ElementTree as xml
from pathlib import Path

import tap
from program import run

ROOT = Path(__file__).resolve().parent.parent
HELP = ROOT / "help"
FILES = sorted(HELP.glob("C/*.page"))
PAGES = {path.stem: xml.parse(path).getroot() for path in FILES}
TRANSLATE = "{http://www.w3.org/2005/11/its}translate"


def tool(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0 and done.stderr == "", done
    return done.stdout


def every(tag, *roots):
    found = [element for root in roots or PAGES.values() for element in root.iterfind(".//" + tag)]
    assert found, tag
    return found


def name(element):
    return element.tag.partition("}")[2]


def words(element):
    return " ".join("".join(element.itertext()).split())


def analyze(position):
    return json.loads(run("--analyze", "--json", position)[0])


def test_pages_are_valid_and_links_lead_somewhere():
    assert tool("yelp-check", "validate", *FILES) == ""
    assert tool("yelp-check", "links", HELP / "C") == ""
    assert all(root.get("id") == stem for stem, root in PAGES.items())


def test_every_page_is_installed():
    build = next(up for up in Path(os.environ["NIMSUM"]).parents if (up / "meson-info").is_dir())
    installed = json.loads((build / "meson-info/intro-installed.json").read_text())
    for path in FILES:
        assert installed[str(path)].endswith(f"/help/C/nimsum/{path.name}"), path
    assert installed[str(HELP / "nimsum.1")].endswith("/man1/nimsum.1")


def test_every_page_is_compiled_in():
    listed = [file.text for file in xml.parse(HELP / "manual.gresource.xml").iter("file")]
    assert sorted(listed) == [path.name for path in FILES]


def test_index_lists_every_page_once():
    """A viewer goes by each page's link to the index, and the dialog by the index's groups."""
    in_dialog = [
        (f"index#{section.get('id')}", group, group)
        for section in every("{*}section", PAGES["index"])
        for group in section.find("{*}links").get("groups").split()
    ]
    in_viewer = [
        (link.get("xref"), link.get("group"), stem)
        for stem, root in PAGES.items()
        for link in root.iterfind("{*}info/{*}link[@type='guide']")
    ]
    assert sorted(in_dialog) == sorted(in_viewer)
    assert sorted(stem for _, _, stem in in_dialog) == sorted(PAGES.keys() - {"index"})


def test_pages_keep_to_what_the_dialog_shows():
    known = """page info credit name desc title section links p note steps list terms item table
        tr td code screen gui em key keyseq cmd file input link""".split()
    assert {name(element) for element in every("*")} <= set(known)
    for link in every("{*}p//{*}link"):
        assert link.get("xref") in PAGES and words(link), link.attrib
    for item in every("{*}item"):
        assert [name(child) for child in item] in (["p"], ["title", "p"]), words(item)
    for row in every("{*}tr"):
        assert [[name(child) for child in cell] for cell in row] == [["p"], ["p"]], words(row)


def test_labels_are_the_programs():
    labels = set()
    for path in ROOT.glob("src/**/*.c"):
        labels.update(re.findall(r'\b[NC]?_ \(\s*(?:"[^"]*",\s*)?"([^"]*)"\)', path.read_text()))
    for path in ROOT.glob("src/**/*.ui"):
        marked = re.findall(r'translatable="yes"[^>]*>([^<]*)<', path.read_text())
        labels.update(map(html.unescape, marked))
    missing = {words(gui) for gui in every("{*}gui")} - {text.replace("_", "") for text in labels}
    assert not missing, missing


def test_shortcuts_are_the_programs():
    names = {"Ctrl": "Control", "→": "Right", "←": "Left", "?": "question", ",": "comma"}
    names |= {"↑": "Up", "↓": "Down", "Enter": "Return"}
    source = (ROOT / "src/ui/shortcuts-dialog.c").read_text().lower()

    def accelerator(keyseq):
        *held, key = [names.get(key.text, key.text).replace(" ", "_") for key in keyseq]
        return ("".join(f"<{modifier}>" for modifier in held) + key).lower()

    described = {accelerator(keyseq) for keyseq in every("{*}keyseq")}
    differing = described ^ set(re.findall(r'"(<\w+>[^"]+)"', source))
    assert not differing, differing


def test_example_lesson():
    lesson = PAGES["writing-lessons"].find("{*}code").text
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "copycat.xml")
        path.write_text(lesson)
        assert run("--check-lesson", path) == ("", "")
        path.write_text(lesson.replace('mover="loses"', 'mover="wins"'))
        run("--check-lesson", path, status=1)


def test_example_list():
    listing = PAGES["lists"].find("{*}section/{*}code").text.strip()
    results = run("--analyze", "--json", "--from", "-", stdin=listing.encode())[0].splitlines()
    assert [len(json.loads(result)["winning_moves"]) for result in results] == [1, 0, 1]


def test_example_positions_and_rules():
    for code in every("{*}td//{*}code", PAGES["games"], PAGES["disguise"]):
        assert analyze(code.text)["position"] == code.text
    for code in every("{*}td//{*}code", PAGES["exploring"]):
        run("--claim", code.text, "7" if code.text.startswith("n") else "7 7 7")

    _, rule, changed = typed = [text.text for text in every("{*}input", PAGES["exploring"])]
    assert json.loads(run("--claim", rule, "--json", typed[0])[0])["holds"]
    assert not json.loads(run("--claim", rule, "--json", changed)[0])["holds"]


def test_text_is_extracted_and_code_is_not():
    template = re.sub(r'"\n"', "", tool("itstool", *FILES))
    for element in every("{*}title") + every("{*}desc") + every("{*}p"):
        assert len(element) or f'msgid "{words(element)}"' in template, words(element)
    assert 'msgid "Click <gui>Start</gui>."' in template
    for element in every("{*}code") + every("{*}screen") + every("{*}input") + every("{*}file"):
        assert element.get(TRANSLATE) == "no", element.text
    assert "copycat" not in template


def test_man_page():
    page = tool("groff", "-man", "-ww", "-Tascii", "-P-cbou", HELP / "nimsum.1")
    described = page.partition("\nOPTIONS\n")[2].partition("\nPOSITIONS\n")[0]
    usage = run("--help")[0]
    heading = r"^ +(?:-\w, )?(--[a-z-]+)"

    options = set(re.findall(heading, usage, re.M))
    assert "--analyze" in options
    assert options == set(re.findall(heading.replace(" +", " {5,7}"), described, re.M))
    for topic in re.search(r"topic: (.*)", usage)[1].split(", "):
        assert topic in described, topic
    for position in re.findall(r"^  (\S.*?)  ", usage.split("Positions:")[1], re.M):
        assert position in page, position


tap.main()
