# SPDX-License-Identifier: GPL-3.0-or-later
"""The translation template, the catalogues, and running the program in one of their languages."""

import functools
import gettext
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SHIPPED = (ROOT / "po/LINGUAS").read_text().split()
scratch = tempfile.TemporaryDirectory()


def pipe(text: str, *command: str | Path) -> str:
    environment = {**os.environ, "GETTEXTDATADIRS": str(ROOT / "po")}
    done = subprocess.run(
        command, input=text, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@functools.cache
def template() -> str:
    keywords = [f"--keyword={word}" for word in ("_", "N_", "C_:1c,2", "NC_:1c,2")]
    options = ["--from-code=UTF-8", "--no-wrap", "--files-from=po/POTFILES", "--output=-"]
    return pipe("", "xgettext", *keywords, *options)


def shipped_catalogue(code: str) -> str:
    return (ROOT / f"po/{code}.po").read_text(encoding="utf-8")


def english_catalogue() -> str:
    text = template().replace("nplurals=INTEGER; plural=EXPRESSION", "nplurals=2; plural=n != 1")
    return pipe(text.replace("#, fuzzy\n", ""), "msgen", "--no-wrap", "-")


def pseudo_catalogue() -> str:
    """English, with every message in «these»."""
    return pipe(english_catalogue(), "msgfilter", "--keep-header", "sed", "-z", "s/.*/«&»/")


def unmarked_words(text: str) -> set[str]:
    """Those that came through no message of the pseudo catalogue."""
    while (outside := re.sub("«[^«»]*»", " ", text)) != text:
        text = outside
    return set(re.findall("[A-Za-z]{2,}", text))


class Language:
    def __init__(self, code: str, catalogue: str | None = None) -> None:
        folder = Path(tempfile.mkdtemp(dir=scratch.name))
        compiled = folder / code / "LC_MESSAGES/nimsum.mo"
        compiled.parent.mkdir(parents=True)
        pipe(catalogue or shipped_catalogue(code), "msgfmt", "--output-file", compiled, "-")
        with compiled.open("rb") as file:
            self.translations = gettext.GNUTranslations(file)

        # gettext ignores the language under the C locale, and no other need be installed.
        locale = f"{code}.UTF-8"
        shutil.copytree("/usr/lib/locale/C.utf8", folder / locale)
        self.environment = {"LOCPATH": str(folder), "LC_ALL": locale, "TEXTDOMAINDIR": str(folder)}

    def __call__(self, label: str) -> str:
        """A pattern for the name of a widget with this English label, whatever its mnemonic."""
        spellings = [label] + [f"{label[:i]}_{label[i:]}" for i in range(len(label))]
        found = (self.translations.gettext(each) for each in spellings)
        texts = [text for text in found if text not in spellings] or [label]
        return "|".join(re.escape(text.replace("_", "").replace("\u00a0", " ")) for text in texts)
