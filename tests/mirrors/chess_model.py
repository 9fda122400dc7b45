"""Chess, written plainly from the rules. The board maps (file, rank) to a FEN letter."""
from collections import Counter

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
STRAIGHT = [(1, 0), (-1, 0), (0, 1), (0, -1)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
LEAPS = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
STEPS = {"r": STRAIGHT, "b": DIAGONAL, "q": STRAIGHT + DIAGONAL, "k": STRAIGHT + DIAGONAL,
         "n": LEAPS}
RIGHTS_LOST = {"e1": "KQ", "h1": "K", "a1": "Q", "e8": "kq", "h8": "k", "a8": "q"}


def name(square):
    return "abcdefgh"[square[0]] + str(square[1] + 1)


def square_called(text):
    return "abcdefgh".index(text[0]), int(text[1]) - 1


def attacks(board, square):
    piece = board[square]
    kind = piece.lower()
    ahead = 1 if piece.isupper() else -1
    for across, up in STEPS.get(kind, [(-1, ahead), (1, ahead)]):
        file, rank = square[0] + across, square[1] + up
        while 0 <= file < 8 and 0 <= rank < 8:
            yield file, rank
            if (file, rank) in board or kind in "pnk":
                break
            file, rank = file + across, rank + up


def is_attacked(board, target, by_white):
    return any(piece.isupper() == by_white and target in attacks(board, square)
               for square, piece in board.items())


def in_check(board, white):
    king = next(square for square, piece in board.items() if piece == ("K" if white else "k"))
    return is_attacked(board, king, not white)


class Chess:
    def __init__(self, fen=START):
        rows, side, rights, passant, quiet, _ = fen.split()
        self.board = {}
        for rank, row in enumerate(reversed(rows.split("/"))):
            letters = "".join("." * int(c) if c.isdigit() else c for c in row)
            self.board.update({(file, rank): c for file, c in enumerate(letters) if c != "."})
        self.white = side == "w"
        self.rights = set(rights) - {"-"}
        self.passant = None if passant == "-" else square_called(passant)
        self.quiet = int(quiet)
        self.seen = Counter()
        self.arrive()

    def targets(self, square):
        board, (file, rank) = self.board, square
        is_pawn = board[square] in "Pp"
        for target in attacks(board, square):
            if target in board:
                if board[target].isupper() != self.white:
                    yield target
            elif not is_pawn or target == self.passant:
                yield target
        ahead = 1 if self.white else -1
        if is_pawn and (file, rank + ahead) not in board:
            yield file, rank + ahead
            if rank == (1 if self.white else 6) and (file, rank + 2 * ahead) not in board:
                yield file, rank + 2 * ahead
        if board[square] in "Kk":
            for right, empty, safe in (("k", (5, 6), (4, 5, 6)), ("q", (1, 2, 3), (4, 3, 2))):
                if ((right.upper() if self.white else right) in self.rights
                        and all((f, rank) not in board for f in empty)
                        and not any(is_attacked(board, (f, rank), not self.white) for f in safe)):
                    yield safe[-1], rank

    def board_after(self, start, end, promotion=""):
        board = dict(self.board)
        piece = board.pop(start)
        if piece in "Pp" and end == self.passant:
            del board[end[0], start[1]]
        if piece in "Kk" and abs(end[0] - start[0]) == 2:
            board[(start[0] + end[0]) // 2, end[1]] = board.pop((7 if end[0] == 6 else 0, end[1]))
        board[end] = (promotion.upper() if self.white else promotion) or piece
        return board

    def arrive(self):
        self.legal = []
        can_take_in_passing = False
        for start, piece in self.board.items():
            for end in self.targets(start) if piece.isupper() == self.white else []:
                if in_check(self.board_after(start, end), self.white):
                    continue
                can_take_in_passing |= piece in "Pp" and end == self.passant
                choices = "qrbn" if piece in "Pp" and end[1] in (0, 7) else [""]
                self.legal += [name(start) + name(end) + choice for choice in choices]
        key = (frozenset(self.board.items()), self.white, frozenset(self.rights),
               can_take_in_passing and self.passant)
        self.seen[key] += 1
        self.ending = self.find_ending(self.seen[key])

    def find_ending(self, visits):
        if not self.legal:
            return "mate" if in_check(self.board, self.white) else "stalemate"
        rest = {square: piece.lower() for square, piece in self.board.items() if piece not in "Kk"}
        one_shade = len({sum(square) % 2 for square in rest}) <= 1
        if list(rest.values()) == ["n"] or (set(rest.values()) <= {"b"} and one_shade):
            return "material"
        if self.quiet >= 100:
            return "fifty moves"
        return "repetition" if visits >= 3 else None

    def play(self, move):
        start, end = square_called(move), square_called(move[2:])
        is_pawn = self.board[start] in "Pp"
        self.quiet = 0 if is_pawn or end in self.board else self.quiet + 1
        self.board = self.board_after(start, end, move[4:])
        is_double_step = is_pawn and abs(end[1] - start[1]) == 2
        self.passant = (start[0], (start[1] + end[1]) // 2) if is_double_step else None
        self.rights -= set(RIGHTS_LOST.get(move[:2], "") + RIGHTS_LOST.get(move[2:4], ""))
        self.white = not self.white
        self.arrive()

    def moves(self):
        """Each way to write a legal move, and the move that it stands for."""
        return {move: move for move in self.legal}

    def first_is_to_move(self):
        return self.white

    def result(self):
        if self.ending == "mate":
            return "second" if self.white else "first"
        return "draw"

    def score(self):
        return None
