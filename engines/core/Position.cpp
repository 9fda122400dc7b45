#include "core/Position.h"

#include "core/Text.h"

#include <algorithm>
#include <stdexcept>

namespace gameverse {
namespace {

constexpr std::string_view chanceSign = "@";

Refusal gameIsOver()
{
    return {phrase("Moves", "The game is over.")};
}

} // namespace

std::string Position::withChanceSign(Turn by, std::string notation)
{
    return by == Turn::Chance ? std::string(chanceSign) + notation : std::move(notation);
}

std::vector<LegalMove> Position::legalMoves() const
{
    return m_imposedOutcome ? std::vector<LegalMove>() : m_state->moves();
}

BoardView Position::view() const
{
    BoardView view = m_isRevealed ? m_state->revealedView() : m_state->view();
    const Outcome ending = outcome();
    for (const Cell cell : ending.decidingCells)
        view.at(cell).deciding = true;
    for (const Cell cell : m_lastStep.captures)
        view.at(cell).captured = true;
    if (!m_lastMoveCells.empty()) {
        CellView &arrival = view.at(m_lastMoveCells.back());
        arrival.lastMove = !arrival.hidden;
        // Where no pattern has won, as in draughts, the last move has.
        if (winnerOf(ending.result) && ending.decidingCells.empty() && !m_imposedOutcome)
            arrival.deciding = true;
        if (m_lastMoveCells.size() > 1)
            arrival.cameFrom = m_lastMoveCells.front();
        else if (view.style == BoardStyle::Frame)
            arrival.cameFrom = Cell(arrival.cell.column(), view.rows());
    }
    return view;
}

Position Position::revealed() const
{
    Position open = *this;
    open.m_isRevealed = true;
    return open;
}

Position Position::endedBy(Outcome outcome) const
{
    Position last = *this;
    last.m_imposedOutcome = std::move(outcome);
    return last;
}

std::optional<Refusal> Position::play(std::string_view text)
{
    if (turn() == Turn::None)
        return gameIsOver();
    std::variant<Sequel, Refusal> answer = m_state->after(trimmed(text));
    if (const auto *refusal = std::get_if<Refusal>(&answer))
        return refusal->reason.isEmpty() ? refusalOfText(trimmed(text)) : *refusal;

    auto &sequel = std::get<Sequel>(answer);
    if (turn() != Turn::Chance)
        m_lastMoveCells = std::move(sequel.cells);
    m_lastStep = std::move(sequel.step);
    m_state = std::move(sequel.state);
    return std::nullopt;
}

Refusal Position::refusalOfText(std::string_view text) const
{
    const bool byChance = text.starts_with(chanceSign);
    if (turn() == Turn::Chance && !byChance)
        return {phrase("Moves", "A chance step comes next, such as %1.")
                    .with(legalMoves().front().notation)};
    if (turn() != Turn::Chance && byChance)
        return {phrase("Moves", "A player moves next, not chance.")};
    const std::string move = lowerCased(text.substr(byChance ? chanceSign.size() : 0));
    if (const auto picks = form().read != nullptr ? form().read(move) : std::nullopt)
        return refusalOf(*picks);
    return {phrase("Moves", "\"%1\" is not a move. %2")
                .with(excerptOf(text))
                .with(form().howToWrite())};
}

Refusal Position::refusalOf(const Picks &picks) const
{
    if (turn() == Turn::None)
        return gameIsOver();
    const BoardView board = m_state->view();
    for (const Cell cell : picks.cells) {
        if (board.find(cell) != nullptr)
            continue;
        if (board.style == BoardStyle::Frame)
            return {phrase("Moves", "This board has no column %1.")
                        .with(std::to_string(cell.column() + 1))};
        return {phrase("Moves", "This board has no cell %1.").with(cell.name())};
    }
    return {m_state->refusal(picks).value_or(form().refusal(picks))};
}

std::vector<std::string> Position::splitSteps(std::string_view list) const
{
    std::vector<std::string> steps;
    if (trimmed(list) == "-")
        return steps;
    for (const std::string &word : splitIntoWords(list)) {
        if (form().runsTogether && word.find_first_not_of("0123456789") == std::string::npos) {
            for (const char digit : word)
                steps.emplace_back(1, digit);
        } else {
            steps.push_back(word);
        }
    }
    return steps;
}

Position after(Position position, std::string_view step)
{
    if (const auto refusal = position.play(step))
        throw std::logic_error(refusal->reason.text());
    return position;
}

} // namespace gameverse
