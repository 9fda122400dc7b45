#include "study/Lessons.h"

#include <map>

namespace gameverse {
namespace {

std::vector<LessonStep> chessLesson()
{
    return {
        {phrase("Lessons",
                "You are White. A rook goes any distance in a straight line, and takes a piece by "
                "landing on it. Pick your rook on d1, and then the pawn on d6."),
         "4k3/8/3p4/8/8/8/8/3RK3 w - - 0 1", "", "d1d6"},
        {phrase("Lessons",
                "A bishop goes any distance along a diagonal. Take the pawn on h6 with your bishop "
                "on c1."),
         "4k3/p7/7p/8/8/8/P7/2B1K3 w - - 0 1", "", "c1h6"},
        {phrase("Lessons",
                "The queen moves as a rook or as a bishop, and is your strongest piece. Take the "
                "rook on h5 with your queen on d1."),
         "6k1/8/8/7r/8/8/8/3QK3 w - - 0 1", "", "d1h5"},
        {phrase("Lessons",
                "A knight goes two squares one way and one to the side. It alone jumps over "
                "pieces. Take the pawn on f3 with your knight on g1."),
         "4k3/p7/8/8/8/5p2/5P1P/4K1N1 w - - 0 1", "", "g1f3"},
        {phrase("Lessons",
                "A game begins like this, and White starts. A pawn goes one square forward, or two "
                "on its first move. Move the pawn on e2 to e4."),
         "", "", "e2e4"},
        {phrase("Lessons",
                "A pawn takes only diagonally, one square forward. Take the pawn on d5 with your "
                "pawn on e4."),
         "", "e2e4 d7d5", "e4d5"},
        {phrase("Lessons",
                "Black's pawn has just gone two squares, past yours. For one move you may take it "
                "en passant, as if it had gone one. Move your pawn on e5 to d6."),
         "", "e2e4 a7a6 e4e5 d7d5", "e5d6"},
        {phrase("Lessons",
                "A pawn that reaches the far side becomes another piece. Move your pawn on a7 to "
                "a8, and choose a queen."),
         "8/P6k/8/8/8/8/8/4K3 w - - 0 1", "", "a7a8q"},
        {phrase("Lessons",
                "The king goes one square any way, and may never stay under attack. The rook on e8 "
                "attacks yours, which is called check. Move your king on e1 to safety."),
         "4r1k1/8/8/8/8/8/P7/4K3 w - - 0 1", "", "e1d1 e1d2 e1f1 e1f2"},
        {phrase("Lessons",
                "If neither has moved, your king can castle with a rook: it goes two squares, and "
                "the rook jumps over it. Move your king on e1 to g1."),
         "", "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5", "e1g1"},
        {phrase("Lessons",
                "You win by checkmate, a check with no way out. Black's king on g8 is shut in by "
                "its own pawns. Give checkmate with your rook on a1."),
         "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "", "a1a8"},
        {phrase("Lessons",
                "If a player has no move and is not in check, it is stalemate, a draw. Your queen "
                "on f1 would stalemate from f7. Give checkmate instead."),
         "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "", "f1f8"},
    };
}

std::vector<LessonStep> draughtsLesson()
{
    return {
        {phrase("Lessons",
                "You are Black, and you start. A man goes one square diagonally forward, on the "
                "numbered squares. Pick your man on 11, and then square 15."),
         "", "", "11-15 11-16"},
        {phrase("Lessons",
                "You take a piece by jumping over it to the empty square beyond, and you must take "
                "when you can. Jump from 15 to 22."),
         "", "11-15 22-18", "15x22"},
        {phrase("Lessons",
                "A piece that can jump again goes on, in the same move. Take two men: jump from 9 "
                "to 18, and on to 27."),
         "B:W14,23,29:B1,9", "", "9x18x27"},
        {phrase("Lessons",
                "A man that reaches the far row is crowned, and becomes a king. Crown your man on "
                "27."),
         "B:W13:B1,27", "", "27-31 27-32"},
        {phrase("Lessons",
                "A king also moves and jumps backwards. Take the man on 27 with your king on 31."),
         "B:W13,27:BK31", "", "31x24"},
        {phrase("Lessons",
                "You win when the other side has no move, most often because it has no pieces. "
                "Take White's last man, on 18."),
         "B:W18:B14", "", "14x23"},
    };
}

std::vector<LessonStep> goLesson()
{
    return {
        {phrase("Lessons",
                "You are Black, and you start. Each move puts a stone where two lines cross, and "
                "it never moves again. Put one in the centre, on e5."),
         "", "", "e5"},
        {phrase("Lessons",
                "The empty points next to a stone, along the lines, are its liberties. A stone "
                "with none is captured. Fill the last liberty of White's stone on e5."),
         "B:Bd5,e6,f5:We5", "", "e4"},
        {phrase("Lessons", "A stone on the edge has fewer liberties. Capture White's stone on e1."),
         "B:Bd1,f1:We1", "", "e2"},
        {phrase("Lessons",
                "Stones that touch along the lines make a chain, and share their liberties. "
                "Capture White's chain on e5 and f5."),
         "B:Bd5,e6,f6,g5,f4:We5,f5", "", "e4"},
        {phrase("Lessons",
                "Your stone on e5 has one liberty left, which is called atari. Save it by adding a "
                "stone to it."),
         "B:Be5:Wd5,e6,f5", "", "e4"},
        {phrase("Lessons",
                "You may not play where your stone would have no liberty, unless it captures. "
                "Capture two stones by playing on a1."),
         "B:Ba3,b2,c1:Wa2,b1", "", "a1"},
        {phrase("Lessons",
                "White has just captured on f5. To take back at once would repeat the board, and "
                "the rule of ko forbids that. Play elsewhere first, on c3."),
         "W:Bd5,e6,e4,f5:Wf6,f4,g5", "e5", "c3"},
        {phrase("Lessons",
                "A chain with two separate liberties inside it, called eyes, can never be "
                "captured. Yours encloses a1, b1 and c1. Divide that space into two eyes."),
         "B:Ba2,b2,c2,d2,d1:Wa3,b3,c3,d3,e3,e2,e1", "", "b1"},
        {phrase("Lessons",
                "You score your stones and the points that they enclose, and White gets a few "
                "more, the komi. Two passes end the game. You have 45 points to 36, so pass."),
         "B:Be1,e2,e3,e4,e5,e6,e7,e8,e9:Wf1,f2,f3,f4,f5,f6,f7,f8,f9", "", "pass"},
    };
}

std::vector<LessonStep> ultimateLesson()
{
    return {
        {phrase("Lessons",
                "You are X. Nine small boards make one big one, and you may start anywhere. Play "
                "d6, the top left cell of the middle board."),
         "", "", "d6"},
        {phrase("Lessons",
                "A cell sends the other player to the board in the same place. Yours sent O to the "
                "top left, and O's middle cell there sends you to the middle. Play e6."),
         "", "d6 b8", "e6"},
        {phrase("Lessons",
                "Three in a line win a small board, and close it. You have d6 and e6. Win the "
                "middle board."),
         "", "d6 b8 e6 e8", "f6"},
        {phrase("Lessons",
                "O has sent you to the middle board, which is closed. Then you may use any open "
                "board. Play a1."),
         "", "d6 b8 e6 e8 f6 h8", "a1"},
        {phrase("Lessons",
                "Three small boards in a line win the game. You have the bottom right board and "
                "the middle one. Win the top left board, where you have a8 and c8."),
         "",
         "e5 f5 h4 e2 e4 e1 e3 f7 i1 g3 c8 i4 h1 f3 h9 e7 d2 b5 e6 d7 c1 g2 c5 g5 c6 h8 g1 b3 a8 "
         "a5 b4 f1",
         "b8"},
    };
}

} // namespace

std::vector<LessonStep> lessonOf(std::string_view gameKey)
{
    static const std::map<std::string_view, std::vector<LessonStep> (*)()> lessons{
        {"chess", chessLesson},
        {"draughts", draughtsLesson},
        {"go", goLesson},
        {"ultimate_xo", ultimateLesson}};
    const auto found = lessons.find(gameKey);
    return found == lessons.end() ? std::vector<LessonStep>() : found->second();
}

Problem problemOf(const GameEntry &game, const LessonStep &step)
{
    const std::vector<std::string> rightMoves = splitIntoWords(step.rightMoves);
    const Puzzle puzzle{
        .start = step.start, .moves = splitIntoWords(step.moves), .solution = {rightMoves.at(0)}};
    return {
        &game,     std::string(game.defaultVariant()), puzzle.positionIn(game), {step.text}, puzzle,
        rightMoves};
}

} // namespace gameverse
