#include "shell/board/BoardJumps.h"

#include "core/BoardCursor.h"
#include "core/BoardLines.h"
#include "core/Text.h"
#include "services/access/BoardSpeech.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/board/TypedWords.h"

namespace gameverse {

BoardJumps::BoardJumps(const Clock &clock, BoardInput &input, const BoardReader &reader,
                       Readout &readout, QObject *parent)
    : QObject(parent)
    , m_clock(clock)
    , m_input(input)
    , m_reader(reader)
    , m_readout(readout)
{
    // Whatever else the player does ends a name. The other side's move does not.
    const auto forget = [this] { m_name = {}; };
    connect(&input, &BoardInput::cursorChanged, this, [this] {
        if (std::exchange(m_lastCursor, cursor()) != cursor())
            m_name = {};
    });
    connect(&input, &BoardInput::picked, this, forget);
    connect(&input, &BoardInput::moveEntered, this, forget);
    connect(&input, &BoardInput::refused, this, forget);
    connect(&reader, &BoardReader::changed, this, &BoardJumps::changed);
}

QString BoardJumps::pieceLetters() const
{
    return m_reader.kinds().letters().join(u' ');
}

void BoardJumps::type(const QString &typed)
{
    if (typed.isEmpty())
        return;
    if (!typed.front().isDigit())
        typeLetter(typed);
    else if (m_name.letter.empty() && isInTray(typed))
        m_input.pickToken(plainWord(typed));
    else
        typeDigit(placeName(typed));
}

/// The tray has numbers and this is a digit, or it has letters and this is one.
bool BoardJumps::isInTray(const QString &typed) const
{
    const std::vector<TrayToken> &tray = m_input.view().tray;
    return m_input.isOpen() && !tray.empty()
        && QChar::fromLatin1(tray.front().symbol).isDigit() == typed.front().isDigit();
}

// A column's letter moves nothing yet, so that only the cell that is meant is spoken.
void BoardJumps::typeLetter(const QString &typed)
{
    const std::string letter = placeName(typed);
    const bool isColumn = columnCalled(m_input.view(), letter).has_value();
    const PieceKinds kinds = m_reader.kinds();
    const PieceKind *kind = kinds.called(typed);
    Name name{.letter = isColumn ? letter : std::string()};

    if (const QString token = m_input.chosenToken(); isInTray(typed) && m_input.pickToken(typed)) {
        name.tokenBefore = isColumn ? std::optional(token) : std::nullopt;
    } else if (kind != nullptr && (!isColumn || typed.front().isUpper())) {
        toNextOf(kinds.cellsOf(*kind), 1);
    } else if (!isColumn) {
        m_readout.refuse(m_input.board()->isNumbered()
                             ? tr("The squares of this board go by numbers.")
                             : tr("This board has no column %1.").arg(typed));
        // The digit that follows is refused too. As a row, it would lead to a cell that nobody
        // meant.
        name.letter = letter;
    }
    m_name = std::move(name);
}

// The cursor goes to t1 on its way to t19. Waiting for a second digit would slow every jump.
void BoardJumps::typeDigit(const std::string &digit)
{
    Name name = m_name;
    const auto pause = name.letter.empty() ? pauseBetweenNumbers : pauseBetweenNames;
    if (!name.digits.empty() && m_clock.steady() - name.typedAt > pause)
        name = {};
    name.digits += digit;
    name.typedAt = m_clock.steady();
    // The letter was a column's after all.
    if (const auto token = std::exchange(name.tokenBefore, std::nullopt))
        m_input.restoreToken(*token);
    const std::string whole = name.letter + name.digits;
    const bool mayGoOn = toPlace(toQString(whole)) && placeCalled(whole + '0');
    m_name = mayGoOn ? std::move(name) : Name();
}

std::optional<Cell> BoardJumps::placeCalled(const std::string &name, Axis axis) const
{
    const BoardView &view = m_input.view();
    const auto number =
        view.style == BoardStyle::DarkSquares ? std::nullopt : wholeNumber<int>(name);
    if (number && axis == Axis::Usual)
        axis = view.style == BoardStyle::Frame ? Axis::Column : Axis::Row;
    if (number)
        return axis == Axis::Row ? cursorInRow(view, cursor(), *number - 1)
                                 : cursorInColumn(view, cursor(), *number - 1);
    if (const auto column = columnCalled(view, name))
        return cursorInColumn(view, cursor(), *column);
    return cellCalled(view, name);
}

bool BoardJumps::toPlace(const QString &name, Axis axis)
{
    const std::string plain = placeName(name);
    if (const auto cell = placeCalled(plain, axis)) {
        land(*cell);
        return true;
    }
    const BoardModel &board = *m_input.board();
    QString refusal = tr("This board has no cell %1.");
    if (wholeNumber<int>(plain) && !board.isNumbered())
        refusal = (axis == Axis::Usual ? board.isUpright() : axis == Axis::Column)
            ? tr("This board has no column %1.")
            : tr("This board has no row %1.");
    m_readout.refuse(refusal.arg(name));
    return false;
}

void BoardJumps::toLastMove()
{
    const BoardView &view = m_input.view();
    const auto last = std::ranges::find_if(view.cells, &CellView::lastMove);
    if (last != view.cells.end())
        land(last->cell);
    else if (view.hidesPieces())
        m_readout.refuse(BoardSpeech::marksAreHidden());
    else
        m_readout.refuse(tr("No last move is marked on the board."));
}

void BoardJumps::toOwnPiece(int step)
{
    toNextOf(m_reader.kinds().cellsOf(m_reader.viewer()), step);
}

void BoardJumps::toOtherPiece(int step)
{
    toNextOf(m_reader.kinds().cellsOf(opposite(m_reader.viewer())), step);
}

void BoardJumps::toNextOf(const std::vector<Cell> &pieces, int step)
{
    if (m_input.view().hidesPieces())
        m_readout.refuse(BoardSpeech::marksAreHidden());
    else if (const auto next = cursorAmong(m_input.view(), cursor(), pieces, step))
        land(*next);
    else
        m_readout.refuse(tr("None are on the board."));
}

void BoardJumps::land(Cell cell)
{
    const bool wasThere = cell == cursor();
    m_name = {};
    m_input.pointAt(cell.column(), cell.row());
    Q_EMIT jumped();
    // A screen reader says a cell only when the cursor arrives.
    if (wasThere)
        m_readout.say(BoardSpeech::describe(m_input.view(), *m_input.view().find(cell)));
}

} // namespace gameverse
