// A lobby's games, players, tournaments and leaders, as rows.
#pragma once

#include "services/net/RemoteLobby.h"
#include "shell/models/TableModel.h"

#include <QCoreApplication>

namespace gameverse {

class LobbyTables {
    Q_DECLARE_TR_FUNCTIONS(LobbyTables)

public:
    static TableContents games(const QList<protocol::Listing> &games);
    static TableContents people(const QList<protocol::Visit> &people);
    static TableContents tournaments(const RemoteLobby &lobby);
    static TableContents leaders(const QList<protocol::Leader> &leaders, const QString &ownTag);

private:
    static QString activityOf(const protocol::Visit &visit, bool isSpoken);
};

} // namespace gameverse
