#include "formats/Formats.h"
#include "formats/pgn/ChessLine.h"
#include "formats/tagged/Splitter.h"
#include "formats/tagged/Tags.h"

#include <algorithm>

namespace gameverse::formats {
namespace {

using Languages = std::vector<const PieceLanguage *>;

/// Not every file says so in a tag. Its FEN then gives the rooks' files as castling rights, or
/// allows castling from a shuffled first rank.
bool isChess960(std::string_view fen)
{
    const std::vector<std::string> fields = splitIntoWords(fen);
    if (fields.size() < 3 || fields[2] == "-")
        return false;
    if (lowerCased(fields[2]).find_first_not_of("abcdefgh") == std::string::npos)
        return true;
    std::string rank = fields[0].substr(0, 8);
    const bool isShuffled =
        rank != "rnbqkbnr" && lowerCased(fields[0]) == rank + "/pppppppp/8/8/8/8/pppppppp/" + rank;
    std::ranges::sort(rank);
    return isShuffled && rank == "bbknnqrr";
}

/// PGN allows a null move only in a variation, so the rest of the line becomes one.
std::optional<Message> setAsideNullMove(WrittenGame &game)
{
    std::vector<WrittenMove> &moves = game.mainLine();
    const auto null = std::ranges::find(moves, TreeNode::Kind::NullMove,
                                        [](const WrittenMove &move) { return move.node.kind; });
    if (null == moves.end())
        return std::nullopt;
    Message notice = phrase("Files", "Move %1 is a null move (%2), so the main line ends there.")
                         .with(null->number)
                         .with(null->node.text);
    if (null != moves.begin()) {
        WrittenMove &last = *(null - 1);
        WrittenLine rest{{{{last.node.kind, last.node.text}, last.offset, last.number}},
                         last.offset,
                         game.lines.front().end};
        rest.moves.insert(rest.moves.end(), null, moves.end());
        last.variations.push_back(game.lines.size());
        moves.erase(null, moves.end());
        game.lines.push_back(std::move(rest));
    }
    return notice;
}

struct LanguageReading {
    const PieceLanguage *language;
    BuiltOrFault reading;

    /// Higher is better: all of the game, its main line, or so far into that.
    std::pair<int, std::size_t> merit() const
    {
        if (const auto *fault = std::get_if<Fault>(&reading))
            return {0, fault->offset};
        return {std::get<BuiltGame>(reading).isWhole ? 2 : 1, 0};
    }
};

/// The best reading. It has a notice if another is as sound, or if the letters look English.
BuiltOrFault readInAny(const WrittenGame &written, const Languages &languages)
{
    const MatchRecord record{.gameKey = "chess", .startPosition = std::string(written.tag("FEN"))};
    std::optional<LanguageReading> best;
    const PieceLanguage *rival = nullptr;
    for (const PieceLanguage *language : distinctIn(written, languages)) {
        LanguageReading next{language, built(written, record, chessLinePlayer(*language))};
        const auto *game = std::get_if<BuiltGame>(&next.reading);
        if (!best || next.merit() > best->merit()) {
            best = std::move(next);
            rival = nullptr;
        } else if (game != nullptr && rival == nullptr && next.merit() == best->merit()
                   && game->game.record != std::get<BuiltGame>(best->reading).game.record) {
            rival = language;
        }
    }
    auto &[language, reading] = best.value();
    if (auto *game = std::get_if<BuiltGame>(&reading)) {
        Message notice;
        if (rival != nullptr)
            notice = phrase("Files",
                            "The piece letters were read as %1. Read as %2, they make another "
                            "legal game.")
                         .with(language->name())
                         .with(rival->name());
        else if (!language->isEnglish() && languages.front()->isEnglish())
            notice = phrase("Files", "The piece letters were read as %1.").with(language->name());
        if (!notice.isEmpty())
            game->game.notices.push_back(std::move(notice));
    }
    return std::move(reading);
}

/// The languages that fit the whole file are tried before those that fit only this game.
BuiltOrFault readMoves(const WrittenGame &written, LetterSet lettersOfFile)
{
    const LetterSet letters = pieceLettersOf(written.lines.front());
    const Languages ofFile = languagesWith(letters | lettersOfFile);
    Languages ofGame = languagesWith(letters);
    if (!ofFile.empty() && ofFile.size() < ofGame.size()) {
        BuiltOrFault reading = readInAny(written, ofFile);
        if (const auto *game = std::get_if<BuiltGame>(&reading); game != nullptr && game->isWhole)
            return reading;
    }
    // A slip of the pen may have put any letter in, and the reading that goes furthest finds it.
    if (ofGame.empty())
        ofGame = languagesWith({});
    return readInAny(written, ofGame);
}

GameOrFault readGame(WrittenGame written, LetterSet lettersOfFile)
{
    constexpr std::array<std::string_view, 7> namesOfChess{
        "", "standard", "chess", "normal", "classical", "from position", "fromposition"};
    if (std::ranges::count(namesOfChess, lowerCased(written.tag("Variant"))) == 0)
        return written.unsupportedVariant();
    if (isChess960(written.tag("FEN")))
        return written.faultAt("FEN", phrase("Files", "This is Chess960, which is not supported."));

    const std::optional<Message> nullMove = setAsideNullMove(written);
    BuiltOrFault reading = readMoves(written, lettersOfFile);
    const auto isDoubleForfeit = [](std::string_view word) { return word == "0-0"; };
    if (const auto *fault = std::get_if<Fault>(&reading); fault != nullptr
        && written.mainLine().size() == 1 && takeLastMoveAsResult(written, *fault, isDoubleForfeit))
        reading = readMoves(written, lettersOfFile);
    if (auto *fault = std::get_if<Fault>(&reading))
        return std::move(*fault);

    FiledGame &game = std::get<BuiltGame>(reading).game;
    if (nullMove)
        game.notices.insert(game.notices.begin(), *nullMove);
    takeTags(game, written, FileFormat::Pgn, Side::First);
    return std::move(game);
}

} // namespace

GameReader pgnReader(std::string_view text)
{
    LetterSet letters;
    Cursor cursor;
    const std::string_view opening = text.substr(0, std::size_t{1} << 16U);
    while (const auto game = nextWrittenGame(opening, FileFormat::Pgn, cursor))
        letters |= pieceLettersOf(game->lines.front());
    return taggedReader(FileFormat::Pgn,
                        [letters](WrittenGame game) { return readGame(std::move(game), letters); });
}

} // namespace gameverse::formats
