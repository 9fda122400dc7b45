#include "services/access/ThreatSpeech.h"

#include "core/BoardLines.h"
#include "services/access/BoardSpeech.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"

#include <algorithm>

namespace gameverse {

ThreatSpeech::ThreatSpeech(const Insight &insight, const Position &position)
    : m_insight(insight)
    , m_position(position)
    , m_view(position.view())
{}

QStringList ThreatSpeech::readCaptures() const
{
    std::vector<LegalMove> captures = m_position.legalMoves();
    std::erase_if(captures, [](const LegalMove &move) { return move.captures.empty(); });
    std::ranges::stable_sort(captures, [this](const LegalMove &one, const LegalMove &other) {
        return comesBefore(m_view, one.picks.cells.front(), other.picks.cells.front());
    });
    QStringList lines;
    for (const LegalMove &move : captures) {
        const bool takesWhereItLands = move.captures == std::vector{move.picks.cells.back()};
        //: A move, and what it would take.
        lines << tr("%1: %2.").arg(
            translated(m_position.wordsFor(move.notation).name.aloud()),
            takesWhereItLands
                ? BoardSpeech::contentOf(*m_view.find(move.captures.front()))
                : BoardSpeech::namePieces(m_view, inNameOrder(m_view, move.captures)));
    }
    return lines.isEmpty() ? QStringList{tr("There is nothing to capture.")} : lines;
}

QStringList ThreatSpeech::readDangers(Side side) const
{
    const std::vector<Cell> cells = inNameOrder(m_view, m_insight.endangered(m_position, side));
    if (cells.empty())
        return {tr("Nothing of yours is in danger.")};
    QStringList lines;
    if (m_insight.chainAt == nullptr) {
        for (const Cell cell : cells)
            lines << threatTo(cell);
        return lines;
    }
    for (const Chain &chain : chainsAt(cells))
        lines << tr("%1: last liberty %2.")
                     .arg(nameOf(chain), BoardSpeech::nameCells(m_view, chain.liberties));
    return lines;
}

QString ThreatSpeech::threatTo(Cell cell) const
{
    const CellView &target = *m_view.find(cell);
    std::vector<Cell> foes = m_position.attackersOf(cell).value_or(std::vector<Cell>());
    const auto defenders = std::erase_if(
        foes, [&](Cell from) { return m_view.find(from)->piece->owner == target.piece->owner; });
    if (foes.empty())
        return tr("%1 can be taken.").arg(BoardSpeech::placed(target));
    const bool isLoose = defenders == 0 && !target.inCheck;
    return (isLoose ? tr("%1, undefended, is attacked by %2.") : tr("%1 is under attack from %2."))
        .arg(BoardSpeech::placed(target), BoardSpeech::namePieces(m_view, foes));
}

QString ThreatSpeech::readChain(Cell cell) const
{
    const CellView &shown = *m_view.find(cell);
    const Chain chain = m_insight.chainAt(m_position, cell);
    if (chain.stones.empty())
        return tr("There is no stone on %1.").arg(translated(shown.name));
    const QString size = nameOf(chain, cell);
    const auto count = static_cast<int>(chain.liberties.size());
    // Where there are many, it no longer matters which they are.
    if (chain.liberties.size() > BoardSpeech::mostInALine)
        return tr("%1. Liberties: %L2.").arg(size).arg(count);
    return tr("%1. Liberties: %L2, at %3.")
        .arg(size)
        .arg(count)
        .arg(BoardSpeech::nameCells(m_view, chain.liberties));
}

QStringList ThreatSpeech::readDeadStones() const
{
    QStringList lines;
    for (const Chain &chain : deadChains())
        lines << BoardSpeech::readPieces(m_view, chain.stones);
    if (lines.isEmpty())
        return {tr("No stone is marked dead.")};
    lines.front() = tr("Marked dead: %1").arg(lines.front());
    return lines;
}

QString ThreatSpeech::warning() const
{
    if (m_position.turn() == Turn::None || m_position.lastStep().isCounting)
        return {};
    QStringList names;
    if (m_view.isBeingCounted) {
        for (const Chain &chain : deadChains())
            names << tr("%1.").arg(nameOf(chain));
        return names.isEmpty() ? tr("No stone is marked dead.")
                               : tr("Marked dead: %1").arg(paragraphOf(names));
    }
    const auto last = std::ranges::find_if(m_view.cells, &CellView::lastMove);
    if (last == m_view.cells.end())
        return {};
    std::vector<Cell> touched = neighboursOf(m_view, last->cell);
    touched.push_back(last->cell);
    for (const Chain &chain : chainsAt(inNameOrder(m_view, touched))) {
        if (chain.liberties.size() == 1)
            names << tr("Atari: %1.").arg(nameOf(chain));
    }
    return paragraphOf(names);
}

/// Each once, in the order of those cells.
std::vector<Chain> ThreatSpeech::chainsAt(const std::vector<Cell> &stones) const
{
    std::vector<Chain> chains;
    for (const Cell stone : stones) {
        const bool isKnown = std::ranges::any_of(chains, [stone](const Chain &chain) {
            return std::ranges::count(chain.stones, stone) > 0;
        });
        if (!isKnown && m_view.find(stone)->piece)
            chains.push_back(m_insight.chainAt(m_position, stone));
    }
    return chains;
}

std::vector<Chain> ThreatSpeech::deadChains() const
{
    std::vector<Cell> dead;
    for (const CellView &shown : m_view.cells) {
        if (shown.dead)
            dead.push_back(shown.cell);
    }
    return chainsAt(inNameOrder(m_view, dead));
}

/// By that stone, or else by its first.
QString ThreatSpeech::nameOf(const Chain &chain, std::optional<Cell> stone) const
{
    const CellView &first = *m_view.find(stone.value_or(inNameOrder(m_view, chain.stones).front()));
    return Formats::list(
        {BoardSpeech::placed(first),
         chain.stones.size() == 1 ? QString() : tr("chain of %L1").arg(chain.stones.size())});
}

} // namespace gameverse
