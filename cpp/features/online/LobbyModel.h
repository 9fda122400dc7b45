// A referee's public games, as they come and go.
#pragma once

#include "services/net/Protocol.h"
#include "shell/models/RowModel.h"
#include "shell/models/TableRow.h"

namespace gameverse {

class LobbyModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::RowModel *rows READ rows CONSTANT)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(int current MEMBER m_current NOTIFY currentChanged)

public:
    using QObject::QObject;

    /// A game with its variant, handicap and clock.
    static QString describe(const OnlineSetup &setup);

    void show(const QList<protocol::Listing> &games, int total);
    void clear();

    RowModel *rows() { return &m_rows; }
    QString summary() const;
    /// Null if there is no such row.
    const protocol::Listing *gameAt(int row) const;

Q_SIGNALS:
    void changed();
    void currentChanged();
    /// The current game is now in that row.
    void currentMoved(int row);
    void gamesOpened(const QString &news);

private:
    static TableRow rowOf(const protocol::Listing &game);

    std::optional<QList<protocol::Listing>> m_games; // None until the first list.
    int m_total = 0;
    int m_current = 0;
    Rows<TableRow> m_rows{this};
};

} // namespace gameverse
