# SPDX-License-Identifier: GPL-3.0-or-later
"""What the command line says of files that Flatpak hides. Its advice is followed, and must work."""

import contextlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import tap
from program import NO_DISPLAY

APP_ID = os.environ["NIMSUM_ID"]
SAMPLES = Path(__file__).resolve().parent / "samples"
WRITERS = [["--worksheet"], ["3", "4", "5", "--picture"]]


class Shell:
    def __init__(self, home, runtime):
        self.home, self.runtime = Path(home), Path(runtime)
        self.folder = self.make("work")

    def make(self, name):
        (self.home / name).mkdir()
        return self.home / name

    def run(self, *command):
        places = {"HOME": self.home, "XDG_RUNTIME_DIR": self.runtime, "PWD": self.folder}
        return subprocess.run(
            command,
            cwd=self.folder,
            env=NO_DISPLAY | places,
            input="3 4 5\n",
            capture_output=True,
            text=True,
            timeout=120,
        )

    def nimsum(self, *arguments, shared=()):
        options = [f"--filesystem={folder}" for folder in shared]
        return self.run("flatpak", "run", *options, APP_ID, *arguments)

    def advice(self, cause, *arguments, shared=()):
        done = self.nimsum(*arguments, shared=shared)
        assert (done.returncode, done.stdout) == (1, "") and cause in done.stderr, done
        command = done.stderr.splitlines()[-1].strip()
        assert command.startswith("flatpak run "), done
        return command

    def follow(self, command):
        done = self.run("sh", "-c", command)
        assert done.returncode == 0, done
        return done.stdout

    def check_output(self, path, shared=()):
        for writer in WRITERS:
            cause = f"“{path}” was not written"
            self.follow(self.advice(cause, *writer, path, shared=shared))
            assert (self.folder / path).read_bytes().startswith(b"%PDF")
            (self.folder / path).write_bytes(b"")
        (self.folder / path).unlink()


@contextlib.contextmanager
def terminal():
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as runtime:
        yield Shell(home, runtime)


def test_output_in_a_temporary_folder():
    with terminal() as shell:
        for folder in "/tmp", "/var/tmp":
            shell.check_output(f"{folder}/{shell.home.name}.pdf")
        shell.folder = Path("/tmp")
        shell.check_output(f"{shell.home.name}.pdf")


def test_output_in_a_hidden_folder():
    with terminal() as shell:
        near, odd = shell.make("next door"), shell.make("Year 7: Ana's $class")
        for path in "sheet.pdf", f"../{near.name}/sheet.pdf", odd / "a b.pdf":
            shell.check_output(path)


def test_output_in_the_other_private_folders():
    with terminal() as shell:
        for folder in "/dev/shm", shell.runtime, shell.home / ".var/app":
            arguments = "--worksheet", f"{folder}/sheet.pdf"
            assert f"={folder} " in shell.advice("not written", *arguments, shared=[shell.home])


def test_links_out_of_a_shared_folder():
    with terminal() as shell:
        (shell.folder / "away").symlink_to(shell.make("elsewhere"))
        (shell.folder / "link.pdf").symlink_to("../elsewhere/sheet.pdf")
        (shell.folder / "link.pdf").touch()
        for path in "link.pdf", "away/sheet.pdf":
            shell.check_output(path, shared=[shell.folder])


def test_hidden_input():
    with terminal() as shell:
        other = shell.make("other")
        (other / "list.txt").write_text("1 2 3\n")
        (other / "names.txt").write_text("Ana\n")
        shutil.copy(SAMPLES / "hand-in-1.nimhandin", shell.make("class"))
        shutil.copy(SAMPLES / "0.1/lesson.xml", shell.folder)

        for answer, *arguments in [
            ('"mover_wins":false', "--analyze", "--json", "--from", other / "list.txt"),
            ("李明", "--marks", shell.home / "class"),
            ("", "--check-lesson", "lesson.xml"),
        ]:
            cause = f"“{arguments[-1]}” was not found"
            assert answer in shell.follow(shell.advice(cause, *arguments))

        # The advice must not lose the folder that was shared already.
        for option, name in ("--from", "list.txt"), ("--names", "names.txt"):
            arguments = "--worksheet", "sheet.pdf", option, other / name
            shell.follow(shell.advice(f"{name}” was not found", *arguments, shared=[shell.folder]))
            (shell.folder / "sheet.pdf").unlink()


def test_hidden_file_for_the_window():
    with terminal() as shell:
        command = shell.advice("was not found", "week 2.nimhomework")
        assert command == f"flatpak run --file-forwarding {APP_ID} @@ 'week 2.nimhomework' @@"
        command = shell.advice("was not found", "class/")
        assert command == f'flatpak run --filesystem="$PWD" {APP_ID} class/'


def test_the_sandbox_is_not_blamed_for_other_faults():
    with terminal() as shell:
        (shell.folder / "loop").symlink_to("loop")
        for arguments in [
            ["--analyze", "--from", "missing.txt"],
            ["--analyze", "--from", "loop"],
            ["--worksheet", "missing/sheet.pdf"],
            ["missing.nimlesson"],
        ]:
            done = shell.nimsum(*arguments, shared=[shell.folder])
            assert done.returncode == 1 and "nimsum: " in done.stderr, done
            assert "Flatpak" not in done.stderr, done

        assert shell.nimsum("--analyze", "--from", "-").returncode == 0
        own = shell.home / ".var/app" / APP_ID / "sheet.pdf"
        assert shell.nimsum("--worksheet", own).returncode == 0 and own.exists()


tap.main()
