// A board view as QML draws it, in a match or on a library card.
#pragma once

#include "core/BoardView.h"
#include "core/MoveForm.h"
#include "shell/board/BoardRows.h"
#include "shell/models/RowModel.h"

#include <QPoint>

namespace gameverse {

class BoardModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Boards come from the program")
    Q_PROPERTY(int columns READ columns NOTIFY shapeChanged)
    Q_PROPERTY(int rows READ rows NOTIFY shapeChanged)
    Q_PROPERTY(int groupSize READ groupSize NOTIFY shapeChanged)
    Q_PROPERTY(bool upright READ isUpright NOTIFY shapeChanged)
    Q_PROPERTY(bool chequered READ isChequered NOTIFY shapeChanged)
    Q_PROPERTY(bool numbered READ isNumbered NOTIFY shapeChanged)
    Q_PROPERTY(bool lined READ isLined NOTIFY shapeChanged)
    Q_PROPERTY(bool flippable READ canBeFlipped NOTIFY shapeChanged)
    Q_PROPERTY(bool flipped READ isFlipped NOTIFY flippedChanged)
    Q_PROPERTY(QStringList columnLabels READ columnLabels NOTIFY shapeChanged)
    Q_PROPERTY(QStringList rowLabels READ rowLabels NOTIFY shapeChanged)
    Q_PROPERTY(QList<QPoint> decidingLine READ decidingLine NOTIFY decidingLineChanged)
    Q_PROPERTY(gameverse::RowModel *cells READ cells CONSTANT)
    Q_PROPERTY(gameverse::RowModel *groups READ groups CONSTANT)
    Q_PROPERTY(gameverse::RowModel *tray READ tray CONSTANT)

public:
    using QObject::QObject;

    /// The picks are those of the move being entered, and the destinations where it can go next.
    void show(BoardView view, const Picks &picks = {}, const std::vector<Cell> &destinations = {},
              const std::vector<Cell> &threatened = {});
    /// The move that is showing has gained that many points.
    void showScore(int points);
    const BoardView &view() const { return m_view; }

    int columns() const { return m_view.columns(); }
    int rows() const { return m_view.rows(); }
    int groupSize() const { return m_view.groupSize; }
    bool isUpright() const { return m_view.style == BoardStyle::Frame; }
    bool isChequered() const { return m_view.isChequered(); }
    bool isNumbered() const { return m_view.style == BoardStyle::DarkSquares; }
    bool isLined() const { return m_view.style == BoardStyle::Lines; }
    bool canBeFlipped() const { return m_view.canBeFlipped(); }
    /// The second side's edge is at the bottom.
    bool isFlipped() const { return m_isFlipped; }
    void setFlipped(bool flipped);
    QStringList columnLabels() const;
    QStringList rowLabels() const;
    /// The ends of the line that the deciding cells lie on, if they lie on one.
    QList<QPoint> decidingLine() const { return m_decidingLine; }
    RowModel *cells() { return &m_cells; }
    RowModel *groups() { return &m_groups; }
    RowModel *tray() { return &m_tray; }

Q_SIGNALS:
    void shapeChanged();
    void flippedChanged();
    void decidingLineChanged();
    // What the move that has just been shown did, at a column and row.
    void taken(QPoint cell, const QString &art, int owner);
    void crowned(QPoint cell);
    void scored(QPoint cell, int points);

private:
    BoardView m_view;
    QList<QPoint> m_decidingLine;
    bool m_isFlipped = false;
    Rows<CellRow> m_cells{this};
    Rows<GroupRow> m_groups{this};
    Rows<TokenRow> m_tray{this};
};

} // namespace gameverse
