#include "shell/board/BoardReader.h"

#include "services/access/BoardSpeech.h"
#include "services/access/LineSpeech.h"
#include "services/access/ThreatSpeech.h"
#include "services/text/Translation.h"

namespace gameverse {

BoardReader::BoardReader(const GameEntry &game, BoardInput &input, Readout &readout,
                         QObject *parent)
    : QObject(parent)
    , m_game(game)
    , m_input(input)
    , m_readout(readout)
{
    connect(&input, &BoardInput::picksChanged, this, [this] {
        if (m_owesEstimate)
            startEstimate();
    });
}

void BoardReader::face(Side side)
{
    m_input.board()->setFlipped(m_input.view().isChequered() && side == Side::Second);
    m_knowsAttackers = m_input.position().attackersOf({}).has_value();
    Q_EMIT changed();
}

void BoardReader::readBoard()
{
    m_readout.read("board",
                   [this] { return BoardSpeech::readBoard(m_input.view(), m_game.insight.kinds); });
}

void BoardReader::readLegalMoves()
{
    m_readout.read("moves", [this] { return BoardSpeech::readLegalMoves(m_input.position()); });
}

// The side is settled now, as between two people the viewer changes with each move.
void BoardReader::readPieces(bool areOwn)
{
    m_readout.read(areOwn ? "own" : "other", [this, side = areOwn ? m_viewer : opposite(m_viewer)] {
        return linesFor(kinds().cellsOf(side));
    });
}

void BoardReader::readKind(const PieceKind &kind)
{
    m_readout.read(toQString(kind.symbols),
                   [this, kind] { return linesFor(kinds().cellsOf(kind)); });
}

void BoardReader::readLikePieces()
{
    const CellView &shown = *m_input.view().find(cursor());
    if (shown.piece)
        m_readout.read("like",
                       [this, piece = *shown.piece] { return linesFor(kinds().cellsLike(piece)); });
    else
        m_readout.say(tr("There is no piece on %1.").arg(translated(shown.name)));
}

QStringList BoardReader::linesFor(const std::vector<Cell> &pieces) const
{
    if (m_input.view().hidesPieces())
        return {BoardSpeech::marksAreHidden()};
    if (pieces.empty())
        return {tr("None are on the board.")};
    return BoardSpeech::readPieces(m_input.view(), pieces, m_game.insight.kinds);
}

void BoardReader::readCaptures()
{
    m_readout.read("captures", [this] {
        return ThreatSpeech(m_game.insight, m_input.position()).readCaptures();
    });
}

void BoardReader::readDangers()
{
    if (!knowsDangers())
        return;
    m_readout.read("dangers", [this, side = m_viewer] {
        const BoardView &view = m_input.view();
        const ThreatSpeech speech(m_game.insight, m_input.position());
        const bool hasMarks =
            view.isBeingCounted || std::ranges::any_of(view.cells, &CellView::dead);
        return hasMarks ? speech.readDeadStones() : speech.readDangers(side);
    });
}

void BoardReader::estimate()
{
    if (!canEstimate())
        return;
    m_readout.say(tr("Estimating…"));
    startEstimate();
}

void BoardReader::startEstimate()
{
    m_owesEstimate = true;
    m_estimating.start([this, estimate = m_game.insight.estimate, position = m_input.position()](
                           const std::stop_token &stop, const BackgroundWork::Post &post) {
        post([this, answer = estimate(position, stop)] {
            m_owesEstimate = false;
            m_readout.say(translated(answer));
        });
    });
}

void BoardReader::readRow()
{
    m_readout.say(BoardSpeech::readRow(m_input.view(), m_input.cursorRow()));
}

void BoardReader::readColumn()
{
    m_readout.say(LineSpeech::readColumn(m_input.view(), cursor()));
}

void BoardReader::readDiagonals()
{
    m_readout.read("diagonals", [this, cell = cursor()] {
        return LineSpeech::readDiagonals(m_input.view(), cell);
    });
}

void BoardReader::readNeighbours()
{
    m_readout.say(LineSpeech::readNeighbours(m_input.view(), cursor()));
}

void BoardReader::readAttackers()
{
    const Position &position = m_input.position();
    m_readout.say(knowsChains() ? ThreatSpeech(m_game.insight, position).readChain(cursor())
                                : BoardSpeech::readAttackers(position, cursor()));
}

void BoardReader::flip()
{
    BoardModel &board = *m_input.board();
    if (!board.canBeFlipped())
        return;
    board.setFlipped(!board.isFlipped());
    const BoardView &view = board.view();
    const CellView &corner = board.isFlipped() ? view.cells.front() : view.cells.back();
    m_readout.say(tr("Board flipped. %1 is at the bottom right.")
                      .arg(BoardSpeech::nameCells(view, {corner.cell})));
}

} // namespace gameverse
