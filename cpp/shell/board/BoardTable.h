// The item that holds a board and takes its focus. A screen reader sees it as a table.
#pragma once

#include "shell/board/BoardInput.h"
#include "shell/speech/VoiceModel.h"

#include <QJSValue>
#include <QPointer>
#include <QQuickItem>

namespace gameverse {

class BoardTable : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(gameverse::BoardInput *input READ input WRITE setInput NOTIFY inputChanged REQUIRED)
    Q_PROPERTY(gameverse::VoiceModel *voice MEMBER m_voice NOTIFY voiceChanged REQUIRED)
    /// Orca finds it inside the table, and so does not name the board after each typed move.
    Q_PROPERTY(QQuickItem *moveBox READ moveBox WRITE setMoveBox)
    /// What is said of the cell at the cursor.
    Q_PROPERTY(QString cursorName READ cursorName NOTIFY cursorNameChanged)
    /// A function from a column and a row to the cell's rectangle in this item.
    Q_PROPERTY(QJSValue areaOf READ areaFunction WRITE setAreaFunction REQUIRED)

public:
    explicit BoardTable(QQuickItem *parent = nullptr);

    BoardInput *input() const { return m_input; }
    void setInput(BoardInput *input);
    QQuickItem *moveBox() const { return m_moveBox; }
    void setMoveBox(QQuickItem *box);
    QJSValue areaFunction() const { return m_areaOf; }
    void setAreaFunction(const QJSValue &function) { m_areaOf = function; }

    Cell cursorCell() const { return {m_input->cursorColumn(), m_input->cursorRow()}; }
    QString cursorName() const { return m_input.isNull() ? QString() : nameOf(cursorCell()); }
    /// Empty where a shaped board has no cell.
    QString nameOf(Cell cell) const;
    QRectF areaOf(Cell cell) const;

Q_SIGNALS:
    void inputChanged();
    void voiceChanged();
    void cursorNameChanged();
    void cellsChanged();
    void focusArrived();

protected:
    void focusInEvent(QFocusEvent *event) override;

private:
    QPointer<BoardInput> m_input;
    QPointer<QQuickItem> m_moveBox;
    VoiceModel *m_voice = nullptr;
    QJSValue m_areaOf;
};

} // namespace gameverse
