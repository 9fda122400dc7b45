#include "formats/Formats.h"
#include "formats/Unicode.h"
#include "formats/pgn/ChessLine.h"
#include "formats/tagged/Splitter.h"
#include "formats/tagged/Tags.h"

#include <algorithm>

namespace gameverse::formats {
namespace {

using Languages = std::vector<const PieceLanguage *>;

/// A rank of a FEN, with a dot for each empty square.
std::string spreadOut(std::string_view rank)
{
    std::string squares;
    for (const char letter : rank.substr(0, 8))
        squares += isDigit(letter) ? std::string(static_cast<std::size_t>(letter - '0'), '.')
                                   : std::string(1, letter);
    return squares;
}

/// Not every file says so in a tag. Its FEN then gives the rooks' files as castling rights, or has
/// rights that its pieces bear out only in that game.
bool isChess960(std::string_view fen)
{
    const std::vector<std::string> fields = splitIntoWords(fen);
    if (fields.size() < 3 || fields[2] == "-")
        return false;
    const std::string &ranks = fields[0];
    const std::string &rights = fields[2];
    if (lowerCased(rights).find_first_not_of("abcdefgh") == std::string::npos)
        return true;
    bool isUnusual = false;
    for (const char right : rights) {
        const bool isWhites = isCapital(right);
        const std::string rank = spreadOut(isWhites ? ranks.substr(ranks.rfind('/') + 1)
                                                    : ranks.substr(0, ranks.find('/')));
        const bool isKingside = right == 'K' || right == 'k';
        const char rookLetter = isWhites ? 'R' : 'r';
        const std::size_t king = rank.find(isWhites ? 'K' : 'k');
        const std::size_t rook = isKingside ? rank.rfind(rookLetter) : rank.find(rookLetter);
        if (king == std::string::npos || rook == std::string::npos || (rook > king) != isKingside)
            return false;
        isUnusual = isUnusual || king != 4;
    }
    // A careless FEN may leave a right to a rook that has moved, but hardly among pawns at home.
    const bool isShuffledStart = ranks.find("/pppppppp/8/8/8/8/PPPPPPPP/") == 8
        && !ranks.starts_with("rnbqkbnr") && lowerCased(ranks).ends_with(ranks.substr(0, 8));
    return isShuffledStart || (isUnusual && rights.size() > 2);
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
                   && game->game.tree != std::get<BuiltGame>(best->reading).game.tree) {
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

    std::optional<Message> notice = setAsideNullMove(written);
    BuiltOrFault reading = readMoves(written, lettersOfFile);
    const auto isDoubleForfeit = [](std::string_view word) { return word == "0-0"; };
    if (const auto *fault = std::get_if<Fault>(&reading); fault != nullptr
        && resultOfScore(written.tag("Result")).value_or(Result::Ongoing) == Result::Ongoing
        && takeLastMoveAsResult(written, *fault, isDoubleForfeit)) {
        reading = readMoves(written, lettersOfFile);
        if (!written.mainLine().empty())
            notice =
                phrase("Files", "The last 0-0 cannot be castling, and was read as the result.");
    }
    if (auto *fault = std::get_if<Fault>(&reading))
        return std::move(*fault);

    FiledGame &game = std::get<BuiltGame>(reading).game;
    if (notice)
        game.notices.insert(game.notices.begin(), *notice);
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
