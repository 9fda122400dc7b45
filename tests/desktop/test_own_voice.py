"""With no screen reader, the real program speaks into a null sink, which is recorded."""
import os
import shutil
import sqlite3
from array import array
from contextlib import closing
from pathlib import Path

import pytest

from desktop import Desktop, end_group, wait_for

OLD_DATA = Path(__file__).parents[1] / "data" / "version4.db"
RATE = 8000
FRAME = RATE // 50
QUIET_FRAMES = 75  # No pause within speech is this long.


class Room:
    def __init__(self, desktop):
        self.desktop = desktop
        self.recording = desktop.home / "room.raw"
        socket = desktop.home / "sound"
        desktop.environment["PULSE_SERVER"] = f"unix:{socket}"
        desktop.spawn("pulseaudio", "-n", "--daemonize=no", "--use-pid-file=no", "--disable-shm",
                      "--exit-idle-time=-1", "--realtime=no", "--high-priority=no",
                      "-L", "module-null-sink sink_name=room norewinds=1",
                      "-L", f"module-native-protocol-unix auth-anonymous=1 socket={socket}")
        wait_for(socket.exists, lambda: "The sound server did not start")
        desktop.spawn("parec", "--device=room.monitor", "--format=s16ne", f"--rate={RATE}",
                      "--channels=1", "--latency-msec=20",
                      stdout=desktop.enter_context(self.recording.open("wb")))

    def start_speech_server(self):
        self.desktop.spawn("speech-dispatcher", "--run-single", "--timeout", "0")
        wait_for((self.desktop.home / "speech-dispatcher" / "speechd.sock").exists,
                 lambda: "The speech server did not start")

    def open_window(self, settings):
        """Its tones are muted, so that all that is recorded is speech."""
        database = shutil.copyfile(OLD_DATA, self.desktop.home / "data.db")
        with closing(sqlite3.connect(database)) as data, data:
            data.execute("DELETE FROM app_settings")
            data.executemany("INSERT INTO app_settings VALUES (?, ?, 0)",
                             ({"audio.muted": "1"} | settings).items())
        window = self.desktop.spawn(os.environ["WINDOW_PROGRAM"], "--database", database)
        self.desktop.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "GameVerse",
                         "windowactivate", "--sync").check_returncode()
        return window

    def samples_since(self, start):
        data = self.recording.read_bytes()[start:]
        return array("h", data[:len(data) // 2 * 2])

    def crossings_since(self, start):
        samples = self.samples_since(start)
        return sum(one * next_one < -10_000 for one, next_one in zip(samples, samples[1:]))

    def frames_since(self, start):
        """Whether each fiftieth of a second has sound."""
        samples = self.samples_since(start)
        return [max(map(abs, samples[at:at + FRAME])) > 200
                for at in range(0, len(samples) - FRAME, FRAME)]

    def keys(self, *keys):
        start = self.recording.stat().st_size // 2 * 2
        self.desktop.run("xdotool", "key", "--delay", "80", *keys).check_returncode()
        return start

    def seconds_until_quiet(self, start):
        def heard():
            frames = self.frames_since(start)
            return len(frames) > QUIET_FRAMES and not any(frames[-QUIET_FRAMES:]) and [frames]
        return sum(wait_for(heard, lambda: "It does not fall silent")[0]) * FRAME / RATE

    def await_sound(self, start):
        wait_for(lambda: any(self.frames_since(start)), lambda: "Nothing is said")

    def speech_after(self, *keys):
        start = self.keys(*keys)
        self.await_sound(start)
        return self.seconds_until_quiet(start)


@pytest.fixture
def room():
    with Desktop() as desktop:
        desktop.start_display()
        yield Room(desktop)


def test_one_key_turns_speech_on_and_off(room):
    room.start_speech_server()
    room.open_window({})
    assert room.seconds_until_quiet(room.keys("Down")) == 0
    assert room.speech_after("F12") > 1
    assert room.speech_after("Up") > 0.3
    assert room.speech_after("F12") > 0.5
    assert room.seconds_until_quiet(room.keys("Down")) == 0


def test_any_key_cuts_it_off(room):
    room.start_speech_server()
    room.open_window({"speech.self_voicing": "1"})
    room.await_sound(0)
    room.seconds_until_quiet(0)
    room.speech_after("Return")
    whole = room.speech_after("Right")
    room.speech_after("Left")
    start = room.keys("Right")
    room.await_sound(start)
    room.keys("Shift_L")
    assert room.seconds_until_quiet(start) < whole / 2


def test_the_rate_and_the_voice_are_heard(room):
    room.start_speech_server()

    def greeting(settings):
        start = room.keys("Shift_L")
        window = room.open_window({"speech.self_voicing": "1"} | settings)
        room.await_sound(start)
        room.seconds_until_quiet(start)
        start = room.keys("Down")
        room.await_sound(start)
        seconds = room.seconds_until_quiet(start)
        end_group(window)
        return seconds, room.crossings_since(start) / seconds

    usual, pitch = greeting({})
    assert greeting({"speech.rate": "100"})[0] < 0.7 * usual
    assert greeting({"speech.voice": "English (America)+whisper"})[1] > 1.3 * pitch


def test_without_a_speech_server_the_program_goes_on(room):
    window = room.open_window({})
    assert room.seconds_until_quiet(room.keys("F12", "Down")) == 0
    assert window.poll() is None
    room.start_speech_server()
    assert room.speech_after("F12", "F12") > 1
