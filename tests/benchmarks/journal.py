"""The results of a long run, one line each, so that a run that is stopped can go on."""
import json
from pathlib import Path


class Journal:
    def __init__(self, path):
        self.path = Path(path)
        lines = self.path.read_text().splitlines() if self.path.exists() else []
        self.results = dict(json.loads(line) for line in lines)

    def result(self, key, work):
        """What work() returns, unless it has been done under this key before."""
        if key not in self.results:
            self.results[key] = work()
            with self.path.open("a") as file:
                file.write(json.dumps([key, self.results[key]]) + "\n")
        return self.results[key]


def tally(wins, draws, losses):
    return f"{wins}-{draws}-{losses} ({(wins + draws / 2) / (wins + draws + losses):.0%})"
