#!/usr/bin/env python3
"""Time and peak memory of `pack` on the costliest 10 MB files. Usage: pack_memory.py CONSOLE"""
import itertools
import subprocess
import sys
import tempfile
from pathlib import Path

SIZE = 10 << 20
PLAIN = b"Question,Answer,Wrong 1,Wrong 2,Wrong 3,Category\n"
KEYED = b"Question,A,B,C,D,Answer\n"
USUAL = b"Which of these is the answer to question %d?,Saturn,Venus,Mercury,Neptune,Space\n"
# In Windows-1252 this is the euro sign, which takes three bytes of UTF-8.
EURO = b"\x80"

# The header, and a row for each number.
FILES = {
    "usual questions": (PLAIN, lambda number: USUAL % number),
    "shortest questions": (PLAIN, lambda number: b"%x,a,b\n" % number),
    "shortest keyed questions": (KEYED, lambda number: b"%x,x,y,,,2\n" % number),
    "a category each": (PLAIN, lambda number: b"q,a,b,,,%x\n" % number),
    "euro signs": (PLAIN, lambda number: b"%x%s,a,b\n" % (number, EURO * 290)),
    "a question and commas": (PLAIN + b"q,a,b,c,d", lambda number: b"," * 1024),
    "one cell": (PLAIN, lambda number: EURO * 1024),
    "bad rows": (PLAIN, lambda number: b"x\n" * 512),
}


def write(path, header, row_of):
    with open(path, "wb") as file:
        size = file.write(header)
        for row in map(row_of, itertools.count()):
            size += len(row)
            if size > SIZE:
                return
            file.write(row)


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "pack.csv"
        for name, (header, row_of) in FILES.items():
            write(path, header, row_of)
            run = subprocess.run(["/usr/bin/time", "-f", "%U %M", sys.argv[1], "pack", path],
                                 stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
            seconds, kilobytes = run.stderr.split()[-2:]
            print(f"{name}: {float(seconds)} s, {int(kilobytes) >> 10} MB, status {run.returncode}")


if __name__ == "__main__":
    main()
