"""Two hosts on one cable: network namespaces that the tests make, and that reach nothing else."""
import contextlib
import os
import subprocess

import pytest

TOOLS = {"PATH": os.environ["PATH"] + ":/usr/sbin:/sbin"}


class Host:
    def __init__(self, stack, *making):
        self.stack = stack
        holder = self.start(*making, "sh", "-c", "echo made; exec cat", enters=False)
        if holder.stdout.readline() != "made\n":
            pytest.skip("This system does not let a user make a network namespace.")
        self.pid = holder.pid
        self.entering = ["nsenter", f"--target={self.pid}", "--user", "--net",
                         "--preserve-credentials"]

    def start(self, *command, enters=True, **variables):
        process = subprocess.Popen([*(self.entering if enters else []), *map(str, command)],
                                   stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
                                   env=os.environ | TOOLS | variables)
        self.stack.enter_context(process)
        self.stack.callback(process.kill)
        return process

    def run(self, script):
        subprocess.run([*self.entering, "sh", "-ec", script], check=True, env=TOOLS)

    def drop(self, which):
        """From now on it loses the packets that come in and meet that nftables condition."""
        self.run("nft flush ruleset; nft add table inet loss;"
                 "nft 'add chain inet loss arriving { type filter hook input priority 0; }'")
        if which:
            self.run(f"nft 'add rule inet loss arriving iifname cable {which} drop'")


@pytest.fixture
def hosts():
    with contextlib.ExitStack() as stack:
        first = Host(stack, "unshare", "--map-root-user", "--net")
        second = Host(stack, *first.entering, "unshare", "--net")
        first.run(f"ip link add name cable type veth peer name cable netns {second.pid}")
        for number, host in enumerate((first, second), 1):
            host.run(f"ip link set lo up; ip address add 192.0.2.{number}/24 dev cable;"
                     f"ip address add fd00::{number}/64 dev cable nodad; ip link set cable up")
        yield first, second
