// The board that a person plays on: its cursor, and the move that they are entering.
#pragma once

#include "core/Insight.h"
#include "core/MovePicker.h"
#include "shell/board/BoardModel.h"

namespace gameverse {

class BoardInput : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use a match's input")
    Q_PROPERTY(gameverse::BoardModel *board READ board CONSTANT)
    Q_PROPERTY(gameverse::RowModel *actions READ actions CONSTANT)
    Q_PROPERTY(gameverse::RowModel *choices READ choices CONSTANT)
    Q_PROPERTY(bool open READ isOpen NOTIFY picksChanged)
    Q_PROPERTY(QString chosenToken READ chosenToken NOTIFY picksChanged)
    Q_PROPERTY(int cursorColumn READ cursorColumn NOTIFY cursorChanged)
    Q_PROPERTY(int cursorRow READ cursorRow NOTIFY cursorChanged)
    Q_PROPERTY(int landingRow READ landingRow NOTIFY cursorChanged)

public:
    using QObject::QObject;

    /// Shows the position, and takes a move for it if it is a person's turn.
    void present(const Position &position, bool takesMove);
    void resetCursor();
    /// Makes the token and the cursor ready for that move, without playing it.
    void suggest(const Picks &move);
    /// Picks up that piece if it can move, and leaves the cursor where it is.
    void lift(Cell cell);
    void hideFleetingPieces();
    // These two last until the next position is presented.
    void show(BoardView view);
    void showOwners(const std::vector<OwnedCell> &cells);
    Message prompt() const;

    BoardModel *board() { return &m_board; }
    /// The moves that have no cells, and those that the picked cells leave to choose from.
    RowModel *actions() { return &m_actions; }
    RowModel *choices() { return &m_choices; }
    /// Only once one has been presented.
    const Position &position() const { return *m_position; }
    const BoardView &view() const { return m_board.view(); }
    bool offersChoice() const { return m_choices.rowCount() > 0; }
    bool isOpen() const { return m_picker.has_value(); }
    QString chosenToken() const;
    int cursorColumn() const { return m_cursor.column(); }
    int cursorRow() const { return m_cursor.row(); }
    /// Where a disc dropped at the cursor would land, or a stone put there would stand; or else -1.
    int landingRow() const;

    /// Right and up as the board is shown.
    Q_INVOKABLE void moveCursor(int columns, int rows);
    Q_INVOKABLE void moveToEdge(int columns, int rows);
    Q_INVOKABLE void pointAt(int column, int row);
    Q_INVOKABLE void pickAtCursor();
    /// Picks the piece at the cursor to be dragged. False if it cannot move.
    Q_INVOKABLE bool liftAtCursor();
    /// False when the text is no letter or digit, or the game has no tray.
    Q_INVOKABLE bool pickToken(const QString &text);
    /// Goes back to an earlier choice from the tray, which may be none.
    void restoreToken(const QString &token);
    /// False when no piece was picked.
    Q_INVOKABLE bool dropPick();

Q_SIGNALS:
    void cursorChanged();
    void picksChanged();
    void edgeReached();
    /// A part of a move was picked or put back.
    void picked(const QString &spoken);
    void moveEntered(const QString &notation);
    void refused(const QString &reason);
    void pickedOutOfTurn();

private:
    void setCursor(Cell cell);
    void reportPickedCells(const MovePicker &picker);
    QList<ActionRow> rowsFor(const std::vector<LegalMove> &moves) const;

    BoardModel m_board{this};
    Rows<ActionRow> m_actions{this};
    Rows<ActionRow> m_choices{this};
    std::optional<Position> m_position;
    std::optional<MovePicker> m_picker;
    Cell m_cursor;
};

} // namespace gameverse
