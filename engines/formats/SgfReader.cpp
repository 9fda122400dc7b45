#include "catalogue/Catalogue.h"
#include "formats/Formats.h"
#include "formats/MainLine.h"
#include "formats/SgfGames.h"
#include "formats/SgfValues.h"
#include "formats/Unicode.h"

#include <algorithm>

namespace gameverse::formats {
namespace {

constexpr int largestBoard = 19;

Side sideOf(const SgfProperty &property)
{
    return property.name.ends_with('B') ? Side::First : Side::Second;
}

bool isPass(const SgfProperty &move)
{
    const std::string_view value = trimmed(move.value);
    return value.empty() || value == "tt" || value == "pass";
}

Result resultIn(std::string_view text)
{
    const std::string result = lowerCased(text);
    if (result.starts_with("b+") || result.starts_with("black") || result == "b")
        return Result::FirstWins;
    if (result.starts_with("w+") || result.starts_with("white") || result == "w")
        return Result::SecondWins;
    return result == "0" || result == "draw" || result == "jigo" ? Result::Draw : Result::Ongoing;
}

/// In hundredths. Some servers write 6.5 as 650, and the Chinese 3.75 stones, or 7.5 points, as
/// 375.
int meantKomi(int komi)
{
    if (komi == 375'00)
        return 7'50;
    return komi == 550'00 || komi == 650'00 || komi == 750'00 ? komi / 100 : komi;
}

/// Turns one game's properties into a record. Each step throws a Fault for what it cannot use.
class GameReader {
public:
    explicit GameReader(const SgfGame &game) : m_game(game), m_moves(game.moves) {}

    GameReading read()
    {
        readBoard();
        readKomi();
        readSetup();
        readHandicap();
        readStartPosition();
        m_filed.players = {m_game.text("PB"), m_game.text("PW")};
        m_filed.result = resultIn(m_game.text("RE"));
        m_filed.event = m_game.text(m_game.find("EV") != nullptr ? "EV" : "GN");
        m_filed.date = m_game.text("DT");
        const std::vector<WrittenMove> moves = alternatingMoves();
        return withMainLine(std::move(m_filed), m_game.offset, moves);
    }

private:
    Fault faultIn(std::string_view fact, const Message &cause) const
    {
        return {m_game.find(fact)->offset, cause.with(excerptOf(m_game.text(fact)))};
    }

    void readBoard()
    {
        if (const std::string kind = m_game.text("GM"); !kind.empty() && kind != "1")
            throw faultIn("GM", phrase("Files", "GM[%1] is another game than Go."));
        const std::string size = m_game.text("SZ").empty() ? "19" : m_game.text("SZ");
        const std::string columns = size.substr(0, size.find(':'));
        if (findGame("go")->findVariant(columns) == nullptr
            || (size != columns && size != columns + ':' + columns))
            throw faultIn(
                "SZ",
                phrase("Files", "The board size %1 is not supported. Only 9, 13 and 19 are."));
        m_filed.record = {.gameKey = "go", .variant = columns};
        m_size = *wholeNumber<int>(columns);
    }

    void readKomi()
    {
        const std::string text = m_game.text("KM");
        const std::optional<int> komi = text.empty() ? 0 : hundredthsIn(text);
        if (!komi)
            throw faultIn("KM", phrase("Files", "The komi \"%1\" is not a number."));
        m_filed.record.options[option::komi] = decimalOf(meantKomi(*komi));
    }

    Cell cellOf(const SgfProperty &property, std::string_view point) const
    {
        if (const auto cell = cellOfSgfPoint(point, m_size))
            return *cell;
        throw Fault{property.offset,
                    phrase("Files", "%1[%2] is not a point of this board.")
                        .with(property.name)
                        .with(excerptOfBytes(property.value))};
    }

    std::optional<Side> &stoneAt(int column, int row)
    {
        return m_stones[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)];
    }

    /// A point, or a rectangle such as "aa:cc".
    void place(const SgfProperty &property, std::optional<Side> stone)
    {
        const std::size_t colon = property.value.find(':');
        const Cell from = cellOf(property, property.value.substr(0, colon));
        const Cell to = colon == std::string_view::npos
            ? from
            : cellOf(property, property.value.substr(colon + 1));
        const auto [left, right] = std::minmax({from.column(), to.column()});
        const auto [bottom, top] = std::minmax({from.row(), to.row()});
        for (int row = bottom; row <= top; ++row)
            std::fill_n(&stoneAt(left, row), right - left + 1, stone);
    }

    void readSetup()
    {
        for (const SgfProperty &property : m_game.setup) {
            if (trimmed(property.value).empty())
                continue;
            if (!m_moves.empty() && property.node > m_moves.front().node) {
                stopBefore(property.node);
                return;
            }
            place(property, property.name == "AE" ? std::nullopt : std::optional(sideOf(property)));
        }
    }

    void stopBefore(int node)
    {
        const auto end = std::ranges::lower_bound(m_moves, node, {}, &SgfProperty::node);
        m_moves = {m_moves.begin(), end};
        m_filed.notice = phrase("Files",
                                "Stones are added or removed after move %1, so the game is read "
                                "only up to there.")
                             .with(static_cast<int>(m_moves.size()));
    }

    // HA places no stones. They are set up, or are Black's first moves, or in careless files are
    // taken to be on the fixed points.
    void readHandicap()
    {
        const auto count = wholeNumber<std::size_t>(m_game.text("HA")).value_or(0);
        if (count < 2)
            return;
        const auto isBlackStone = [](const SgfProperty &move) {
            return sideOf(move) == Side::First && !isPass(move);
        };
        if (!hasStones() && m_moves.size() >= count
            && std::ranges::all_of(m_moves.first(count), isBlackStone)) {
            for (const SgfProperty &move : m_moves.first(count))
                place(move, Side::First);
            m_moves = m_moves.subspan(count);
        }
        const bool whiteOpens = m_moves.empty() || sideOf(m_moves.front()) == Side::Second;
        if (count <= 9 && (hasStones() || whiteOpens))
            m_filed.record.options[option::handicap] = std::to_string(count);
    }

    bool hasStones() const { return m_stones != decltype(m_stones){}; }
    bool hasHandicap() const { return m_filed.record.options.contains(option::handicap); }

    Side firstToMove() const
    {
        if (!m_moves.empty())
            return sideOf(m_moves.front());
        const std::string player = lowerCased(m_game.text("PL"));
        const bool isWhite = player.empty() ? hasHandicap() : player == "w" || player == "2";
        return isWhite ? Side::Second : Side::First;
    }

    void readStartPosition()
    {
        if (!hasStones() && (hasHandicap() || firstToMove() == Side::First))
            return;
        PerSide<std::vector<std::string>> points;
        for (int row = 0; row < m_size; ++row) {
            for (int column = 0; column < m_size; ++column) {
                if (const std::optional<Side> stone = stoneAt(column, row))
                    points[*stone].push_back(goPointOf({column, row}));
            }
        }
        m_filed.record.startPosition = (firstToMove() == Side::First ? "B:B" : "W:B")
            + joined(points.first, ",") + ":W" + joined(points.second, ",");
    }

    /// With a pass between two moves of one colour.
    std::vector<WrittenMove> alternatingMoves() const
    {
        std::vector<WrittenMove> moves;
        Side mover = firstToMove();
        for (const SgfProperty &move : m_moves) {
            const int number = static_cast<int>(&move - m_game.moves.data()) + 1;
            if (sideOf(move) != mover)
                moves.push_back({"pass", move.offset, number});
            moves.push_back(
                {isPass(move) ? "pass" : goPointOf(cellOf(move, move.value)), move.offset, number});
            mover = opposite(sideOf(move));
            if (std::ssize(moves) > mostMovesInGame)
                throw Fault{move.offset, tooManyMoves()};
        }
        return moves;
    }

    const SgfGame &m_game;
    std::span<const SgfProperty> m_moves;
    FiledGame m_filed;
    int m_size = largestBoard;
    std::array<std::array<std::optional<Side>, largestBoard>, largestBoard> m_stones{};
};

GameReading readGame(const SgfGame &game)
{
    try {
        return GameReader(game).read();
    } catch (const Fault &fault) {
        return fault;
    }
}

} // namespace

FileReading readSgf(std::string_view text, const std::stop_token &stop)
{
    return readEachGame(
        text, FileFormat::Sgf, SgfGames(text), [](const SgfGame &) {}, readGame, stop);
}

// In PGN, a tag or a comment comes before any variation.
bool looksLikeSgf(std::string_view text)
{
    const std::optional<SgfGame> game = SgfGames(text).next();
    return game && game->offset < text.find_first_of("[{")
        && !(game->facts.empty() && game->moves.empty() && game->setup.empty());
}

} // namespace gameverse::formats
