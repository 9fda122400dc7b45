#!/usr/bin/env -S python3 -B
"""Holds a console's iconv to Python's codecs. Usage: text_encodings.py COMMAND..."""
import os
import sys
import tempfile
from pathlib import Path

from console import Console

# Python's name, the name for --encoding, and a question with its two choices.
PACKS = [
    ("utf-8", None, "Какой 😀?,أحمر,€"),
    ("utf-16", None, "Какой 😀?,أحمر,€"),
    ("cp1252", None, "¿Qué vale “más”?,2 €,naïve"),
    ("cp1250", "Windows-1250", "Która rzeka?,Wisła,Łyna"),
    ("cp1251", "Windows-1251", "Какая река длиннее?,Волга,Нева"),
    ("cp1256", "Windows-1256", "ما أطول نهر؟,النيل,دجلة"),
    ("cp932", "Shift_JIS", "表はどれ?,ソ,能"),
    # Wine 8 lacks GB18030, of which this is the part in common use.
    ("gbk", "CP936", "哪条河最长?,长江,黄河"),
    ("cp950", "Big5", "哪條河最長?,長江,黃河"),
    ("cp949", "EUC-KR", "어느 강?,한강,낙동강"),
]


def main():
    console = Console(sys.argv[1:])
    failed = 0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "pack.csv"
        for codec, name, row in PACKS:
            # More than the converter's buffer holds at once.
            rows = [f"{number} {row}" for number in range(300)]
            path.write_bytes("\n".join(["Question,Answer,Wrong 1", *rows]).encode(codec))
            options = ["--encoding", name] if name else []
            # On Windows an argument that starts with a slash is an option.
            lines = console.lines("pack", os.path.relpath(path), *options)
            if lines != ["-\tmedium\t" + row.replace(",", "\t") for row in rows]:
                print("Differs:", codec, *lines[:1])
                failed += 1
    print(f"encodings: {len(PACKS) - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
