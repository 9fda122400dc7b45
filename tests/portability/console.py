"""A console program that may be built for another platform, behind whatever command runs it."""
import subprocess


class Console:
    def __init__(self, command):
        self.command = command

    def lines(self, *arguments, given=()):
        run = subprocess.run([*self.command, *map(str, arguments)], check=True, encoding="utf-8",
                             input="".join(line + "\n" for line in given), stdout=subprocess.PIPE)
        return run.stdout.splitlines()


def position(game, variant):
    return [game] if variant == "-" else [game, "--variant", variant]
