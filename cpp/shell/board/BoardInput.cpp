#include "shell/board/BoardInput.h"

#include "core/BoardCursor.h"
#include "services/access/BoardSpeech.h"
#include "services/text/Translation.h"

namespace gameverse {

void BoardInput::present(const Position &position, bool takesMove)
{
    m_position = position;
    MovePicker picker(position);
    const std::vector<LegalMove> actions = picker.actions();
    if (takesMove)
        m_picker = std::move(picker);
    else
        m_picker.reset();
    // The buttons stay while the computer thinks, so that nothing jumps about.
    m_actions.set(rowsFor(actions));
    show(position.view());
    setCursor(takesMove ? cursorInPlay(view(), m_cursor) : m_cursor);
}

void BoardInput::showOwners(const std::vector<OwnedCell> &cells)
{
    BoardView board = position().view();
    for (const auto &[cell, owner] : cells) {
        // A stone that lives needs no mark.
        if (CellView &place = board.at(cell); !place.piece || place.piece->owner != owner)
            place.territory = owner;
    }
    show(std::move(board));
}

void BoardInput::resetCursor()
{
    setCursor(cursorStart(view()));
}

void BoardInput::suggest(const Picks &move)
{
    if (!m_picker || move.cells.empty())
        return;
    // With the piece in hand, a second hint leads on to where it goes.
    const std::vector<Cell> &inHand = m_picker->picks().cells;
    if (!inHand.empty() && inHand.size() < move.cells.size()
        && std::equal(inHand.begin(), inHand.end(), move.cells.begin())) {
        setCursor(move.cells[inHand.size()]);
        return;
    }
    m_picker->dropCells();
    if (move.token && !view().tray.empty())
        static_cast<void>(m_picker->pickToken(*move.token));
    show(view());
    setCursor(move.cells.front());
}

void BoardInput::lift(Cell cell)
{
    if (!m_picker || !m_picker->canLift(cell))
        return;
    static_cast<void>(m_picker->pickCell(cell));
    show(view());
}

void BoardInput::hideFleetingPieces()
{
    BoardView later = view();
    later.hideFleetingPieces();
    show(std::move(later));
}

Message BoardInput::prompt() const
{
    return m_picker && !view().isBeingCounted ? m_picker->prompt() : Message();
}

QString BoardInput::chosenToken() const
{
    const auto token = m_picker ? m_picker->picks().token : std::nullopt;
    return token ? QChar::fromLatin1(*token) : QString();
}

int BoardInput::landingRow() const
{
    if (m_picker && view().style == BoardStyle::Lines) {
        const CellView *point = view().find(m_cursor);
        return point == nullptr || point->piece || view().isBeingCounted ? -1 : m_cursor.row();
    }
    if (!m_picker || !m_board.isUpright())
        return -1;
    const std::vector<Cell> landings = m_picker->nextCells();
    const auto landing = std::ranges::find(landings, m_cursor.column(), &Cell::column);
    return landing == landings.end() ? -1 : landing->row();
}

void BoardInput::moveCursor(int columns, int rows)
{
    const int sign = m_board.isFlipped() ? -1 : 1;
    if (const auto next = cursorStep(view(), m_cursor, sign * columns, sign * rows))
        setCursor(*next);
    else
        Q_EMIT edgeReached();
}

void BoardInput::moveToEdge(int columns, int rows)
{
    const int sign = m_board.isFlipped() ? -1 : 1;
    const Cell edge = cursorEdge(view(), m_cursor, sign * columns, sign * rows);
    if (edge != m_cursor)
        setCursor(edge);
    else
        Q_EMIT edgeReached();
}

void BoardInput::pointAt(int column, int row)
{
    if (view().find({column, row}) != nullptr)
        setCursor({column, row});
}

void BoardInput::pickAtCursor()
{
    if (!m_picker) {
        Q_EMIT pickedOutOfTurn();
        return;
    }
    MovePicker &picker = *m_picker;
    const MovePicker::Answer answer = picker.pickCell(m_cursor);
    if (const auto *move = std::get_if<LegalMove>(&answer))
        Q_EMIT moveEntered(toQString(move->notation));
    else if (const auto *refusal = std::get_if<Refusal>(&answer))
        Q_EMIT refused(translated(refusal->reason));
    else
        reportPickedCells(picker);
}

bool BoardInput::liftAtCursor()
{
    if (!m_picker)
        return false;
    const std::vector<Cell> &picked = m_picker->picks().cells;
    if (!picked.empty() && picked.back() == m_cursor)
        return true;
    if (!m_picker->canLift(m_cursor))
        return false;
    m_picker->dropCells();
    pickAtCursor();
    return true;
}

bool BoardInput::pickToken(const QString &text)
{
    const QChar symbol = text.size() == 1 ? text.front().toUpper() : QChar();
    if (view().tray.empty() || !symbol.isLetterOrNumber() || symbol.unicode() > 'Z')
        return false;
    if (!m_picker) {
        Q_EMIT pickedOutOfTurn();
    } else if (const auto refusal = m_picker->pickToken(symbol.toLatin1())) {
        Q_EMIT refused(translated(refusal->reason));
    } else {
        show(view());
        Q_EMIT picked(tr("%1 chosen.").arg(symbol));
    }
    return true;
}

void BoardInput::restoreToken(const QString &token)
{
    if (!m_picker || token == chosenToken() || pickToken(token))
        return;
    m_picker.emplace(position());
    show(view());
}

bool BoardInput::dropPick()
{
    if (!m_picker || m_picker->picks().cells.empty())
        return false;
    m_picker->dropCells();
    reportPickedCells(*m_picker);
    return true;
}

void BoardInput::show(BoardView view)
{
    if (m_picker && !m_picker->picks().cells.empty())
        m_board.show(std::move(view), m_picker->picks(), m_picker->nextCells(),
                     m_picker->threatenedCells());
    else
        m_board.show(std::move(view), m_picker ? m_picker->picks() : Picks());
    m_choices.set(m_picker ? rowsFor(m_picker->choices()) : QList<ActionRow>());
    Q_EMIT picksChanged();
}

QList<ActionRow> BoardInput::rowsFor(const std::vector<LegalMove> &moves) const
{
    QList<ActionRow> rows;
    for (const LegalMove &move : moves) {
        const MoveWords words = m_position->wordsFor(move.notation);
        rows.append({toQString(move.notation), translated(words.label), toQString(words.art)});
    }
    return rows;
}

void BoardInput::setCursor(Cell cell)
{
    m_cursor = cell;
    Q_EMIT cursorChanged();
}

void BoardInput::reportPickedCells(const MovePicker &picker)
{
    show(view());
    const std::vector<Cell> &cells = picker.picks().cells;
    if (cells.empty()) {
        Q_EMIT picked(tr("Put back."));
        return;
    }
    const std::vector<Cell> next = picker.nextCells();
    const QString name = translated(view().find(cells.back())->name);
    if (next.empty())
        return; // A dialog offers the choices.
    Q_EMIT picked(
        tr("%1 picked. It can go to %2.").arg(name, BoardSpeech::nameCells(view(), next)));
}

} // namespace gameverse
