"""Compares `state --stdin` with the plain models, at every position of seeded random games."""
import json
import os
import random
import subprocess
from copy import deepcopy
from functools import partial

import pytest
from chess_model import Chess
from draughts_model import Draughts
from go_model import Go

SCALE = 20 if os.environ.get("GAMEVERSE_SOAK") else 1


def expected_state(model, legal):
    if model.ending:
        return {"turn": "none", "result": model.result(), "score": model.score(), "moves": {}}
    turn = "first" if model.first_is_to_move() else "second"
    return {"turn": turn, "result": "ongoing", "score": None, "moves": legal}


def compare(arguments, make_model, games, longest=1000, is_wanted=lambda model, move: True):
    """Returns the models as their games left them."""
    lines, expected, models = [], [], []
    for seed in range(games * SCALE):
        chance, model, moves = random.Random(seed), make_model(), []
        while True:
            legal = model.moves()
            lines.append(" ".join(moves))
            expected.append(expected_state(model, legal))
            if model.ending or len(moves) == longest:
                break
            shuffled = chance.sample(sorted(legal), len(legal))
            moves.append(next((move for move in shuffled if is_wanted(model, move)), shuffled[0]))
            model.play(moves[-1])
        models.append(model)

    command = [os.environ["CONSOLE_PROGRAM"], "state", *arguments.split("|"), "--stdin"]
    answers = subprocess.run(command, input="\n".join(lines) + "\n", capture_output=True, text=True)
    for line, answer, wanted in zip(lines, answers.stdout.splitlines(), expected, strict=True):
        assert answer.startswith("{"), f"{line}: {answer}"
        state, ways = json.loads(answer), wanted.pop("moves")
        assert {key: state[key] for key in wanted} == wanted, line
        meant = [ways.get(move, move) for move in state["moves"]]
        assert set(meant) == set(ways.values()) and len(set(meant)) == len(meant), line
    return models


def endings(models):
    return {model.ending for model in models}


@pytest.mark.parametrize("fen, games, longest, reached", [
    (None, 4, 1000, set()),
    ("r3k2r/p1pppp1p/8/1P4P1/1p4p1/8/P1PPPP1P/R3K2R w KQkq - 0 1", 30, 16, set()),
    ("7k/P7/5K2/8/8/8/7p/8 w - - 0 1", 30, 60, {"mate", "material"}),
    ("7k/8/6K1/8/8/8/8/Q7 b - - 60 90", 30, 1000, {"mate", "stalemate", "fifty moves"}),
    ("k7/p1p5/PpPp4/1P1P4/1p1p4/pPpP4/P1P5/K7 w - - 0 1", 10, 1000, {"repetition"}),
])
def test_chess(fen, games, longest, reached):
    arguments, model = (f"chess|--fen|{fen}", partial(Chess, fen)) if fen else ("chess", Chess)
    assert endings(compare(arguments, model, games, longest)) >= reached


@pytest.mark.parametrize("variant, fen, games, reached", [
    ("english", None, 40, {"no move"}),
    ("english", "B:WK29,K32:BK1,K4", 30, {"repetition"}),
    ("international", None, 25, {"no move"}),
    ("international", "B:BK17,K24:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46", 5, set()),
    ("international", "W:WK47,35,45:BK1", 60, {"lone king, 5 moves"}),
])
def test_draughts(variant, fen, games, reached):
    arguments = f"draughts|--variant|{variant}" + (f"|--fen|{fen}" if fen else "")
    assert endings(compare(arguments, partial(Draughts, variant, fen), games)) >= reached


def keeps_the_peace(model, move):
    later = deepcopy(model, {id(model.number): model.number})
    later.play(move)
    return later.ending != "repetition" and not any("x" in reply for reply in later.legal)


@pytest.mark.parametrize("variant, fen, ending", [
    ("english", "B:WK29,K32:BK1,K4", "kings only"),
    ("international", "W:WK47,K49:BK2,K4", "kings only"),
    ("international", "W:WK47,35,45:BK1", "lone king, 16 moves"),
])
def test_the_long_draws_of_draughts(variant, fen, ending):
    arguments, model = f"draughts|--variant|{variant}|--fen|{fen}", partial(Draughts, variant, fen)
    assert ending in endings(compare(arguments, model, 3, is_wanted=keeps_the_peace))


def test_whole_games_of_go():
    models = compare("go|--variant|9", partial(Go, 9), 8, 400)
    assert "two passes" in endings(models)
    assert any(model.repeats_barred for model in models)


@pytest.mark.parametrize("size, longest", [(13, 200), (19, 120)])
def test_go_on_the_big_boards(size, longest):
    compare(f"go|--variant|{size}", partial(Go, size), 1, longest)


@pytest.mark.parametrize("size", [9, 13, 19])
@pytest.mark.parametrize("stones", range(2, 10))
def test_go_with_a_handicap(size, stones):
    arguments = f"go|--variant|{size}|--handicap|{stones}"
    compare(arguments, partial(Go, size, stones), 1, 400 if (size, stones) == (9, 3) else 2)
