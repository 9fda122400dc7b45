"""Draughts, written plainly from the rules. The board maps (row, column) to w, b, W or B."""
from collections import Counter

DIAGONALS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]


class Draughts:
    def __init__(self, variant, fen=None):
        self.international = variant == "international"
        self.size = 10 if self.international else 8
        dark = [(row, column) for row in range(self.size) for column in range(self.size)
                if (row + column) % 2 == 1]
        self.number = {square: index + 1 for index, square in enumerate(dark)}
        self.first = "w" if self.international else "b"
        if fen is None:
            men = 20 if self.international else 12
            self.board = dict.fromkeys(dark[:men], "b") | dict.fromkeys(dark[-men:], "w")
            self.side = self.first
        else:
            side, *lists = fen.split(":")
            self.side = side.lower()
            self.board = {
                dark[int(item.lstrip("K")) - 1]: part[0] if "K" in item else part[0].lower()
                for part in lists for item in part[1:].split(",")}
        self.quiet = 0
        self.lone_king = Counter()
        self.seen = Counter()
        self.arrive()

    def ray(self, square, way):
        while (square := (square[0] + way[0], square[1] + way[1])) in self.number:
            yield square

    def free_run(self, board, square, way, flies):
        for place in self.ray(square, way):
            if place in board:
                return
            yield place
            if not flies:
                return

    def forwards(self):
        return [way for way in DIAGONALS if way[0] == (-1 if self.side == "w" else 1)]

    def captures(self, board, is_king, route, taken):
        """Taken pieces stay on the board meanwhile. A man on the last row is not yet a king."""
        flies = is_king and self.international
        goes_on = False
        for way in DIAGONALS if is_king or self.international else self.forwards():
            reach = list(self.ray(route[-1], way))[:None if flies else 1]
            victim = next((place for place in reach if place in board), None)
            if victim is None or board[victim].lower() == self.side or victim in taken:
                continue
            for landing in self.free_run(board, victim, way, flies):
                goes_on = True
                yield from self.captures(board, is_king, route + [landing], taken | {victim})
        if taken and not goes_on:
            yield route, taken

    def arrive(self):
        jumps, steps = [], []
        for start, piece in self.board.items():
            if piece.lower() != self.side:
                continue
            others = {square: other for square, other in self.board.items() if square != start}
            jumps += self.captures(others, piece.isupper(), [start], frozenset())
            for way in DIAGONALS if piece.isupper() else self.forwards():
                run = self.free_run(others, start, way, piece.isupper() and self.international)
                steps += [([start, end], frozenset()) for end in run]
        if self.international and jumps:
            most = max(len(taken) for _, taken in jumps)
            jumps = [(route, taken) for route, taken in jumps if len(taken) == most]
        self.legal = {("x" if taken else "-").join(str(self.number[place]) for place in route):
                      (route, taken) for route, taken in jumps or steps}

        key = frozenset(self.board.items()), self.side
        self.seen[key] += 1
        self.ending = self.find_ending(self.seen[key])

    def moves_allowed_against_lone_king(self):
        armies = [[piece for piece in self.board.values() if piece in side]
                  for side in ("wW", "bB")]
        for weak, strong in (armies, armies[::-1]):
            if len(weak) == 1 and weak[0].isupper() and any(map(str.isupper, strong)):
                return {1: 5, 2: 5, 3: 16}.get(len(strong))
        return None

    def find_ending(self, visits):
        if not self.legal:
            return "no move"
        if visits >= 3:
            return "repetition"
        if self.quiet >= 2 * (25 if self.international else 40):
            return "kings only"
        allowed = self.moves_allowed_against_lone_king()
        if self.international and allowed and self.lone_king[allowed] >= 2 * allowed:
            return f"lone king, {allowed} moves"
        return None

    def play(self, move):
        route, taken = self.legal[move]
        self.lone_king[self.moves_allowed_against_lone_king()] += 1
        piece = self.board.pop(route[0])
        self.quiet = self.quiet + 1 if piece.isupper() and not taken else 0
        for victim in taken:
            del self.board[victim]
        is_crowned = route[-1][0] == (0 if self.side == "w" else self.size - 1)
        self.board[route[-1]] = piece.upper() if is_crowned else piece
        self.side = "b" if self.side == "w" else "w"
        self.arrive()

    def moves(self):
        """Each way to write a legal move, and the move that it stands for."""
        return {text: (route[0], route[-1], taken) if self.international else text
                for text, (route, taken) in self.legal.items()}

    def first_is_to_move(self):
        return self.side == self.first

    def result(self):
        if self.ending == "no move":
            return "second" if self.first_is_to_move() else "first"
        return "draw"

    def score(self):
        return None
