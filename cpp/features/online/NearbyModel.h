// The games that hosts announce on the local network. It listens only while its screen is open.
#pragma once

#include "features/online/OnlineScreen.h"
#include "services/net/NearbyFinder.h"
#include "shell/models/TableModel.h"

namespace gameverse {

class NearbyModel : public gameverse::OnlineScreen {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::TableModel *table READ table CONSTANT)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(int current MEMBER m_current NOTIFY currentChanged)

public:
    NearbyModel(const Context &context, OnlinePlay &network);

    void open() override;
    void close() override { m_finder.stop(); }

    TableModel *table() { return &m_table; }
    QString summary() const;

    Q_INVOKABLE void join(int row);

Q_SIGNALS:
    void changed();
    void currentChanged();
    /// The current game is now in that row.
    void currentMoved(int row);

private:
    void refresh();

    NearbyFinder m_finder;
    QList<NearbyGame> m_shown;
    TableModel m_table{this};
    int m_current = 0;
};

} // namespace gameverse
