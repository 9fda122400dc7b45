"""Go, written plainly from the rules. The board maps (column, row) to "black" or "white"."""

COLUMNS = "abcdefghjklmnopqrst"


def handicap_points(size, stones):
    low = 2 if size == 9 else 3
    middle, high = size // 2, size - 1 - low
    corners = [(low, low), (high, high), (low, high), (high, low)]
    edges = [(low, middle), (high, middle), (middle, low), (middle, high)]
    if stones <= 4:
        return corners[:stones]
    return corners + edges[:(stones - 4) // 2 * 2] + [(middle, middle)] * (stones % 2)


class Go:
    def __init__(self, size, handicap=0):
        self.points = {COLUMNS[c] + str(r + 1): (c, r) for c in range(size) for r in range(size)}
        self.neighbours = {
            (c, r): [(x, y) for x, y in ((c - 1, r), (c + 1, r), (c, r - 1), (c, r + 1))
                     if 0 <= x < size and 0 <= y < size] for c, r in self.points.values()}
        self.board = dict.fromkeys(handicap_points(size, handicap), "black")
        self.side = "white" if handicap else "black"
        self.whites_lead = 0.5 + handicap if handicap else 6.5
        self.seen = {frozenset(self.board.items())}
        self.passes = 0
        self.ending = None
        self.repeats_barred = 0

    def region(self, board, start):
        """The connected points that hold what this one does, and what borders them."""
        region, border, waiting = {start}, set(), [start]
        while waiting:
            for point in self.neighbours[waiting.pop()]:
                if board.get(point) != board.get(start):
                    border.add(board.get(point))
                elif point not in region:
                    region.add(point)
                    waiting.append(point)
        return region, border

    def board_after(self, point):
        """None for a suicide."""
        board = self.board | {point: self.side}
        for neighbour in self.neighbours[point]:
            if board.get(neighbour) not in (None, self.side):
                chain, border = self.region(board, neighbour)
                if None not in border:
                    board = {place: stone for place, stone in board.items() if place not in chain}
        return board if None in self.region(board, point)[1] else None

    def moves(self):
        """Each way to write a legal move, and the move that it stands for."""
        legal = {"pass": "pass"}
        for name, point in self.points.items():
            if point in self.board or (board := self.board_after(point)) is None:
                continue
            if frozenset(board.items()) in self.seen:
                self.repeats_barred += 1
            else:
                legal[name] = name
        return legal

    def play(self, move):
        self.passes = self.passes + 1 if move == "pass" else 0
        if move != "pass":
            self.board = self.board_after(self.points[move])
            self.seen.add(frozenset(self.board.items()))
        self.side = "white" if self.side == "black" else "black"
        self.ending = "two passes" if self.passes == 2 else None

    def first_is_to_move(self):
        return self.side == "black"

    def score(self):
        def area(colour):
            return sum(self.board[point] == colour if point in self.board
                       else self.region(self.board, point)[1] == {colour}
                       for point in self.points.values())

        return [area("black"), area("white") + self.whites_lead]

    def result(self):
        black, white = self.score()
        return "first" if black > white else "second"
