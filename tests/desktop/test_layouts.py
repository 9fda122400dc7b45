"""Keys work under other layouts, and those that go by their places are named as printed."""
import os
import subprocess

import pytest

from desktop import Desktop, wait_for

# X11's codes for the places of W and Z on a QWERTY keyboard.
PLACE_OF_W, PLACE_OF_Z = "25", "52"


def start_wayland(desktop, layout):
    """Weston runs in a window, as only then does it have a keyboard."""
    settings = desktop.home / "weston.ini"
    settings.write_text(f"[keyboard]\nkeymap_layout={layout}\n")
    desktop.spawn("weston", "--backend=x11-backend.so", "--use-pixman", "--socket=wayland-0",
                  f"--config={settings}")
    wait_for((desktop.home / "wayland-0").exists, lambda: "Weston did not start")
    desktop.environment |= {"WAYLAND_DISPLAY": "wayland-0", "QT_QPA_PLATFORM": "wayland"}


@pytest.mark.parametrize("platform", ["x11", "wayland"])
@pytest.mark.parametrize("layout, named, typed", [
    ("us", "W and S", ["w up", "z other"]),
    ("fr", "Z and S", ["z up", "w other"]),
    ("ru", "Ц and Ы", ["ц up", "я other"]),
])
def test_keys_go_by_place(platform, layout, named, typed):
    with Desktop() as desktop:
        desktop.start_display()
        desktop.run("setxkbmap", layout).check_returncode()
        if platform == "wayland":
            start_wayland(desktop, layout)
        log = desktop.home / "probe.log"
        with log.open("w") as output:
            desktop.spawn(os.environ["PROBE_PROGRAM"], stdout=output, stdin=subprocess.DEVNULL)

        def lines():
            return log.read_text(encoding="utf-8").splitlines()

        wait_for(lambda: "focused" in lines(), lambda: f"It got no focus: {lines()}")
        desktop.run("xdotool", "key", PLACE_OF_W, PLACE_OF_Z).check_returncode()
        wait_for(lambda: lines()[-2:] == typed, lambda: f"It printed {lines()}")
        assert lines()[0].startswith(f"{named} move the left paddle")


def places(keys):
    """X11's codes for keys such as "ctrl+z", by where they are on a QWERTY keyboard."""
    codes = {"ctrl": 37, "shift": 50, "end": 115, "esc": 9, "1": 10, "2": 11}
    for first, row in ((24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm,./")):
        codes |= {key: first + index for index, key in enumerate(row)}
    return ["+".join(f"{codes[key]:03}" for key in chord.split("+")) for chord in keys.split()]


def expect_states(layout, arguments, steps):
    """After each step's keys, the window must come to that step's state."""
    with Desktop() as desktop:
        desktop.start_display()
        desktop.run("setxkbmap", layout).check_returncode()
        log = desktop.home / "probe.log"
        with log.open("w") as output:
            desktop.spawn(os.environ["COMMAND_PROBE"], *arguments, stdout=output)

        def states():
            return log.read_text(encoding="utf-8").splitlines()

        for keys, state in steps:
            if keys:
                desktop.run("xdotool", "key", *places(keys)).check_returncode()
            wait_for(lambda: states()[-1:] == [state], lambda: f"After {keys}: {states()}")


@pytest.mark.parametrize("layout, letter", [("us", "w"), ("ru", "ц"), ("ara", "ص")])
def test_commands_work_without_latin_letters(layout, letter):
    expect_states(layout, ["chess", "e4", "e5"], [
        ("", "Match 2 d"),
        ("ctrl+z", "Match 1 d"),
        ("ctrl+shift+z", "Match 2 d"),
        ("/", "Match 2 d []"),
        ("1 2 ctrl+a ctrl+c end ctrl+v", "Match 2 d [1212]"),
        ("ctrl+a w", f"Match 2 d [{letter}]"),
    ])


@pytest.mark.parametrize("layout", ["ru", "ara"])
def test_a_letter_that_is_a_command_goes_by_its_place(layout):
    expect_states(layout, ["chess"],
                  [("", "Match 0 d"), ("b 2", "Match 0 b"), (".", "Match 0 c")])
    expect_states(layout, [], [("", "Library"), ("ctrl+o", "OpenFile")])


def test_a_latin_layout_keeps_its_own_letters():
    # French has Z where QWERTY has W.
    expect_states("fr", ["chess", "e4", "e5"],
                  [("", "Match 2 d"), ("ctrl+z ctrl+w", "Match 1 d")])
