# SPDX-License-Identifier: GPL-3.0-or-later
"""nimsum --worksheet, read back from the PDF and checked against a search of this file's own."""

import collections
import itertools
import os
import pty
import re
import resource
import signal
import subprocess
import tempfile
from pathlib import Path

import tap
import worksheet_games
from languages import SHIPPED, Language
from program import run

TOPICS = (
    "mixed work-backwards remainders counting two-heaps pairing nim-sum last-stone-loses limits "
    "all-heaps all-heaps-limit putting-back two-actions more-players"
).split()
DISGUISED_TOPICS = "coins turtles kayles queen fibonacci chomp values mixture".split()
PAPERS = {"US": "(letter)", "GB": "(A4)"}


def poppler(tool, path, *options):
    command = [tool, *options, str(path), *(["-"] if tool == "pdftotext" else [])]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def pages(path):
    return [" ".join(page.split()) for page in poppler("pdftotext", path, "-raw").split("\f")[:-1]]


class Game:
    searches = collections.defaultdict(dict)

    def __init__(self, text):
        words = text.split()
        rules = dict(word.split("=") for word in words if "=" in word)
        self.goal = int(rules.get("count", 0))
        self.players = int(rules.get("players", 2))
        self.misere, self.lockstep = "misere" in words, "lockstep" in words
        self.reach, self.grow = int(rules.get("reach", 1)), int(rules.get("grow", 7))
        self.takes = range(1, int(rules.get("max", 3 if self.goal else 255)) + 1)
        if "take" in rules:
            self.takes = [int(take) for take in rules["take"].split(",")]
        heaps = [int(word) for word in words if word.isdigit()]
        adds = int(rules.get("adds", 0))
        self.start = (tuple(heaps or [self.goal - int(rules.get("at", 0))]), adds, adds)
        self.known = self.searches[re.sub(r"^[\d ]+|(count|at)=\d+", "", text)]

    def moves(self, state):
        heaps, mine, theirs = state
        if not any(heaps):
            return
        if self.lockstep:
            for take in range(1, min(filter(None, heaps)) + 1):
                if take in self.takes:
                    yield tuple(max(size - take, 0) for size in heaps), 0, 0
            return
        for count in range(1, self.reach + 1):
            for chosen in itertools.combinations(range(len(heaps)), count):
                sizes = [
                    [size - take for take in self.takes if take <= size] if i in chosen else [size]
                    for i, size in enumerate(heaps)
                ]
                yield from ((after, theirs, mine) for after in itertools.product(*sizes))
        for i, add in itertools.product(range(len(heaps)), range(1, self.grow * (mine > 0) + 1)):
            yield tuple(size + add * (j == i) for j, size in enumerate(heaps)), theirs, mine - 1

    def succeeds(self, state, wait, others=all):
        """For the player who moves after so many turns, with all or any of the others' moves."""
        known, state = self.known, (tuple(sorted(state[0])), *state[1:])
        if (state, wait, others) not in known:
            turn = (wait - 1) % self.players
            after = (self.succeeds(s, turn, others) for s in self.moves(state))
            if next(self.moves(state), None):
                known[state, wait, others] = others(after) if wait else any(after)
            else:
                known[state, wait, others] = (wait == self.players - 1) != self.misere
        return known[state, wait, others]

    def read_move(self, words):
        heaps = list(self.start[0])
        if said := re.match(r"Say (\d+)", words):
            return (self.goal - int(said[1]),)
        for verb, amount, heap in re.findall(r"(take|add) (\d+)(?: \w+ heap (\w))?", words.lower()):
            for i in range(len(heaps)) if not heap else [ord(heap) - ord("a")]:
                heaps[i] = max(heaps[i] + int(amount) * (1 if verb == "add" else -1), 0)
        return tuple(heaps)


def check_answer(text, answer):
    if worksheet_games.knows(text):
        return worksheet_games.check_answer(text, answer)

    game = Game(text)
    wins = {s[0] for s in game.moves(game.start) if game.succeeds(s, game.players - 1)}
    hopeful = game.players > 2 and game.succeeds(game.start, 0, any)
    verdicts = ["move wins.", "move loses."] if game.players > 2 else ["The first", "The second"]
    verdict = "It depends" if hopeful and not wins else verdicts[not wins]
    listed = re.findall(r"(?:In one move:|Take|Add|Say) [^.]*\.", answer)

    assert verdict in answer[:40], (text, answer)
    assert sorted(map(game.read_move, listed)) == sorted(wins), (text, answer)
    if re.fullmatch(r"\d+( \d+){2,}", text):
        width = max(game.start[0]).bit_length()
        for name, size in zip("ABCD", game.start[0]):
            cells = "✓" * size.bit_count() if "✓" in answer else f"{size:0{width}b}"
            row = " ".join([name, str(size), *cells])
            assert re.search(f"{row}(?! ✓)", answer.split("Stones")[-1]), (text, answer)
    return bool(wins)


def test_every_key_agrees_with_search():
    with tempfile.TemporaryDirectory() as folder:
        for topic, seed in itertools.product(TOPICS + DISGUISED_TOPICS, ["0", "1901"]):
            path = Path(folder, "sheet.pdf")
            assert run("--worksheet", str(path), "--topic", topic, "--seed", seed) == ("", "")
            found = pages(path)
            first = next(i for i, page in enumerate(found) if "Answer Key" in page)
            sheet, key = " ".join(found[:first]), " ".join(found[first:])
            parts = re.split(r"\b\d\. \(([^)]*)\)", key)[1:]

            assert all(f"Seed {seed} " in page for page in found)
            assert "Name:" in sheet and sheet.count("Winning move, if any") == 8
            assert not re.search(r"player to move|be sure of|left over|\d{4}\.", sheet), sheet
            assert "Winning move, if any" not in key and len(set(parts[::2])) == 8
            assert 3 <= sum(map(check_answer, parts[::2], parts[1::2])) <= 7, topic
        assert poppler("pdfimages", path, "-list").count("\n") == 2
    assert all(topic in run("--help")[0] for topic in TOPICS + DISGUISED_TOPICS)


def test_seed_settles_the_sheet():
    with tempfile.TemporaryDirectory() as folder:
        a, b, c = (Path(folder, name) for name in "abc")
        run("--worksheet", str(a))
        seed = re.search(r"Seed (\d+)", pages(a)[0])[1]
        run("--worksheet", str(b), "--seed", seed)
        run("--worksheet", str(c), "--seed", str(int(seed) + 1))
        assert a.read_bytes() == b.read_bytes()
        assert re.sub(r"Seed \d+", "", str(pages(a))) != re.sub(r"Seed \d+", "", str(pages(c)))


def test_paper_follows_the_locale():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sheet.pdf")
        for locale, paper in [("en_US.UTF-8", "letter"), ("de_DE.UTF-8", "A4"), ("C", "A4")]:
            run("--worksheet", str(path), LC_ALL="", LC_PAPER=locale, LANG="C.UTF-8")
            assert f"({paper})" in poppler("pdfinfo", path)


def test_list_prints_as_typed():
    title = "Class <b>7B</b> & friends %s"
    listing = f"{title};;\r\n3;4;5 # 谁会赢\r\n3 x\r\n300\r\n1 take=2,3\r\n".encode("utf-16")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sheet.pdf")
        errors = run("--worksheet", str(path), "--from", "-", stdin=listing, status=1)[1]
        sheet, back, key = pages(path)
    assert "Line 3:" in errors and "Line 4:" in errors and errors.count("\n") == 2
    assert "for your working" in back
    assert f"{title} Name:" in sheet and "谁会赢" in sheet
    assert "1. (3 4 5)" in key and "2. (1 take=2,3) The second player" in key


def test_failure_leaves_no_half_file():
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    with tempfile.TemporaryDirectory() as folder:
        old, new = Path(folder, "old.pdf"), Path(folder, "new.pdf")
        old.write_text("%PDF-1.7")
        for path in old, new:
            errors = run("--worksheet", str(path), status=1, before=small_disk)[1]
            assert "too large" in errors
        for arguments, words in [
            ([f"{folder}/none/sheet.pdf"], "No such file"),
            ([folder], "a folder"),
            ([str(new), "--from", "-"], "no position"),
            ([str(new), "--from", f"{folder}/none.txt"], "No such file"),
        ]:
            assert words in run("--worksheet", *arguments, status=1)[1]
        errors = run("--worksheet", str(new), "--from", "-", stdin=b"1\n" * 201, status=1)[1]
        assert "limit is 200" in errors
        assert os.listdir(folder) == ["old.pdf"] and old.read_text() == "%PDF-1.7"


def test_only_a_pdf_is_replaced():
    with tempfile.TemporaryDirectory() as folder:
        listing, link, empty = (Path(folder, name) for name in ["list.pdf", "link.pdf", "new.txt"])
        listing.write_text("3 4 5")
        link.symlink_to(listing)
        for arguments in [listing], [link], [listing, "--from", listing]:
            errors = run("--worksheet", *map(str, arguments), status=1)[1]
            assert arguments[0].name in errors and "would replace a different kind" in errors
        assert listing.read_text() == "3 4 5"

        empty.touch()
        for seed in "12":
            run("--worksheet", str(empty), "--seed", seed, TMPDIR=folder)
            assert f"Seed {seed} " in pages(empty)[0]
        assert len(os.listdir(folder)) == 3


def sheet_and_key(*arguments, listing=""):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sheet.pdf")
        source = ["--from", "-"] if listing else []
        run("--worksheet", str(path), *arguments, *source, stdin=listing.encode())
        return " ".join(pages(path)).split("Answer Key")


def test_instructions_fit_the_questions():
    methods = {
        "if the heap has that group": r"Heap Stones \d+s",
        "if the remainder has that group": r"Heap Stones Remainder \d+s",
        "if the heap’s value has that group": r"Heap Stones Value \d+s",
        "each stage’s length": "Stage Length",
        "W or L under each tile": r"exactly [^.]* stones\. The",
        "otherwise “depends”": "Sure, depends or lost",
        "one who speaks next": r"count is at.*first or second",
    }
    listing = "count=9 at=2\n9 max=3 adds=1\n3 4 reach=2 max=2\n5 take=1,4 # Why?\n3 4 5 # How?"
    sheets = [sheet_and_key("--topic", topic, "--seed", "2")[0] for topic in TOPICS]
    for sheet in [*sheets, sheet_and_key(listing=listing)[0]]:
        heading, *questions = re.split(r"\b\d\. (?=Take|Count)", sheet)
        assert questions and not re.search("Under|Write", heading), heading
        assert ("Nobody makes a mistake" in heading) == ("Sure, depends" not in sheet)
        for method, sign in methods.items():
            needs = [bool(re.search(sign, question)) for question in questions]
            firsts = [now and not before for before, now in zip([False, *needs], needs)]
            assert [method in question for question in questions] == firsts, (method, sheet)


def test_key_names_the_switch():
    near_the_end = ["1 1 2", "1 1 1", "1 4", "5 5 2 max=3", "1 1 2 reach=2"]
    key = sheet_and_key(listing="".join(f"{board} misere\n" for board in near_the_end))[1]
    assert key.count("aim switches") == 5 and key.count("full teams") == 1
    assert "switch" not in sheet_and_key(listing="1 1 2\n3 4 5 misere\n0 0 misere")[1]


def test_key_promises_every_move_only_if_it_has_them():
    few, many = (sheet_and_key(listing=f"{heaps} reach=4")[1] for heaps in ["3 4 5", "63 " * 12])
    assert "Every winning move" in few and "There are more." not in few
    assert "Every winning move" not in many and "There are more." in many


def read_class_key(path, first_page):
    """For each row, a (board, answer) for each question."""
    rows = []
    for page in poppler("pdftotext", path, "-bbox", "-f", str(first_page)).split("<page")[1:]:
        pattern = r'xMin="(.*?)" yMin="(.*?)".*>(.*)</word>'
        words = sorted((round(float(y)), float(x), w) for x, y, w in re.findall(pattern, page))
        headings = [(y, x) for y, x, word in words if re.fullmatch(r"Q\d", word)]
        words = [word for word in words if headings[0][0] < word[0] < words[-1][0]]
        margin = min(x for _, x, _ in words)
        for y, x, word in words:
            column = sum(x > left - 1 for _, left in headings) - 1
            if x == margin:
                top = y
                rows.append([["", ""] for _ in headings])
            elif column >= 0:
                cell = rows[-1][column]
                cell[bool(y > top and (cell[1] or not word.isdigit()))] += f"{word} "
    return rows


def with_board(rules, board):
    if "→" not in board:
        return board + re.sub(r"^[\d ]+", "", rules)
    at, goal = board.split()[::2]
    return f"count={goal} at={at} " + re.sub(r"(count|at)=\d+", "", rules)


def check_short_answer(game, answer):
    """Gives the board's outcome, by search."""
    heaps = game.start[0]
    wins = {s[0] for s in game.moves(game.start) if game.succeeds(s, game.players - 1)}
    if not wins:
        hopeful = game.players > 2 and game.succeeds(game.start, 0, any)
        assert answer == ("Second" if game.players == 2 else "Depends" if hopeful else "Lost")
        return answer

    if opening := re.match(r"Say|Sure:|Take", answer):
        verb = "take" if opening[0] == "Take" else "Say"
        listed = [f"{verb} {number}" for number in re.findall(r"\d+", answer)]
    else:
        listed = re.sub(r"(\w)−(\d+)", r"take \2 from heap \1 ", answer)
        listed = re.sub(r"(\w)\+(\d+)", r"add \2 to heap \1 ", listed).split(",")
    assert sorted(map(game.read_move, listed)) == sorted(wins), (game.start, answer)

    has_groups = len(heaps) > 2 and len(game.takes) == 255 and game.reach == 1 and not game.lockstep
    whole = any(all(left & ~size == 0 for left, size in zip(after, heaps)) for after in wins)
    return "gives back" if has_groups and not whole else "wins"


def test_every_class_key_agrees_with_search_and_with_the_sheets():
    n_copies = 4
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "set.pdf")
        for topic, level in itertools.product(TOPICS, "123"):
            arguments = ["--worksheet", str(path), "--topic", topic, "--level", level, "--seed=5"]
            run(*arguments)
            games = re.findall(r"\b\d\. \(([^)]*)\)", " ".join(pages(path)))
            assert run(*arguments, "--copies", str(n_copies)) == ("", "")
            found, rows = pages(path), read_class_key(path, 2 * n_copies + 1)
            assert len(rows) == n_copies and len(found) == 2 * n_copies + 1

            tallies = set()
            for i, row in enumerate(rows):
                sheet = " ".join(found[2 * i:2 * i + 2])
                questions = re.split(r"\b\d\. (?=Take|Count)", sheet)[1:]
                outcomes = []
                for rules, question, (board, answer) in zip(games, questions, row, strict=True):
                    game = Game(with_board(rules, board))
                    outcomes.append(check_short_answer(game, answer.strip()))
                    signs = [f"says {game.goal} "] if game.goal else []
                    signs = signs or [f"{n} {size} " for n, size in zip("ABCD", game.start[0])]
                    assert all(sign in question for sign in signs), (board, question)
                # The mixed sheet also gives back remainders, which the search knows nothing of.
                if topic == "mixed":
                    outcomes = [outcome.replace("gives back", "wins") for outcome in outcomes]
                tallies.add(tuple(sorted(outcomes)))
            assert len(tallies) == 1, (topic, level, tallies)


def test_keys_of_the_disguised_games_agree_with_search_at_every_level():
    n_copies = 4
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "set.pdf")
        for topic, level in itertools.product(DISGUISED_TOPICS, "123"):
            arguments = ["--worksheet", str(path), "--topic", topic, "--level", level, "--seed=5"]
            run(*arguments)
            sheet, key = " ".join(pages(path)).split("Answer Key")
            parts = re.split(r"\b\d\. \(([^)]*)\)", key)[1:]
            n_won = sum(map(check_answer, parts[::2], parts[1::2]))
            assert not re.search("partner|Rings|smallest|value of each|The bar", sheet), sheet
            assert "Nim-sum" not in sheet + key

            assert run(*arguments, "--copies", str(n_copies)) == ("", "")
            rows = read_class_key(path, 2 * n_copies + 1)
            assert len(rows) == n_copies
            for row in rows:
                assert n_won == sum(
                    worksheet_games.check_short_answer(game, board, answer.strip())
                    for game, (board, answer) in zip(parts[::2], row, strict=True)
                ), (topic, level)


def test_ticks_leave_the_values_alone():
    key = sheet_and_key("--topic", "turtles", "--seed", "1")[1]
    first = re.search(r"1\. \((\d+)", key)[1]
    assert f"A {first} {first} ✓" in key


def test_released_seeds_give_the_same_positions():
    key = sheet_and_key("--seed", "3")[1]
    assert re.findall(r"\b\d\. \(([^)]*)\)", key) == (
        "8 max=3|count=22|12 5|2 5 7|7 5 15|6 5 1 misere|8 10 6 max=3|6 3 2 reach=2".split("|")
    )


def in_language(code, country):
    environment = Language(code if code in SHIPPED else SHIPPED[0]).environment
    locale = f"en_{country}.UTF-8"
    Path(environment["LOCPATH"], locale).symlink_to(environment["LC_ALL"])
    return environment | {"LC_ALL": locale, "LANGUAGE": code}


def test_a_sheet_is_one_leaf():
    levels = itertools.cycle("123")
    name = b"W" * 100
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "set.pdf")
        for code, (country, paper) in itertools.product(["en", *SHIPPED], PAPERS.items()):
            environment = in_language(code, country)
            for topic, level in zip(TOPICS + DISGUISED_TOPICS, levels):
                arguments = ["--topic", topic, "--level", level, "--seed=1", "--names=-"]
                run("--worksheet", str(path), *arguments, "--no-key", stdin=name, **environment)
                facts = poppler("pdfinfo", path)
                assert re.search(r"Pages: *2\n", facts) and paper in facts, (code, arguments)
            assert ("Date:" in pages(path)[0]) == (code == "en")


def test_thirty_named_sheets_and_one_key():
    names = ["李明", "=1+1", "<b>%s</b> & co", "Bo", "Bo", *(f"Pupil {i}" for i in range(25))]
    listing = "\r\n".join(["Name", *names]).encode("utf-16")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "set.pdf")
        arguments = ["--topic", "two-actions", "--level", "3", "--seed", "1", "--names", "-"]
        run("--worksheet", str(path), *arguments, stdin=listing, LC_ALL="", LC_PAPER="en_US")
        found = pages(path)
        assert len(read_class_key(path, 61)) == 30 and len(found) == 62

        for i, name in enumerate(names):
            assert f"{name} Date:" in found[2 * i] and f"Sheet {i + 1} " in found[2 * i + 1]
            assert name in found[2 * i + 1]
            assert f"{i + 1} {name} " in " ".join(found[60:])
        assert names[-1] not in found[60]
        assert "Answer Key" in found[60] and "Answer Key" not in "".join(found[:60])

        for listing, words in [(b"\n", "no name"), (b"A\n" * 501, "limit is 500")]:
            assert words in run("--worksheet", str(path), *arguments, stdin=listing, status=1)[1]
        assert pages(path) == found


def test_copies_of_a_list():
    listing = "".join(f"{size} 3 # note{size}\n" for size in (1, 2, 3)).encode()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "set.pdf")
        arguments = ["--worksheet", str(path), "--from", "-", "--copies"]
        assert "--level does not" in run(*arguments, "6", "--level", "1", stdin=listing)[1]
        sheets, rows = pages(path)[:-1], read_class_key(path, 13)
        assert "limit is 10000" in run(*arguments, "500", stdin=listing * 7, status=1)[1]

    orders = [re.findall(r"note(\d)", front) for front in sheets[::2]]
    assert sorted(map(tuple, orders)) == list(itertools.permutations("123"))
    assert len(sheets) == 12 and all("for your working" in back for back in sheets[1::2])
    for order, row in zip(orders, rows, strict=True):
        assert [board.split()[0] for board, _ in row] == order
        for board, answer in row:
            check_short_answer(Game(board), answer.strip())


def test_class_key_of_a_long_list_of_odd_boards():
    odd = ["0 0 misere", "4 max=3 adds=1/0 grow=4", "5 kayles", "63 " * 12 + "reach=4"]
    listing = "\n".join([*odd, *(f"{size} 1" for size in range(2, 8))])
    key = sheet_and_key("--copies", "2", listing=listing)[1]
    for words in "first player can be sure", "A+4", "There are more.", "7 1 A−6", "Q9 Q10":
        assert key.count(words) == 2, (words, key)
    assert "Second" not in key.split("Q1 ", 1)[1]


def test_groups_are_ticked_until_digits_are_taught():
    sheet, key = sheet_and_key("--topic", "pairing")
    assert "put a tick" in sheet and "✓" in key
    assert not re.search("write 1|Nim-sum", sheet + key)
    assert not re.search("tick|✓", "".join(sheet_and_key("--topic", "nim-sum")))


def test_long_job_shows_progress_and_can_be_interrupted():
    ours, theirs = pty.openpty()
    with tempfile.TemporaryDirectory() as folder, open(ours, "rb", 0) as terminal:
        command = [os.environ["NIMSUM"], "--worksheet", f"{folder}/set.pdf", "--copies", "500"]
        with subprocess.Popen(command, stderr=theirs, env=os.environ | {"TMPDIR": folder}) as job:
            os.close(theirs)
            while b"%" not in terminal.read(100):
                pass
            job.send_signal(signal.SIGTERM)
        assert job.returncode == -signal.SIGTERM and not os.listdir(folder)


def peak_memory(*arguments, listing=""):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "list").write_text(listing)
        command = [os.environ["NIMSUM"], "--worksheet", f"{folder}/a.pdf", *arguments]
        command += ["--from", f"{folder}/list"] if listing else []
        # The sanitizer would otherwise hold on to what has been freed.
        options = {"ASAN_OPTIONS": "quarantine_size_mb=0:malloc_context_size=0"}
        _, status, usage = os.wait4(os.posix_spawnp(command[0], command, os.environ | options), 0)
    assert status == 0
    return usage.ru_maxrss


def test_memory_follows_one_page():
    board = "255 " * 12 + "\n"
    assert peak_memory(listing=board * 30) < 1.5 * peak_memory(listing=board * 3)
    assert peak_memory("--copies", "500") < 3 * peak_memory("--copies", "2")


tap.main()
