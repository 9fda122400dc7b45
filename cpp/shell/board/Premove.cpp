#include "shell/board/Premove.h"

#include "core/MovePicker.h"
#include "services/text/Translation.h"

namespace gameverse {

QString Premove::pick(const BoardView &board, Side player, Cell cell)
{
    const CellView &picked = *board.find(cell);
    if (!m_cells.empty() && (isWhole() || m_cells.front() == cell)) {
        drop();
        return tr("The premove is dropped.");
    }
    if (!m_cells.empty()) {
        // A piece of the player's own may stand there, to be taken and then avenged.
        m_cells.push_back(cell);
        return tr("Premove: %1 to %2.")
            .arg(translated(board.find(m_cells.front())->name), translated(picked.name));
    }
    if (!picked.piece || picked.piece->owner != player)
        return {};
    m_cells = {cell};
    return tr("%1 picked, for a premove.").arg(translated(picked.name));
}

std::optional<std::string> Premove::moveIn(const Position &position) const
{
    MovePicker picker(position);
    if (!picker.canLift(m_cells.at(0)))
        return std::nullopt;
    static_cast<void>(picker.pickCell(m_cells[0]));
    const MovePicker::Answer answer = picker.pickCell(m_cells.at(1));
    if (const auto *move = std::get_if<LegalMove>(&answer))
        return move->notation;
    for (const LegalMove &choice : picker.choices()) {
        if (choice.notation.ends_with('q'))
            return choice.notation;
    }
    return std::nullopt;
}

} // namespace gameverse
