# SPDX-License-Identifier: GPL-3.0-or-later
"""Playing a lesson's game of plain Nim."""

from collections.abc import Callable

from driver import App


def await_turn(app: App) -> list[int] | None:
    """Returns the heaps once it is the learner's move, or None when the game has ended."""
    app.wait(lambda: bool(app.find("Your Move|Well Done|Game Over")), "the learner's turn")
    return app.heaps() if app.find("Your Move") else None


def play_by_keys(app: App, choose: Callable[[list[int]], tuple[int, int]]) -> None:
    while heaps := await_turn(app):
        heap, take = choose(heaps)
        app.keys("abc"[heap], *str(take), "Return")
        app.hear("You took")


def pair_up(heaps: list[int]) -> tuple[int, int]:
    total = 0
    for size in heaps:
        total ^= size
    return next((i, size - (size ^ total)) for i, size in enumerate(heaps) if size ^ total < size)
