# SPDX-License-Identifier: GPL-3.0-or-later
"""Printing and saving from the real window, through the desktop's portal and without one."""

import contextlib
import os
import re
from pathlib import Path

import tap
from driver import OVERLOOK_LEAKS, xdotool
from gi.repository import Gio
from portals import BACKEND, TITLE, Printer, ask, desktop

# Far more than a pipe holds, as a PDF.
HOMEWORK = "".join(f"{90 + i} {70 + i} {50 + i}\n" for i in range(14))
LONG_LIST = ("255 " * 12 + "\n") * 200


class Teacher(Printer):
    """Has a list's worksheet open."""

    def __init__(self, folder, positions, environment):
        listing = Path(folder, "list.txt")
        listing.write_text(f"{TITLE}\n{positions}")
        self.output = Path.cwd() / "output.pdf"
        # GtkPrintDialog never frees the settings and the paper size that it passes on.
        super().__init__(str(listing), environment=environment | OVERLOOK_LEAKS)

    def holds_spool(self):
        links = Path(f"/proc/{self.process.pid}/fd").iterdir()
        return any(re.search(r"/nimsum-\w{6} \(deleted\)", os.path.realpath(fd)) for fd in links)


@contextlib.contextmanager
def worksheet(positions, portal):
    with desktop(portal) as (folder, environment), Teacher(folder, positions, environment) as app:
        app.see("Remove From List")
        app.keys("ctrl+p")
        app.await_widget("Print…", "button")
        yield app
        app.escape_from("Print…")


def page_numbers(sheets):
    return [int(number) for number in re.findall(r"· Page (\d+)", "".join(sheets))]


def check_print_cancel_and_range(app):
    n_pages = int(re.search(r"^1/(\d+)$", app.text().split("Previous Page")[-1], re.M)[1])
    for way_out in None, "Cancel":
        app.open_print_dialog()
        app.leave_print_dialog(way_out)
    assert not app.output.exists()

    app.print()
    sheets = app.printed()
    assert page_numbers(sheets) == list(range(1, n_pages + 1)) and "Answer Key" in "".join(sheets)
    assert app.size > 65536

    app.print("1-2")
    sheets = app.printed()
    assert page_numbers(sheets) == [1, 2] and "Answer Key" not in "".join(sheets)

    app.print(f"3,{n_pages - 1}-")
    assert page_numbers(app.printed()) == [3, n_pages - 1, n_pages]
    assert "Not Printed" not in app.text()

    app.print("90-99")
    app.dismiss("Not Printed", f"The last is page {n_pages}.")
    assert not app.output.exists()


def lock_printing_down(app, locked):
    def has_noticed():
        get, face = "org.freedesktop.DBus.Properties.Get", "org.freedesktop.impl.portal.Lockdown"
        return locked == ask(BACKEND, "/org/freedesktop/portal/desktop", get, face, key)

    key = "disable-printing"
    Gio.Settings.new("org.gnome.desktop.lockdown").set_boolean(key, locked)
    app.wait(has_noticed, "the portal to notice")


def test_through_the_portal():
    with worksheet(HOMEWORK, portal=True) as app:
        check_print_cancel_and_range(app)

        app.open_print_dialog("1-2")
        app.control("", "spin button").queryValue().currentValue = 2
        app.press("Reverse", "check box")
        app.leave_print_dialog("Print")
        assert page_numbers(app.printed()) == [2, 1, 2, 1]
        app.wait(lambda: not app.holds_spool(), "the temporary file to be closed")

        # First the job is refused, and then the dialog itself.
        app.open_print_dialog()
        lock_printing_down(app, True)
        app.leave_print_dialog("Print")
        app.dismiss("Not Printed", "disabled")
        app.click("Print…")
        app.dismiss("Not Printed", "disabled")
        lock_printing_down(app, False)
        assert not app.output.exists()


def test_without_a_portal():
    with worksheet(HOMEWORK, portal=False) as app:
        check_print_cancel_and_range(app)

        app.open_print_dialog()
        app.output.parent.rmdir()
        app.leave_print_dialog("Print")
        app.dismiss("Not Printed", "No such file")


def cancel_long_job(app):
    bar = app.wait(lambda: [n for n in [app.find("Preparing Pages", "bar")] if n], "progress")[0]
    start = bar.queryValue().currentValue
    app.wait(lambda: bar.queryValue().currentValue > start, "more progress")
    assert app.holds_spool()
    app.click("Cancel")
    app.wait(lambda: not app.holds_spool(), "the job to stop")
    app.wait(lambda: "Preparing Pages" not in app.text(), "the progress to go")
    assert not os.listdir() and not re.search("Not Printed|Saved", app.text())


def test_long_job_can_be_cancelled():
    with worksheet(LONG_LIST, portal=True) as app:
        app.print()
        cancel_long_job(app)
        app.print("400")
        assert page_numbers(app.printed()) == [400]

    with worksheet(LONG_LIST, portal=False) as app:
        app.click("Save PDF…")
        app.choose_file(app.output)
        cancel_long_job(app)


def test_another_kind_of_file_is_kept():
    def agree_to_replace():
        app.await_widget("Replace", "button").queryAction().doAction(0)
        app.wait(lambda: not app.find("Replace", "button"), "the question to go")
        xdotool("windowactivate", "--sync", app.window)

    with worksheet(HOMEWORK, portal=False) as app:
        listing = Path(f"{TITLE}.pdf")
        for path in listing, app.output:
            path.write_text("3 4 5")

        app.click("Save PDF…")
        app.await_widget("Save", "button").queryAction().doAction(0)
        agree_to_replace()
        app.dismiss("Not Saved", "a different kind of file")

        app.open_print_dialog()
        app.press("Print")
        agree_to_replace()
        app.dismiss("Not Printed", "a different kind of file")
        assert listing.read_text() == app.output.read_text() == "3 4 5"


tap.main()
