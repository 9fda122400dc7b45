"""The results of a long run, one line each, so that a run that is stopped can go on."""
import json
from math import sqrt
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
    """The results and the score, with the margin of error that holds 19 times in 20."""
    games = wins + draws + losses
    score = (wins + draws / 2) / games
    variance = (wins + draws / 4) / games - score * score
    return f"{wins}-{draws}-{losses} ({score:.0%} ± {1.96 * sqrt(variance / games):.0%})"
