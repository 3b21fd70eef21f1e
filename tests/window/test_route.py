# SPDX-License-Identifier: GPL-3.0-or-later
"""The main route in the real window, by keyboard alone, knowing only what is on screen."""

import re
from functools import reduce
from operator import xor

import tap
from driver import App
from playing import await_turn, pair_up, play_by_keys

RIGHT_OPTIONS = (
    "The heaps will be different.*|Two twins.*|Every group has a twin.*|.* every group has a "
    "partner.|.* breaks a pair.|.*the largest leftover can make.*|The empty board.*|"
    ".*no column has a group left over.|.*some group has no partner.|I break the largest.*|"
    "They never leave.*"
)


def press(app, pattern):
    app.tab_to(pattern)
    app.keys("Return")
    app.settle()


def take(app, heap, amount):
    app.keys("abc"[heap], *str(amount), "Return")
    app.settle()


def groups(size):
    return [group for group in (8, 4, 2, 1) if size & group]


def move(app, text):
    heaps = app.heaps()
    if "Try two different moves" in text:
        for heap in 1, 2:
            take(app, heap, 1)
    elif "a group of 4 and a group of 1 are left" in text:
        take(app, 0, heaps[0] - 5)
    elif "watch what the Owl leaves" in text:
        play_by_keys(app, lambda heaps: (heaps.index(max(heaps)), max(heaps)))
    elif "Owl, " in text:
        play_by_keys(app, pair_up)
    else:
        take(app, *pair_up(heaps))


def join(app, text):
    sizes = [1] * app.heaps()[0]
    while size := next((size for size in sizes if sizes.count(size) > 1), None):
        app.keys(str(size), "Return")
        sizes.remove(size)
        sizes[sizes.index(size)] = 2 * size


def split(app, text):
    for group in groups(app.heaps()[0]):
        press(app, f"Group of {group}")
    press(app, "Check")


def mark(app, text):
    heaps = app.heaps()
    for group in groups(reduce(xor, heaps)):
        heap = next(i for i, size in enumerate(heaps) if size & group)
        app.keys("abc"[heap], str(group), "Return")
    press(app, "Check")


def cover(app, text):
    in_sight = re.findall(r"^Heap [AB], (\d+) stones?$", text, re.M)
    app.keys(*str(reduce(xor, map(int, in_sight))), "Return")


def choose(app, text):
    if "Bad move" not in text:
        press(app, app.find(RIGHT_OPTIONS, "button").name)
    elif reduce(xor, app.heaps()):
        press(app, "Bad move")
    else:
        press(app, f"Good move, {'good' if 'has a partner' in text else 'bad'} reason")


def pick_side(first, second):
    return lambda app, text: press(app, first if reduce(xor, app.heaps()) else second)


ANSWERS = {
    "Your Move": move,
    "Join the Groups": join,
    "Split the Heap": split,
    "Mark the Leftovers": mark,
    "Work It Out": cover,
    "Choose an Answer": choose,
    "Who Starts?": pick_side("I Start", "Computer Starts"),
    "Who Wins?": pick_side("First Player", "Second Player"),
    "Ready?": lambda app, text: press(app, "Let the Computer Start"),
    "Watch": lambda app, text: press(app, "Show the Move"),
}


def look(app):
    """The text on screen, once there is something to do."""
    app.settle()
    text = app.text()
    if "Choose the next piece" in text:
        text = re.sub("What Happens|The Other Player’s Reply", "Choose an Answer", text)
    return text if {"Continue", "Finish", "Lesson Complete", *ANSWERS} & {*text.split("\n")} else ""


def test_from_the_first_stone_to_the_rematch():
    steps = set()
    with App() as app:
        while "Next: The Last Stone Loses" not in (text := app.wait(lambda: look(app), "a task")):
            lines = set(text.split("\n"))
            steps.update(re.findall(r".* · Step \d+", text))
            assert "Not Yet" not in lines and not re.search("nim-sum|Digits", text), text
            if lines & {"Continue", "Finish", "Lesson Complete"}:
                app.wait(lambda: re.match("Continue|Finish|Next: ", app.focused()), "the way on")
                app.keys("Return")
            else:
                ANSWERS[(lines & ANSWERS.keys()).pop()](app, text)
        app.hear("You have beaten perfect play")
        app.hear("3 stars out of 3")
    assert len(steps) == 30


def test_it_adapts():
    with App() as app:
        app.activate("win.lesson", "two-heaps")
        for _ in range(2):
            assert not app.find("Try a Smaller Board")
            take(app, 0, 2)
            app.hear("Not Yet")
        press(app, "Try a Smaller Board")
        app.see_heaps(1, 3)
        play_by_keys(app, pair_up)
        press(app, "Back to the Task")
        app.see_heaps(2, 3)
        play_by_keys(app, pair_up)

        press(app, "Continue")
        press(app, "Let the Computer Start")
        play_by_keys(app, pair_up)
        press(app, "Continue")
        take(app, *pair_up(await_turn(app)))
        press(app, "Jump to the Challenge")
        ANSWERS["Who Starts?"](app, "")
        play_by_keys(app, pair_up)
        press(app, "Finish")
        app.see("Lesson Complete")
        press(app, "Get Some Practice")
        app.see("Make Them Equal")


def test_every_answer_is_in_view_on_a_phone():
    def all_in_view():
        answers = [n for n in app.nodes() if re.match("I (leave|pair)|Any move", n.name)]
        foot = app.box(app.find("Hint", "button")).y
        middles = [box.y + box.height / 2 for box in map(app.box, answers)]
        return answers and max(middles) < foot

    with App(size=(360, 700)) as app:
        app.activate("win.lesson", "say-why")
        for piece in ".* every group has a partner.", ".* breaks a pair.", ".*partners I need.":
            app.await_widget(piece, "button")
            app.wait(all_in_view, "the answers to be in view")
            app.click(piece)


def test_shortcuts_are_on_the_first_screen():
    for link, lesson in ("I already know binary", "The Owl’s Secret"), (
        "I know the trick, show me the proof",
        "Why It Always Works",
    ):
        with App() as app:
            app.click(link)
            app.see(f"{lesson} · Step 1")
            app.keys("alt+Home")
            app.see(f"Next: {lesson}")


tap.main()
