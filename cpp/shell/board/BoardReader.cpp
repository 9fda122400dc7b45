#include "shell/board/BoardReader.h"

#include "services/access/BoardSpeech.h"

namespace gameverse {

BoardReader::BoardReader(BoardInput &input, Announcer &announcer, QObject *parent)
    : QObject(parent)
    , m_input(input)
    , m_announcer(announcer)
{}

void BoardReader::face(Side side)
{
    m_input.board()->setFlipped(m_input.view().isChequered() && side == Side::Second);
    m_knowsAttackers = m_input.position().attackersOf({}).has_value();
    Q_EMIT changed();
}

void BoardReader::readPieces(Side side)
{
    const QString pieces = BoardSpeech::readPieces(m_input.view(), side);
    say(pieces.isEmpty() ? tr("None are on the board.") : pieces);
}

void BoardReader::readRow()
{
    say(BoardSpeech::readRow(m_input.view(), m_input.cursorRow()));
}

void BoardReader::readAttackers()
{
    say(BoardSpeech::readAttackers(m_input.position(),
                                   {m_input.cursorColumn(), m_input.cursorRow()}));
}

void BoardReader::flip()
{
    BoardModel &board = *m_input.board();
    if (!board.canBeFlipped())
        return;
    board.setFlipped(!board.isFlipped());
    const BoardView &view = board.view();
    const CellView &corner = board.isFlipped() ? view.cells.front() : view.cells.back();
    say(tr("Board flipped. %1 is at the bottom right.")
            .arg(BoardSpeech::nameCells(view, {corner.cell})));
}

void BoardReader::say(const QString &text)
{
    m_announcer.sayOnce(m_announcer.speechStyle().pronounced(text));
}

} // namespace gameverse
