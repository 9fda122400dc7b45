"""The source keeps the shape that docs/architecture.md gives it."""
import graphlib
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
LAYERS = ["engines", "services", "shell", "features", "programs"]


def sources(*patterns):
    return {path.relative_to(ROOT).as_posix(): path.read_text()
            for pattern in patterns for path in ROOT.glob(pattern)}


CPP = sources("engines/**/*.h", "engines/**/*.cpp", "cpp/**/*.h", "cpp/**/*.cpp")
QML = sources("qml/**/*.qml")


def layer_of(path):
    top, folder = path.split("/")[:2]
    name = top if top == "engines" else folder
    return LAYERS.index(name if name in LAYERS else "programs")


def module_of(path):
    """A service, a feature, a program or a folder of engines/. The shell is one module."""
    return "/".join(path.split("/")[:3 if path.startswith(("cpp/services", "cpp/features")) else 2])


def includes_in(files):
    for path, text in files.items():
        for name in re.findall(r'^#include "(.+\.h)"', text, re.MULTILINE):
            found = [full for full in (f"engines/{name}", f"cpp/{name}") if full in files]
            # CMake writes the lists of the games.
            if found or not name.endswith("List.h"):
                yield path, name, found[0] if found else None


def circle_in(edges):
    sorter = graphlib.TopologicalSorter()
    for user, used in edges:
        if user != used:
            sorter.add(user, used)
    try:
        sorter.prepare()
    except graphlib.CycleError as error:
        return [f"circle: {' < '.join(error.args[1])}"]
    return []


def faults_in(files):
    faults, edges = [], []
    for path, name, target in includes_in(files):
        if target is None:
            faults.append(f"no folder: {path} includes {name}")
        elif layer_of(target) > layer_of(path):
            faults.append(f"points up: {path} includes {name}")
        elif (layer_of(target) == layer_of(path) == LAYERS.index("features")
              and module_of(target) != module_of(path)):
            faults.append(f"another feature: {path} includes {name}")
        else:
            edges.append((path, target))
    modules = [(module_of(user), module_of(used)) for user, used in edges]
    return faults + circle_in(edges) + circle_in(modules)


def matching(files, pattern):
    return sorted(path for path, text in files.items() if re.search(pattern, text))


def test_includes_point_down_and_make_no_circle():
    assert len(list(includes_in(CPP))) > 1000
    assert faults_in(CPP) == []


@pytest.mark.parametrize("includes, fault", [
    ({"cpp/shell/A.h": "features/match/B.h", "cpp/features/match/B.h": None}, "points up"),
    ({"engines/core/A.h": "services/text/B.h", "cpp/services/text/B.h": None}, "points up"),
    ({"cpp/features/a/A.h": "features/b/B.h", "cpp/features/b/B.h": None}, "another feature"),
    ({"cpp/shell/A.h": "B.h", "cpp/shell/B.h": None}, "no folder"),
    ({"cpp/shell/A.h": "shell/B.h", "cpp/shell/B.h": "shell/A.h"}, "circle"),
    ({"cpp/services/a/A.cpp": "services/b/B.h", "cpp/services/b/B.cpp": "services/a/A.h",
      "cpp/services/a/A.h": None, "cpp/services/b/B.h": None}, "circle"),
])
def test_a_bad_include_is_found(includes, fault):
    files = {path: f'#include "{name}"' if name else "" for path, name in includes.items()}
    assert [found.split(":")[0] for found in faults_in(files)] == [fault]


def test_the_engines_and_the_console_use_no_qt():
    users = matching(CPP, r"#include <Q")
    assert users
    assert [path for path in users if path.startswith(("engines/", "cpp/console/"))] == []


def test_only_the_window_and_its_shell_know_the_app():
    assert matching(QML, r"\bApp\b") == ["qml/Main.qml", "qml/shell/Shell.qml"]


def test_qml_takes_keys_only_through_actions():
    assert matching(QML, r"\bKeyHandler \{")
    assert matching(QML, r"\bKeys\.on|\bShortcut \{|\bQt\.Key_") == []


def test_in_the_window_only_the_launcher_asks_a_games_kind():
    window = {path: text for path, text in CPP.items()
              if path.startswith(("cpp/shell/", "cpp/features/"))}
    assert matching(window, r"\b(game|entry)(\.|->)kind\b|\bGameKind::") == [
        "cpp/shell/session/Launcher.h"]
