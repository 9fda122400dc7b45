"""Keys that go by their places work, and are named as the layout prints them."""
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
