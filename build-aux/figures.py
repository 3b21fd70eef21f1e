# SPDX-License-Identifier: GPL-3.0-or-later
"""Draws the manual's figures with nimsum --picture, in each of its languages."""

import os
import subprocess

from languages import ROOT, Language

FIGURES = {
    "chocolate": "4 4 3 chomp",
    "coins": "2 5 9 nimble",
    "digits": "--view digits 3 4 5",
    "groups": "--view groups 3 4 5",
    "leftover": "--view groups --aids 3 4 5",
    "paired": "--view groups --aids 1 4 5",
    "pins": "5 7 kayles",
    "stones": "3 4 5",
    "unmasked": "--view groups 2 5 9 nimble",
}


def draw(code: str) -> None:
    language = {"LC_ALL": "C.UTF-8"} if code == "C" else Language(code).environment
    folder = ROOT / "help" / code / "figures"
    folder.mkdir(parents=True, exist_ok=True)
    for name, arguments in FIGURES.items():
        path = folder / f"{name}.svg"
        command = ["nimsum", "--picture", str(path), *arguments.split()]
        subprocess.run(command, env=os.environ | {"LANGUAGE": ""} | language, check=True)

        # One with no words is installed as a link to the English.
        if code != "C" and path.read_bytes() == (ROOT / "help/C/figures" / path.name).read_bytes():
            path.unlink()


for each in ["C", *(ROOT / "help/LINGUAS").read_text().split()]:
    draw(each)
