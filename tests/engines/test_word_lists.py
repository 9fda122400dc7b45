"""The word lists of Subwords, and the console's search through them."""

import os
import random
import subprocess
import sys
import tempfile
import unittest
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LISTS = ROOT / "engines/games/subwords/words"
WORDS = {file.stem: set(file.read_text().split()) for file in LISTS.glob("*.txt")}
PLAYABLE = sorted(set().union(*(words for name, words in WORDS.items() if name != "barred")))


def subwords(root):
    command = [os.environ["CONSOLE_PROGRAM"], "subwords", root]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


def scan(root):
    letters = Counter(root)
    return [word for word in PLAYABLE
            if not word.strip(root) and word != root and Counter(word) <= letters]


class WordListTest(unittest.TestCase):
    def test_the_command_equals_a_plain_scan(self):
        roots = random.Random(1).sample([word for word in PLAYABLE if len(word) >= 6], 1000)
        with ThreadPoolExecutor(2) as pool:
            for root, found in zip(roots, pool.map(subwords, roots)):
                self.assertEqual(found, scan(root), root)

    def test_what_is_in_and_what_is_out(self):
        playable = set(PLAYABLE)
        self.assertGreaterEqual(len(playable), 60000)
        wanted = "color colour realize realise ran running geese cats going darker assess spicy"
        self.assertEqual(set(wanted.split()) - playable, set())
        unwanted = "paris london alice etc mph lbs nasa don't"
        self.assertEqual(set(unwanted.split()) & playable, set())
        self.assertEqual(WORDS["barred"] & playable, set())
        self.assertLessEqual({"shit", "shitting", "bullshitted", "fagots"}, WORDS["barred"])

    def test_bases_rarer_words_and_new_words_are_in(self):
        wanted = "app bot bio intro tweezer breakpoint sessile orca oryx zen unmute unmuted vlog"
        self.assertEqual(set(wanted.split()) - set(PLAYABLE), set())
        unwanted = "kcal hhd csc corp tel abid mak hav ofay boong golliwogg"
        self.assertEqual(set(unwanted.split()) & set(PLAYABLE), set())

    def test_the_script_writes_the_committed_lists(self):
        version = subprocess.run("dpkg-query -W scowl", shell=True, capture_output=True, text=True)
        if "2020.12.07" not in version.stdout:
            self.skipTest("the lists are from scowl 2020.12.07")
        with tempfile.TemporaryDirectory() as folder:
            script = ROOT / "scripts/make_word_lists.py"
            subprocess.run([sys.executable, script, "--output", folder], check=True)
            made = {file.stem: set(file.read_text().split()) for file in Path(folder).glob("*.txt")}
        self.assertTrue(made == WORDS, "run scripts/make_word_lists.py")


if __name__ == "__main__":
    unittest.main()
