#include "formats/pgn/ChessLine.h"

#include "formats/Unicode.h"
#include "games/chess/Fen.h"
#include "games/chess/Generator.h"
#include "games/chess/Reading.h"
#include "study/TreePositions.h"

namespace gameverse::formats {
namespace {

using chess::Diagram;

Diagram diagramOf(const std::string &fen)
{
    static const auto usual = std::get<Diagram>(chess::readFen(chess::usualStart));
    return fen.empty() ? usual : std::get<Diagram>(chess::readFen(fen));
}

/// Empty for what is no move in that language.
std::string readable(const std::string &text, const PieceLanguage &language)
{
    // English leaves an unknown letter to the rules, whose refusal says how to write a move.
    const bool isAsWritten = language.isEnglish() && !text.starts_with('P');
    std::string move = isAsWritten ? text : inEnglish(text, language).value_or("");
    // A promotion may be written b8/Q.
    if (move.size() > 2 && move[move.size() - 2] == '/')
        move[move.size() - 2] = '=';
    return move;
}

/// None if it cannot be played.
std::optional<PlayedMove> play(Diagram &diagram, const TreeNode &node,
                               const PieceLanguage &language)
{
    chess::Board &board = diagram.board;
    const int nextNumber = diagram.moveNumber + (board.mover() == chess::black ? 1 : 0);
    if (node.kind == TreeNode::Kind::NullMove) {
        if (board.isInCheck() || chess::countMoves(board) == 0)
            return std::nullopt;
        board.pass();
        diagram.moveNumber = nextNumber;
        const std::string fen = chess::fenOf(diagram);
        // Its counters may have passed what a FEN can hold.
        if (std::holds_alternative<Refusal>(chess::readFen(fen)))
            return std::nullopt;
        return PlayedMove{node.kind, fen};
    }
    const auto reading = chess::readMove(board, readable(node.text, language));
    const auto *move = std::get_if<chess::Move>(&reading);
    if (move == nullptr || !node.isStep())
        return std::nullopt;
    board.play(*move);
    diagram.moveNumber = nextNumber;
    return PlayedMove{node.kind, move->notation()};
}

/// The counters are left out, since a long game could take them past what a FEN can hold.
std::string positionOf(const Diagram &diagram)
{
    const std::string fen = chess::fenOf(diagram);
    return std::holds_alternative<Refusal>(chess::readFen(fen))
        ? fen.substr(0, fen.rfind(' ', fen.rfind(' ') - 1))
        : fen;
}

Message whyNot(const Diagram &diagram, const TreeNode &node, const PieceLanguage &language)
{
    if (node.kind == TreeNode::Kind::NullMove)
        return phrase("Files", "The turn cannot be passed here.");
    if (!node.isStep() || !isAscii(node.text) || readable(node.text, language).empty())
        return notAMove(node.text);
    auto position = givenPosition({.gameKey = "chess"}, positionOf(diagram));
    if (const auto *refusal = std::get_if<Refusal>(&position))
        return refusal->reason;
    return std::get<Position>(position).play(readable(node.text, language)).value().reason;
}

} // namespace

LinePlayer chessLinePlayer(const PieceLanguage &language)
{
    return [&language](const std::string &start, std::span<const WrittenMove> moves) {
        Diagram diagram = diagramOf(start);
        PlayedLine line;
        line.moves.reserve(moves.size());
        for (const WrittenMove &written : moves) {
            const Diagram before = diagram;
            std::optional<PlayedMove> move = play(diagram, written.node, language);
            if (!move) {
                line.refusal = whyNot(before, written.node, language);
                break;
            }
            if (!written.variations.empty())
                move->positionBefore = positionOf(before);
            line.moves.push_back(std::move(*move));
        }
        return line;
    };
}

} // namespace gameverse::formats
