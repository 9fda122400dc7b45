"""A private desktop with the real Orca on it, whose speech and braille a test can wait for."""
import contextlib
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

PATIENCE = 25  # Seconds. Only a failing test waits this long.

# With no service folders, the bus cannot start anything that the test does not own.
BUS_CONFIG = """<busconfig><type>session</type><listen>unix:path={}</listen><auth>EXTERNAL</auth>
<policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
</policy></busconfig>"""

# Orca 48 remembers dead objects by their addresses, and its debug log comes upon many whenever a
# program ends. It would then ignore the next program's objects, which are given those addresses.
ORCA_SETTINGS = """import contextlib, orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = False
orca.settings.enableEchoByCharacter = True
orca.settings.enableSound = False
with contextlib.suppress(ImportError):
    from orca.ax_object import AXObject
    AXObject.object_is_known_dead = staticmethod(lambda accessible: False)
"""

UTTERANCE = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?(?:[{\[][^\n]*|None)?$",
                       re.DOTALL | re.MULTILINE)
BRAILLE_LINE = re.compile(r"BRAILLE LINE: +'(.*)'")


def orca_is_running():
    search = ["pgrep", "-u", str(os.getuid()), "-x", "orca"]
    return subprocess.run(search, capture_output=True).returncode == 0


def wait_for(condition, describe):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(describe())
        time.sleep(0.05)
    return result


def end_group(process):
    for how in (signal.SIGTERM, signal.SIGKILL):
        with contextlib.suppress(ProcessLookupError, subprocess.TimeoutExpired):
            os.killpg(process.pid, how)
            process.wait(2)


class Desktop(contextlib.ExitStack):
    """Closing it ends everything that it started."""

    def __init__(self):
        super().__init__()
        self.home = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.log = self.home / "orca.log"
        self.heard_up_to = 0
        self.environment = {
            "PATH": "/usr/bin:/bin:/usr/libexec",
            "HOME": str(self.home),
            "XDG_RUNTIME_DIR": str(self.home),
            "LC_ALL": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.home}/bus",
            "PULSE_SERVER": f"unix:{self.home}/no-sound",
            "GSETTINGS_BACKEND": "memory",
            "SPEECHD_CMD": shutil.which("false"),  # Or a speech server would outlive the test.
            "SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT": "0xffff/0xffff",  # No real pad is read.
            "QT_QUICK_BACKEND": "software",
        }

    def spawn(self, *command, **options):
        options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
        process = subprocess.Popen(command, env=self.environment, start_new_session=True, **options)
        self.callback(end_group, process)
        return process

    def run(self, *command):
        return subprocess.run(command, env=self.environment, capture_output=True, text=True)

    def start_display(self):
        server = self.spawn("Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-noreset",
                            "-nolisten", "tcp", stdout=subprocess.PIPE)
        self.display = server
        with server.stdout:
            self.environment["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        self.spawn("openbox", "--sm-disable")
        wait_for(lambda: self.run("xdotool", "get_num_desktops").returncode == 0,
                 lambda: "The window manager did not start")

    def start_orca(self):
        (self.home / "bus.conf").write_text(BUS_CONFIG.format(self.home / "bus"))
        self.spawn("dbus-daemon", "--nofork", f"--config-file={self.home}/bus.conf")
        self.await_bus_name("org.freedesktop.DBus")
        self.spawn("at-spi-bus-launcher", "--launch-immediately", "--a11y=1", "--screen-reader=1")
        self.await_bus_name("org.a11y.Bus")

        (self.home / "orca-customizations.py").write_text(ORCA_SETTINGS)
        self.log.touch()
        self.spawn("orca", "--user-prefs", self.home, "--debug-file", self.log,
                   "--enable", "braille")
        wait_for(lambda: re.search(rb"Starting (registry|Atspi main)", self.log.read_bytes()),
                 lambda: "Orca did not start")

    def await_bus_name(self, name):
        question = ["dbus-send", "--session", "--print-reply", "--dest=org.freedesktop.DBus", "/",
                    "org.freedesktop.DBus.NameHasOwner", f"string:{name}"]
        wait_for(lambda: "true" in self.run(*question).stdout, lambda: f"{name} did not start")

    def log_since_last_key(self):
        with self.log.open("rb") as log:
            log.seek(self.heard_up_to)
            text = log.read().decode(errors="replace")
        return text[:text.rfind("\n") + 1]

    def speech(self):
        utterances = UTTERANCE.findall(self.log_since_last_key())
        said = " | ".join(" ".join(words.split()) for words in utterances)
        # Versions of Orca differ in these.
        said = said.replace("push button", "button")
        return re.sub(r"notification\.? \| ", "notification ", said)

    def braille(self):
        return "\n".join(BRAILLE_LINE.findall(self.log_since_last_key()))

    def expect_braille(self, *patterns):
        for pattern in patterns:
            wait_for(lambda: re.search(pattern, self.braille(), re.MULTILINE),
                     lambda: f"Expected /{pattern}/, but Orca brailled: {self.braille()}")

    def expect(self, *patterns):
        for pattern in patterns:
            wait_for(lambda: re.search(pattern, self.speech()),
                     lambda: f"Expected /{pattern}/, but Orca said: {self.speech()}")
        return self.speech()

    def press(self, key, *expected):
        self.heard_up_to = self.log.stat().st_size
        self.run("xdotool", "key", key).check_returncode()
        return self.expect(*expected)

    def type(self, text, *expected):
        self.heard_up_to = self.log.stat().st_size
        self.run("xdotool", "type", "--delay", "60", "--", text).check_returncode()
        return self.expect(*expected)
