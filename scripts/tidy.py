#!/usr/bin/env python3
"""Runs clang-tidy on the given sources, skipping those that have passed as they are now.

Usage: tidy.py BUILD_DIR SOURCE...
"""
import hashlib
import json
import os
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

TIDY = "clang-tidy-22"
ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "gameverse-tidy"


@dataclass(frozen=True)
class Unit:
    source: Path
    directory: str
    arguments: list[str]


def arguments_for_clang(command: str) -> list[str]:
    """clang cannot read gcc's precompiled headers, and has its own idea of -Wconversion."""
    kept = []
    arguments = iter(shlex.split(command))
    for argument in arguments:
        if argument in ("-include", "-o"):
            next(arguments)
        elif argument not in ("-Winvalid-pch", "-Werror"):
            kept.append(argument)
    return kept


def read_units(build: Path) -> dict[Path, Unit]:
    units = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"]).resolve()
        units[source] = Unit(source, entry["directory"], arguments_for_clang(entry["command"]))
    return units


def fingerprint(unit: Unit, tool: bytes) -> str:
    """Covers the tool, its settings, the flags and every file of ours that the unit includes."""
    rule = subprocess.run([*unit.arguments, "-MM"], cwd=unit.directory, check=True,
                          capture_output=True, text=True).stdout
    included = [Path(unit.directory, name) for name in shlex.split(rule.replace("\\\n", " "))[1:]]
    settings = [folder / ".clang-tidy" for folder in unit.source.parents]
    digest = hashlib.sha256(tool + " ".join(unit.arguments).replace(str(ROOT), "").encode())
    for path in included + [path for path in settings if path.exists()]:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def passes(unit: Unit, database: str, tool: bytes) -> bool:
    stamp = PASSED / fingerprint(unit, tool)
    if stamp.exists():
        return True
    run = subprocess.run([TIDY, "--quiet", "-p", database, str(unit.source)],
                         capture_output=True, text=True)
    if run.returncode != 0:
        print(run.stdout or run.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main(build: Path, sources: list[Path]) -> int:
    known = read_units(build)
    unbuilt = [str(source) for source in sources if source not in known]
    if unbuilt:
        print("No target builds:", *unbuilt, file=sys.stderr)
        return 1

    units = [known[source] for source in sources]
    tool = subprocess.run([TIDY, "--version"], check=True, capture_output=True).stdout
    PASSED.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as database, ThreadPoolExecutor(os.cpu_count()) as pool:
        Path(database, "compile_commands.json").write_text(json.dumps([
            {"file": str(unit.source), "directory": unit.directory, "arguments": unit.arguments}
            for unit in units]))
        results = list(pool.map(lambda unit: passes(unit, database, tool), units))
    print(f"{results.count(True)} of {len(results)} sources pass clang-tidy")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), [Path(name).resolve() for name in sys.argv[2:]]))
