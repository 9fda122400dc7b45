"""Real windows on two hosts find each other and play, over a cable that loses packets."""
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

SENDER = """import socket, sys
sender = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
sender.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton("192.0.2.1"))
for line in sys.stdin:
    target, datagram = line.rstrip().split(" ", 1)
    sender.sendto(datagram.encode(), (target, 8517))
"""


class Player:
    def __init__(self, host, folder, name):
        self.process = host.start(os.environ["PLAYER_PROGRAM"], folder / f"{name}.db", name)

    def __call__(self, *orders):
        for order in orders:
            print(order, file=self.process.stdin, flush=True)
            outcome, _, answer = self.process.stdout.readline().rstrip("\n").partition(" ")
            assert outcome == "done", f"{order}: {answer}"
        return answer

    def await_rows(self, count):
        deadline = time.monotonic() + 30
        while len(rows := [row for row in self("rows").split(";") if row]) != count:
            assert time.monotonic() < deadline, rows
            time.sleep(0.1)
        return rows


def udp_sockets(host):
    return subprocess.check_output([*host.entering, "ss", "-Hua"], text=True).splitlines()


@pytest.mark.parametrize("address", ["192.0.2.1", "fd00::1"])
def test_a_game_is_found_and_played_through_losses_and_a_partition(hosts, tmp_path, address):
    lossy = "meta l4proto { tcp, udp } numgen inc mod 5 0"
    for host in hosts:
        host.drop(lossy)
    ada, bo = Player(hosts[0], tmp_path, "Ada"), Player(hosts[1], tmp_path, "Bo")
    bo("network", "activate Find Nearby")
    ada(f"host {address} nearby")
    bo("hear Ada offers Classic Tic-Tac-Toe.")
    assert bo("rows") == f"Join: Ada, as X. Classic Tic-Tac-Toe. No clock. At {address}."
    bo("focus Join: ", "enter", "screen NetworkMatch")
    ada("move a1")
    bo("move b1")
    assert udp_sockets(hosts[0]) + udp_sockets(hosts[1]) == []

    for host in hosts:
        host.drop("meta l4proto { tcp, udp }")
    ada("move a2", "hear Bo has lost the connection")
    bo("hear The connection to the referee is lost.")
    for host in hosts:
        host.drop(lossy)
    bo("hear The connection is back.", "move b2")
    ada("move a3", "dialog You won")
    bo("dialog You lost")
    assert ada("history") == "win|played_out|Bo|a1 b1 a2 b2 a3"
    assert bo("history") == "loss|played_out|Ada|a1 b1 a2 b2 a3"


def test_nothing_is_announced_or_listened_for_unasked(hosts, tmp_path):
    ada, bo = Player(hosts[0], tmp_path, "Ada"), Player(hosts[1], tmp_path, "Bo")
    bo("network")
    ada("host 192.0.2.1 public")
    assert udp_sockets(hosts[0]) + udp_sockets(hosts[1]) == []
    bo("activate Find Nearby")
    assert len(udp_sockets(hosts[1])) == 2
    bo("escape")
    assert udp_sockets(hosts[1]) == []


def test_a_game_outlasts_its_hosts_crash_and_goes_when_it_is_cancelled(hosts, tmp_path):
    ada, bo = Player(hosts[0], tmp_path, "Ada"), Player(hosts[1], tmp_path, "Bo")
    ada("host 192.0.2.1 nearby")
    ada.process.kill()
    ada.process.wait()
    bo("network", "activate Find Nearby")
    ada = Player(hosts[0], tmp_path, "Ada")
    bo.await_rows(1)
    ada("activate Cancel Game", "screen Lobby")
    bo("focus Join: ", "enter", "hear There is no game with that ID.", "screen Nearby")
    bo.await_rows(0)


def test_false_announcements_do_no_harm(hosts, tmp_path):
    def announcement(name, port=9):
        return json.dumps({"v": 1, "type": "nearby", "id": "BBBBBB", "state": "waiting",
                           "game": "chess", "names": {"first": name}, "port": port})

    bo = Player(hosts[1], tmp_path, "Bo")
    bo("network", "activate Find Nearby")
    group = "239.255.85.17"
    lines = [f"192.0.2.2 {announcement('Straight', 7)}", f"{group} {{", f"{group} {'x' * 9000}",
             f"{group} {announcement('<b>Eve</b> %1')}"]
    lines += [f"{group} {announcement('Flood', port)}" for port in range(100, 5000)]
    subprocess.run([*hosts[0].entering, sys.executable, "-c", SENDER], input="\n".join(lines),
                   text=True, check=True)
    assert [row.split(",")[0] for row in bo.await_rows(4)] == [
        "Join: <b>Eve</b> %1", *["Join: Flood"] * 3]
    bo("focus Join: ", "enter", "hear Nothing is listening there", "screen Nearby")


def test_without_a_network_the_player_is_told(hosts, tmp_path):
    hosts[1].run("ip link set cable down")
    Player(hosts[1], tmp_path, "Bo")("network", "activate Find Nearby",
                                     "hear This computer is on no local network.")


@pytest.mark.parametrize("language", ["en", "es", "ar"])
def test_every_screen_passes_its_audit(hosts, language):
    crowd = hosts[0].start(os.environ["CROWD_PROGRAM"], "fd00::1")
    assert crowd.stdout.readline() == "ready\n"
    audit = hosts[0].start(os.environ["QMLTESTRUNNER"], "-import", os.environ["QML_IMPORTS"],
                           "-input", Path(__file__).with_name("tst_server.qml"), LANGUAGE=language)
    report = audit.stdout.read()
    assert audit.wait() == 0 and "QWARN" not in report, report
