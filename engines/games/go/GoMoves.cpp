// How the referee writes, reads, refuses and reports moves.
#include "core/Text.h"
#include "games/go/Go.h"
#include "games/go/Notation.h"

#include <algorithm>

namespace gameverse::go {
namespace {

using Kind = Move::Kind;

constexpr std::string_view deadPrefix = "dead:";
constexpr std::string_view alivePrefix = "alive:";
constexpr std::string_view agreePrefix = "agree:";

Refusal howToMark()
{
    return {phrase("Go",
                   "Both players have passed. Type a stone's point to mark it dead or alive, agree "
                   "to accept the marks, or resume to play on.")};
}

Message noStoneAt(Point point)
{
    return phrase("Go", "There is no stone at %1 to mark.").with(nameOf(point));
}

/// A viewer sees which stones have gone, so only a listener is told.
Message reportOfTaking(std::vector<Cell> taken)
{
    std::ranges::sort(taken, {}, [](Cell cell) { return std::pair(cell.column(), cell.row()); });
    std::vector<std::string> names;
    std::ranges::transform(taken, std::back_inserter(names),
                           [](Cell cell) { return nameOf(pointAt(cell)); });
    const auto count = static_cast<int>(taken.size());
    return phrase("Go", "Stones taken: %1.")
        .with(count)
        .saidAs(
            pluralPhrase("Go", "Takes %n stone(s): %1.").counting(count).with(joined(names, ", ")));
}

} // namespace

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): HasOwnNotation asks a position.
std::string Go::notationOf(const Move &move) const
{
    switch (move.kind) {
    case Kind::Stone:
        return nameOf(move.point);
    case Kind::MarkDead:
        return std::string(deadPrefix) + nameOf(move.point);
    case Kind::MarkAlive:
        return std::string(alivePrefix) + nameOf(move.point);
    case Kind::Agree:
        return std::string(agreePrefix) + listOf(move.dead);
    case Kind::Resume:
        return "resume";
    case Kind::Pass:
        break;
    }
    return "pass";
}

MoveWords Go::wordsFor(const Move &move) const
{
    switch (move.kind) {
    case Kind::Stone:
        return {Message::verbatim(notationOf(move))};
    case Kind::MarkDead:
        return {phrase("Go", "%1 dead").with(nameOf(move.point)),
                phrase("Go", "%2 marked the chain at %1 as dead.").with(nameOf(move.point))};
    case Kind::MarkAlive:
        return {phrase("Go", "%1 alive").with(nameOf(move.point)),
                phrase("Go", "%2 marked the chain at %1 as alive.").with(nameOf(move.point))};
    case Kind::Agree:
        return wordsForAgreement(setOf(move.dead));
    case Kind::Resume:
        return {phrase("Go", "play on"), phrase("Go", "%1 chose to play on."),
                phrase("Go", "Play On")};
    case Kind::Pass:
        break;
    }
    return {phrase("Go", "pass"), phrase("Go", "%1 passed."), phrase("Go", "Pass")};
}

// A list of dead stones may differ from the marks, so only the one that ends the game "agrees".
MoveWords Go::wordsForAgreement(const PointSet &dead) const
{
    const Message label = phrase("Go", "Agree");
    const std::optional<PointSet> &offer = m_marks.offer();
    if (offer == dead)
        return {phrase("Go", "agree"), phrase("Go", "%1 agreed to the count."), label};
    if (offer)
        return {phrase("Go", "new marks"), phrase("Go", "%1 changed the marks."), label};
    return {phrase("Go", "proposal"), phrase("Go", "%1 proposed a count."), label};
}

std::variant<Move, Refusal> Go::read(std::string_view text) const
{
    const std::string lowered = lowerCased(text);
    return isMarking() ? readMarking(lowered) : readPlay(lowered);
}

std::string Go::fen() const
{
    return fenOf(m_board);
}

std::optional<Message> Go::refusal(const Picks &picks) const
{
    const Point point = pointAt(picks.cells.back());
    if (isMarking())
        return noStoneAt(point);
    if (allows(point))
        return std::nullopt;
    Message reason = phrase("Go", "A stone at %1 would repeat an earlier position.");
    if (!m_board.isEmpty(point))
        reason = phrase("Go", "There is already a stone at %1.");
    else if (m_board.isSuicide(point))
        reason = phrase("Go", "A stone at %1 would have no liberty, and captures nothing.");
    else if (hashAfter(point) == m_hashBeforeLastStone)
        reason = phrase("Go", "The ko at %1 cannot be taken back at once. Play elsewhere first.");
    return reason.with(nameOf(point));
}

std::vector<Message> Go::effectsOf(const Move &move) const
{
    if (const std::vector<Cell> taken = capturesOf(move); !taken.empty())
        return {reportOfTaking(taken)};
    if (move.kind == Kind::MarkDead || move.kind == Kind::MarkAlive)
        return {phrase("Go", "Stones in the chain: %1.").with(m_board.chainSize(move.point))};
    return {};
}

std::variant<Move, Refusal> Go::readPlay(std::string_view text) const
{
    if (text == "pass")
        return Move{Kind::Pass};
    if (text == "agree" || text == "resume" || text.starts_with(agreePrefix)
        || text.starts_with(deadPrefix) || text.starts_with(alivePrefix)) {
        return Refusal{
            countsAsItStands()
                ? phrase("Go", "No stones are marked in this game. Capture the dead ones.")
                : phrase("Go", "Dead stones are settled only after both players have passed.")};
    }
    auto reading = readPoint(text);
    if (const auto *move = std::get_if<Move>(&reading); move != nullptr && !allows(move->point))
        return Refusal{*refusal(picksOf(*move))};
    return reading;
}

std::variant<Move, Refusal> Go::readMarking(std::string_view text) const
{
    if (text == "agree")
        return agreement();
    if (text == "resume")
        return Move{Kind::Resume};
    if (text.starts_with(agreePrefix))
        return readAgreement(text.substr(agreePrefix.size()));

    const bool saysDead = text.starts_with(deadPrefix);
    const bool saysWhich = saysDead || text.starts_with(alivePrefix);
    const auto reading = readPoint(saysWhich ? text.substr(text.find(':') + 1) : text);
    if (const auto *refused = std::get_if<Refusal>(&reading))
        return refused->reason.isEmpty() ? howToMark() : *refused;
    const Point point = std::get<Move>(reading).point;
    if (m_board.isEmpty(point))
        return Refusal{noStoneAt(point)};
    if (!saysWhich)
        return switchAt(point, markedDead());
    return Move{saysDead ? Kind::MarkDead : Kind::MarkAlive, point};
}

std::variant<Move, Refusal> Go::readAgreement(std::string_view list) const
{
    const auto points = readPoints(list, m_board);
    if (const auto *refused = std::get_if<Refusal>(&points))
        return *refused;
    PointSet listed;
    PointSet deadChains;
    for (const Point point : std::get<std::vector<Point>>(points)) {
        if (m_board.isEmpty(point))
            return Refusal{noStoneAt(point)};
        listed[point] = deadChains[m_board.chainAt(point)] = true;
    }
    Move move{Kind::Agree};
    for (const Point point : m_board.points()) {
        if (listed[point])
            move.dead.push_back(point);
        else if (deadChains[m_board.chainAt(point)])
            return Refusal{phrase("Go", "A chain is dead as a whole, so the list needs %1 too.")
                               .with(nameOf(point))};
    }
    return move;
}

std::variant<Move, Refusal> Go::readPoint(std::string_view name) const
{
    const auto cell = cellNamed(name);
    if (!cell)
        return Refusal{};
    if (!m_board.has(*cell))
        return Refusal{phrase("Go", "This board has no point %1.").with(std::string(name))};
    return Move::at(pointAt(*cell));
}

} // namespace gameverse::go
