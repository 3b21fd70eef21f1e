"""Lessons, in the real window."""

import tempfile

import tap
from driver import App, pump


def await_turn(app):
    """Returns the heaps once it is the learner's move, or None when the game has ended."""
    app.wait(lambda: app.find("Your Move|Well Done|Game Over"), "the learner's turn")
    return app.heaps() if app.find("Your Move") else None


def play_by_keys(app, choose):
    while heaps := await_turn(app):
        heap, take = choose(heaps)
        app.keys("abc"[heap], str(take), "Return")
        app.hear("You took")


def first_heap_with_stones(heaps):
    return next(i for i, size in enumerate(heaps) if size)


def take_a_heap(heaps):
    heap = first_heap_with_stones(heaps)
    return heap, heaps[heap]


def pair_up(heaps):
    total = 0
    for size in heaps:
        total ^= size
    return next((i, size - (size ^ total)) for i, size in enumerate(heaps) if size ^ total < size)


def go_on_by_key(app, coming):
    app.wait(lambda: app.focused() in ("Next", "Finish"), "the focus on Next")
    app.keys("Return")
    app.see(coming)


def test_first_lesson_by_keyboard_alone():
    with tempfile.TemporaryDirectory() as config:
        with App(config=config) as app:
            app.see("Powers of Two · Step 1 of 8")
            assert not app.find("Groups|Digits")

            app.keys("Left", "Return")
            app.hear("The computer can answer by taking 2.")
            app.keys("Return", "3", "Return")
            go_on_by_key(app, "2 of 2")
            play_by_keys(app, pair_up)
            go_on_by_key(app, "Step 2")
            play_by_keys(app, take_a_heap)
            go_on_by_key(app, "Step 3")

            app.keys("Return", "Return")
            app.hear("no other group of 2")
            app.keys("Right", "Return", "Right", "Return", "2", "Return")
            go_on_by_key(app, "Step 4")
            for size in "11111224":
                app.keys(size, "Return")
            app.hear("11 = 8 + 2 + 1")
            go_on_by_key(app, "Step 5")

            app.keys("space", "Tab", "space", "Tab", "Tab", "Tab", "Return")
            app.hear("8 + 4 = 12, but the heap has 13.")
            app.keys("shift+Tab", "space", "Tab", "Return")
            go_on_by_key(app, "2 of 2")
            app.keys("space", "Tab", "Tab", "space", "Tab", "Tab", "Return")
            go_on_by_key(app, "Step 6")
            app.keys("space", "Tab", "Tab", "space", "Tab", "Return")
            go_on_by_key(app, "Step 7")

            assert app.heaps() == [], "the heap's name gives the answer away"
            app.keys("3", "Return")
            app.hear("A heap of 3 would be written 0 1 1.")
            app.keys("6", "Return")
            go_on_by_key(app, "2 of 2")
            app.keys("9", "Return")
            go_on_by_key(app, "Step 8")

            app.keys("4", "Return")
            go_on_by_key(app, "2 of 2")
            app.keys("3", "Return")
            go_on_by_key(app, "8 of 8 steps done")
            app.wait(lambda: app.focused() == "Pairing Powers of Two", "the focus on what is next")

        with App(config=config) as app:
            app.see("8 of 8 steps done")


def take_by_mouse(app, heap, take):
    app.click_heap("ABCD"[heap], 0.05)
    app.hear("Take 1")
    for amount in range(2, take + 1):
        app.click("More Stones")
        app.hear(f"Take {amount}")
    app.click(f"Take {take}")


def play_by_mouse(app, choose):
    while heaps := await_turn(app):
        take_by_mouse(app, *choose(heaps))
        app.hear("You took")


def go_on_by_mouse(app, coming):
    app.click("Next|Finish")
    app.see(coming)


def answer_by_mouse(app, number):
    """The spin button's + is at its right-hand end."""
    for _ in range(number):
        box = app.box(app.find("Your answer"))
        app.click_at(box.x + box.width - 12, box.y + box.height / 2)
        pump(0.1)
    app.click("Check")


def test_second_lesson_by_mouse_alone():
    with App() as app:
        app.click("(All )?Lessons")
        app.click("Pairing Powers of Two", "item")
        app.click("Let the Computer Start")
        app.hear("The computer took")
        play_by_mouse(app, pair_up)
        go_on_by_mouse(app, "Step 2")

        app.click("Check")
        app.hear("Look at the 2s again.")
        app.click_heap("A", 0.7)
        app.click("Check")
        go_on_by_mouse(app, "2 of 2")

        take_by_mouse(app, 2, 2)
        app.see("The computer can answer by taking 4 from heap B.")
        app.click("Why.")
        app.hear("Why Your Move Loses\nYou take 2 from heap C.")
        app.click("Back to Game")
        take_by_mouse(app, 0, 2)
        go_on_by_mouse(app, "Step 3")

        for heap in range(3):
            take_by_mouse(app, heap, 1)
            app.hear(f"Moves tried: {heap + 1} of 3.")
            if heap < 2:
                app.click("Try Another")
        go_on_by_mouse(app, "Step 4")

        for heap, across in [("C", 0.3), ("A", 0.7), ("B", 0.9)]:
            app.click_heap(heap, across)
            app.hear("is marked")
        app.click("Check")
        go_on_by_mouse(app, "2 of 3")
        answer_by_mouse(app, 1)
        go_on_by_mouse(app, "3 of 3")
        take_by_mouse(app, 2, 5)
        go_on_by_mouse(app, "Step 5")

        take_by_mouse(app, 2, 5)
        go_on_by_mouse(app, "2 of 2")
        take_by_mouse(app, 2, 6)
        go_on_by_mouse(app, "Step 6")

        app.click("Second Player")
        app.click("Try Again")
        for answer, coming in [("First", "2 of 3"), ("Second", "3 of 3"), ("First", "Step 7")]:
            app.click(f"{answer} Player")
            go_on_by_mouse(app, coming)

        answer_by_mouse(app, 1)
        go_on_by_mouse(app, "2 of 2")
        answer_by_mouse(app, 5)
        go_on_by_mouse(app, "Step 8")

        app.click("I Start")
        play_by_mouse(app, pair_up)
        go_on_by_mouse(app, "2 of 2")
        app.click("I Start")
        app.click("Try Again")
        assert not app.await_widget("Heap A.*", "item").description, "the groups are still showing"
        app.click("Computer Starts")
        app.see("The computer took")
        play_by_mouse(app, pair_up)
        go_on_by_mouse(app, "8 of 8 steps done")


tap.main()
