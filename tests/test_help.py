# SPDX-License-Identifier: GPL-3.0-or-later
"""The manual and the man page are sound, are installed, and say what the program does."""

import gettext
import html
import io
import json
import os
import re
import subprocess
import tempfile
import xml.etree.ElementTree as xml
from pathlib import Path

import tap
from languages import SHIPPED, Language, pipe
from program import run

ROOT = Path(__file__).resolve().parent.parent
HELP = ROOT / "help"
FILES = sorted(HELP.glob("C/*.page"))
PAGES = {path.stem: xml.parse(path).getroot() for path in FILES}
MAN_PAGE = HELP / "man/nimsum.1"
BUILD = next(up for up in Path(os.environ["NIMSUM"]).parents if (up / "meson-info").is_dir())
INSTALLED = json.loads((BUILD / "meson-info/intro-installed.json").read_text())
TRANSLATE = "{http://www.w3.org/2005/11/its}translate"


def tool(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0 and done.stderr == "", done
    return done.stdout


def every(tag, *roots):
    found = [element for root in roots or PAGES.values() for element in root.iterfind(".//" + tag)]
    assert found, tag
    return found


def words(element):
    return " ".join("".join(element.itertext()).split())


def analyze(position):
    return json.loads(run("--analyze", "--json", position)[0])


def test_pages_are_valid_and_links_lead_somewhere():
    assert tool("yelp-check", "validate", *FILES) == ""
    assert tool("yelp-check", "links", HELP / "C") == ""
    assert all(root.get("id") == stem for stem, root in PAGES.items())


def test_every_page_and_figure_is_installed():
    figures = {HELP / "C" / media.get("src") for media in every("{*}media")}
    assert figures == set(HELP.glob("C/figures/*"))
    assert all(words(media) for media in every("{*}media"))
    for path in [*FILES, *figures]:
        assert INSTALLED[str(path)].endswith(f"/help/C/nimsum/{path.relative_to(HELP / 'C')}"), path
    assert INSTALLED[str(MAN_PAGE)].endswith("/man1/nimsum.1")


def test_index_lists_every_page_once():
    listed = [
        (f"index#{section.get('id')}", group, group)
        for section in every("{*}section", PAGES["index"])
        for group in section.find("{*}links").get("groups").split()
    ]
    linked = [
        (link.get("xref"), link.get("group"), stem)
        for stem, root in PAGES.items()
        for link in root.iterfind("{*}info/{*}link[@type='guide']")
    ]
    assert sorted(listed) == sorted(linked)
    assert sorted(stem for _, _, stem in listed) == sorted(PAGES.keys() - {"index"})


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
    page = tool("groff", "-man", "-ww", "-Tascii", "-P-cbou", MAN_PAGE)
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


def test_commands_come_with_their_flatpak_form():
    typed = [screen.text for screen in every("{*}screen")]
    for command in typed:
        arguments = command.removeprefix("nimsum")
        assert any(each.startswith("flatpak run") and each.endswith(arguments) for each in typed)
    assert "flatpak run" in MAN_PAGE.read_text()


def read_catalogue(path, template):
    """Each English message with its translation. Raises if one is missing or fuzzy."""
    pipe(template, "msgcmp", "--no-fuzzy-matching", path, "-")
    compiled = subprocess.check_output(["msgfmt", "--output-file=-", path])
    messages = gettext.GNUTranslations(io.BytesIO(compiled))._catalog
    return {english: text for english, text in messages.items() if english and "\4" not in english}


def plain(label):
    """Without the mnemonic, as any language marks it, or what a sentence may leave off."""
    return re.sub(r"\(_.\)|[_…\s\u200f]", "", label)


def test_every_language_has_the_manual():
    assert (HELP / "LINGUAS").read_text().split() == SHIPPED
    template = tool("itstool", *FILES)
    for code in SHIPPED:
        labels = {}
        for key, text in Language(code).translations._catalog.items():
            if isinstance(key, str):
                labels.setdefault(plain(key.rpartition("\4")[2]), set()).add(plain(text))

        for english, text in read_catalogue(HELP / code / f"{code}.po", template).items():
            assert sorted(re.findall("<.*?>", text)) == sorted(re.findall("<.*?>", english)), text
            assert set(re.findall(r"\d\b", english)) <= set(re.findall(r"\d", text)), text
            named = {plain(label) for label in re.findall("<gui>(.*?)</gui>", text)}
            for label in re.findall("<gui>(.*?)</gui>", english):
                assert named & labels[plain(label)], (code, label, text)

        pages = sorted((BUILD / "help" / code).glob("*.page"))
        assert len(pages) == len(FILES) and tool("yelp-check", "validate", *pages) == ""
        assert str(HELP / code / "figures/leftover.svg") in INSTALLED, code


def test_every_language_has_the_man_page():
    def typed(text):
        return sorted(re.findall(r"--[a-z-]+", text))

    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder, "man.pot")
        options = ["--no-deprecation", "--format=man", "--master-charset=UTF-8"]
        tool("po4a-updatepo", *options, "--master", MAN_PAGE, "--po", template)
        for code in SHIPPED:
            catalogue = read_catalogue(HELP / f"man/{code}.po", template.read_text())
            for english, text in catalogue.items():
                assert typed(text) == typed(english), text
            page = (BUILD / "help/man" / code / "man1/nimsum.1").read_text()
            assert catalogue["Print the version."] in page, code


tap.main()
