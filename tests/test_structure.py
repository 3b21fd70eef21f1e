# SPDX-License-Identifier: GPL-3.0-or-later
"""The shape of the source tree. Each rule is also tried on a small tree that breaks it."""

import graphlib
import posixpath
import re
from pathlib import Path, PurePosixPath
from xml.etree import ElementTree

import tap

ROOT = Path(__file__).resolve().parent.parent
SPDX = "SPDX-License-Identifier: GPL-3.0-or-later"


def read(*patterns):
    paths = sorted(path for pattern in patterns for path in ROOT.glob(pattern))
    assert paths, patterns
    return {str(path.relative_to(ROOT)): path.read_text(encoding="utf-8") for path in paths}


def includes(text):
    return re.findall(r'^\s*#\s*include\s*[<"](.*?)[>"]', text, re.M)


def resolve(tree, path, name):
    """The header beside the file, or else those that another folder offers by that name."""
    beside = posixpath.normpath(PurePosixPath(path).parent / name)
    return [beside] if beside in tree else [other for other in tree if other.endswith("/" + name)]


def unit_of(path):
    """A thing.c, its thing.h and its thing-private.h count as one."""
    return path[:-2].removesuffix("-private")


def find_circles(tree):
    """Each circle is cut, so that the next is found."""
    uses = {unit_of(path): set() for path in tree}
    for path, text in tree.items():
        headers = (header for name in includes(text) for header in resolve(tree, path, name))
        uses[unit_of(path)] |= set(map(unit_of, headers)) - {unit_of(path)}

    circles = []
    while True:
        try:
            graphlib.TopologicalSorter({unit: sorted(uses[unit]) for unit in uses}).prepare()
            return circles
        except graphlib.CycleError as error:
            circle = error.args[1][::-1]
            circles.append(" → ".join(circle))
            uses[circle[0]].remove(circle[1])


def find_gtk_outside_ui(tree):
    return [
        path
        for path, text in tree.items()
        if not path.startswith("src/ui/")
        and any(re.match(r"(gtk|gdk|gsk)/|adwaita\.h", name) for name in includes(text))
    ]


def find_trespassers(tree):
    """The files that reach into a game's folder from outside it, by a header or by its table."""
    games = {path.split("/")[2] for path in tree if re.match(r"src/games/\w+/", path)}
    games.discard("common")
    return [
        path
        for path, text in tree.items()
        for game in games
        if not path.startswith(f"src/games/{game}/")
        and (
            any(f"/{game}/" in "/" + name for name in includes(text))
            or (re.search(rf"nim_game_{game}\b", text) and path != "src/games/registry.c")
        )
    ]


def find_unlicensed(tree):
    return [path for path, text in tree.items() if SPDX not in "".join(text.splitlines()[:3])]


def find_unjudged(sources, judges):
    made = r'NIM_(?:SAY|SAY_AFTER|DEFINE_TELL|CLAIM|IF|AS) \([^"()]*"([\w-]+)"'
    return set(re.findall(made, "".join(sources.values()))) - set(
        re.findall(r'RULE \(\s*"([\w-]+)"', "".join(judges.values()))
    )


def test_no_includes_run_in_a_circle():
    chain = {"a/a.c": '#include "a.h"\n#include "b.h"', "a/a.h": "", "b/b.h": '#include "c.h"'}
    chain |= {"b/c.h": "", "b/c.c": "", "d/c.h": '#include "a.h"'}
    assert find_circles(chain) == []
    assert find_circles(chain | {"b/c.c": '#include "../a/a.h"'}) == ["a/a → b/b → b/c → a/a"]

    circles = find_circles(read("src/**/*.[ch]"))
    assert not circles, "\n".join(["", *circles])


def test_only_the_interface_includes_gtk():
    for line in "#include <gtk/gtk.h>", "#include <adwaita.h>", '# include "gdk/gdk.h"':
        tree = {"src/ui/a.c": line, "src/play/b.h": line, "src/play/c.c": "#include <gio/gio.h>"}
        assert find_gtk_outside_ui(tree) == ["src/play/b.h"]

    strays = find_gtk_outside_ui(read("src/**/*.[ch]"))
    assert not strays, strays


def test_a_game_is_named_only_by_the_registry():
    tree = {"src/games/a/a.c": "nim_game_a", "src/games/registry.c": "nim_game_a"}
    assert find_trespassers(tree) == []
    for line in '#include "a/rules.h"', '#include "../a/rules.h"', "x == &nim_game_a":
        assert find_trespassers(tree | {"src/games/b/b.c": line}) == ["src/games/b/b.c"]

    trespassers = find_trespassers(read("src/**/*.[ch]"))
    assert not trespassers, trespassers


def test_every_source_file_names_its_licence():
    assert find_unlicensed({"a.c": f"/* {SPDX} */", "b.c": "\n\n\n" + SPDX}) == ["b.c"]

    folders, endings = ["src", "tests", "build-aux"], ["[ch]", "py", "sh"]
    patterns = [f"{folder}/**/*.{ending}" for folder in folders for ending in endings]
    unlicensed = find_unlicensed(read(*patterns, "dev", ".ci/run"))
    assert not unlicensed, f"{len(unlicensed)} files lack “{SPDX}”, such as {unlicensed[:5]}"


def test_every_kind_of_claim_has_a_rule():
    """The hints' tests abort on a claim with no rule, but only if some small game reaches it."""
    rules = {"a.c": 'RULE ("x", true);'}
    assert find_unjudged({"b.c": 'NIM_SAY (telling,\n "x", _ ("y"))'}, rules) == set()
    assert find_unjudged({"b.c": 'NIM_CLAIM ("y", NIM_IF ("z", 1, a, b))'}, rules) == {"y", "z"}

    unjudged = find_unjudged(read("src/**/*.[ch]"), read("tests/claims/*.c"))
    assert unjudged == {"now", "earlier"}, unjudged  # checker.c itself sees to these two


def test_every_lesson_is_in_the_course_once():
    course = ElementTree.parse(ROOT / "data/course.xml")
    listed = [entry.get("id") for entry in course.iter("lesson")]
    assert sorted(listed) == sorted(path.stem for path in ROOT.glob("data/lessons/*.xml"))


tap.main()
