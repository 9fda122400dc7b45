// What the referee shows of a position, and says of a finished game.
#include "games/go/Area.h"
#include "games/go/Go.h"
#include "games/go/Setup.h"

#include <charconv>

namespace gameverse::go {
namespace {

Message withCounts(const Message &message, PerSide<double> count)
{
    return message.with(Message::quantity(countText(count.first)))
        .with(Message::quantity(countText(count.second)));
}

CellView viewOf(const Board &board, Point point)
{
    CellView view{.cell = cellAt(point), .name = Message::verbatim(nameOf(point))};
    if (!board.isEmpty(point)) {
        view.piece = stones[sideOf(board.at(point))];
        view.pieceName = board.at(point) == Colour::Black ? phrase("Go", "black stone")
                                                          : phrase("Go", "white stone");
    }
    return view;
}

void showCounting(BoardView &view, const Board &board, const PointSet &dead)
{
    const Area area(board, dead);
    for (CellView &cell : view.cells) {
        const Point point = pointAt(cell.cell);
        cell.dead = dead[point];
        if ((!cell.piece || cell.dead) && area.owners[point] != Colour::None)
            cell.territory = sideOf(area.owners[point]);
    }
}

} // namespace

Outcome Go::outcome() const
{
    if (m_phase != Phase::Over)
        return {};
    const PerSide<double> count = countWithout(markedDead());
    const Message reason = m_terms.handicap == 0
        ? phrase("Go", "Black has %1 and White has %2, with komi.")
        : phrase("Go", "Black has %1 and White has %2, with komi and the points for the handicap.");
    return {.result = resultOf(count), .reason = withCounts(reason, count), .finalCount = count};
}

BoardView Go::view() const
{
    const int size = m_board.size();
    BoardView view{.style = BoardStyle::Lines, .note = note(), .isBeingCounted = isMarking()};
    view.cells.reserve(static_cast<std::size_t>(m_board.pointCount()));
    for (int line = 0; line < size; ++line) {
        view.columnLabels.push_back(columnName(line));
        view.rowLabels.push_back(std::to_string(line + 1));
        for (int column = 0; column < size; ++column)
            view.cells.push_back(viewOf(m_board, pointAt({column, size - 1 - line})));
    }
    for (const Point point : starPoints(size))
        view.at(cellAt(point)).starPoint = true;
    for (const Side side : bothSides)
        view.tallies[side] = phrase("Go", "Taken: %1").with(m_stonesTaken[side]);
    if (m_phase != Phase::Playing)
        showCounting(view, m_board, markedDead());
    for (const Point stone : pointsIn(changedMarks()))
        view.at(cellAt(stone)).markChanged = true;
    return view;
}

// What the mover would give up or gain by agreeing, beside the marks that they last knew.
PointSet Go::changedMarks() const
{
    PointSet changed;
    if (!isMarking() || !m_marks.offer())
        return changed;
    const PointSet &known = m_marks.knownTo(m_marker);
    for (const Point point : m_board.points())
        changed[point] = (*m_marks.offer())[point] != known[point];
    return changed;
}

Message Go::markingNote() const
{
    const PointSet dead = markedDead();
    if (!m_marks.offer())
        return withCounts(phrase("Go",
                                 "The count would be Black %1, White %2. Pick a stone to "
                                 "mark it dead or alive, then agree, or play on."),
                          countWithout(dead));
    const std::vector<Point> changed = pointsIn(changedMarks());
    if (changed.empty())
        return withCounts(phrase("Go",
                                 "Your opponent agrees to Black %1, White %2. Agree to end "
                                 "the game, pick a stone to change its mark, or play on."),
                          countWithout(dead));
    const auto killed =
        static_cast<int>(std::ranges::count_if(changed, [&](Point stone) { return dead[stone]; }));
    const Message counts = withCounts(phrase("Go",
                                             "The marks have changed, from Black %1, White %2 to "
                                             "Black %3, White %4. Stones now dead: %5. "
                                             "Now alive: %6. Agree, change a mark, or play on."),
                                      countWithout(m_marks.knownTo(m_marker)));
    return withCounts(counts, countWithout(dead))
        .with(killed)
        .with(static_cast<int>(changed.size()) - killed);
}

Message Go::note() const
{
    if (isMarking())
        return markingNote();
    if (m_phase == Phase::Playing && wasResumed() && countsAsItStands())
        return phrase("Go", "Two passes now end the game, and every stone will count as alive.");
    return {};
}

std::string countText(double count)
{
    std::array<char, 32> digits{};
    char *const end = std::to_chars(digits.data(), digits.data() + digits.size(), count,
                                    std::chars_format::general, 10)
                          .ptr;
    return {digits.data(), end};
}

} // namespace gameverse::go
