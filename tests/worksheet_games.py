# SPDX-License-Identifier: GPL-3.0-or-later
"""The games beyond Nim, and their sums, from the rules alone, to check worksheets' keys by.

A board is a tuple of parts, and a part is (rules, numbers). Each game yields, for each move, the
index of the heap that it is named by, the numbers that it is told with, and the part it leaves.
"""

import functools
import math
import re


def with_heap(heaps, i, *sizes):
    return (*heaps[:i], *sizes, *heaps[i + 1:])


def take(rules, heaps):
    for i, size in enumerate(heaps):
        for amount in range(1, (size // 2 if "max=half" in rules else size) + 1):
            if "take=squares" not in rules or math.isqrt(amount) ** 2 == amount:
                yield i, [amount], (rules, with_heap(heaps, i, size - amount))


def coins(rules, squares):
    for i, square in enumerate(squares):
        for target in range(squares[i - 1] + 1 if rules == "slide" and i else 0, square):
            yield i, [target], (rules, with_heap(squares, i, target))


def turtles(rules, heads):
    for head in heads:
        for other in range(head):
            turned = [head, other] if other else [head]
            yield 0, turned, (rules, tuple(sorted(set(heads) ^ set(turned))))


def octal(rules, rows):
    digits = "77" if rules == "kayles" else rules.split(".")[1]
    for i, size in enumerate(rows):
        for amount, digit in enumerate(digits, 1):
            for before in range(size - amount + 1):
                left = [row for row in (before, size - amount - before) if row]
                if int(digit) >> len(left) & 1:
                    ends = sorted({before + 1, before + amount})
                    yield i, ends, (rules, with_heap(rows, i, *left))


def grundy(rules, rows):
    for i, size in enumerate(rows):
        for cut in range(1, size):
            if 2 * cut != size:
                yield i, [cut, size - cut], (rules, with_heap(rows, i, cut, size - cut))


def wythoff(rules, square):
    x, y = square
    for step in range(1, max(square) + 1):
        for target in (x - step, y), (x, y - step), (x - step, y - step):
            if min(target) >= 0:
                yield 0, list(target), (rules, target)


def fibonacci(rules, heaps):
    size, limit = heaps[0], re.search(r"\d+", rules)
    for amount in range(1, min(int(limit[0]) if limit else size - 1, size) + 1):
        yield 0, [amount], (f"max={2 * amount} fibonacci", (size - amount,))


def chomp(rules, rows):
    for i, length in enumerate(rows):
        for kept in range(i == 0, length):
            yield i, [kept + 1], (rules, (*rows[:i], *(min(row, kept) for row in rows[i:])))


GAMES = {
    "nimble": coins,
    "slide": coins,
    "turtles": turtles,
    "kayles": octal,
    "octal": octal,
    "grundy": grundy,
    "wythoff": wythoff,
    "fibonacci": fibonacci,
    "chomp": chomp,
}


def knows(text):
    return any(word in text for word in [*GAMES, "+", "squares", "half"])


def read_numbers(text):
    return tuple(int(word) for word in text.split() if word.isdigit())


def read(text, numbers=None):
    """The board in @text, or one with its rules on the @numbers of a class's key."""
    parts = zip(text.split("+"), (numbers or text).split("+"), strict=True)
    return tuple((rules.strip().lstrip("0123456789 "), read_numbers(own)) for rules, own in parts)


def moves(board):
    first = 0
    for i, (rules, numbers) in enumerate(board):
        game = next((game for word, game in GAMES.items() if word in rules), take)
        for heap, told, part in game(rules, numbers):
            yield chr(ord("A") + first + heap), told, with_heap(board, i, part)
        first += len(numbers)


def in_any_order(board):
    return tuple(
        (rules, tuple(sorted(n for n in numbers if n or rules in ("slide", "wythoff"))))
        for rules, numbers in board
    )


@functools.cache
def mover_wins(board):
    return not all(mover_wins(tidy(after)) for _, _, after in moves(board))


def tidy(board):
    """So that the search meets each board once."""
    return tuple(
        part if re.search("chomp|fibonacci", part[0]) else tidied
        for part, tidied in zip(board, in_any_order(board))
    )


def winning_moves(board):
    return [move for move in moves(board) if not mover_wins(tidy(move[2]))]


def read_move(sentence):
    letter = re.search(r"\b[A-Z]\b", sentence)
    return letter[0] if letter else "A", [int(number) for number in re.findall(r"\d+", sentence)]


def check_answer(text, answer):
    wins = [(letter, told) for letter, told, _ in winning_moves(read(text))]
    verbs = "Take|Move|Turn over|Knock down|Split|Eat"
    listed = re.findall(rf"(?:\([A-Z–\u2060]+\): )?(?:{verbs}) [^.]*\.", answer)

    assert ("The first" if wins else "The second") in answer[:40], (text, answer)
    assert sorted(map(read_move, listed)) == sorted(wins), (text, answer)
    return bool(wins)


def check_short_answer(text, numbers, answer):
    board = read(text, numbers)
    wins = winning_moves(board)

    def numbers_of(after):
        return tuple(own for _, own in in_any_order(after))

    if not wins:
        assert answer == "Second", (board, answer)
    elif answer.startswith("→"):
        listed = [numbers_of(read(text, left)) for left in answer.split("→")[1:]]
        assert sorted(listed) == sorted({numbers_of(move[2]) for move in wins}), (board, answer)
    else:
        listed = [read_move(move) for move in answer.split(",")]
        assert sorted(listed) == sorted(move[:2] for move in wins), (board, answer)
    return bool(wins)
