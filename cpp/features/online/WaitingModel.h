// A game that anyone may join, with the invitation to it.
#pragma once

#include "features/online/OnlineScreen.h"
#include "services/net/NearbyAnnouncer.h"

namespace gameverse {

class WaitingModel : public gameverse::OnlineScreen {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(QString gameKey READ gameKey CONSTANT)
    Q_PROPERTY(QString gameId READ gameId CONSTANT)
    Q_PROPERTY(QString offered READ offered CONSTANT)
    Q_PROPERTY(QString spokenInvitation READ spokenInvitation CONSTANT)
    Q_PROPERTY(QString note READ note NOTIFY changed)

public:
    WaitingModel(const Context &context, OnlinePlay &network, protocol::Listing game);

    /// A host that has asked for it announces the game for as long as this screen shows.
    void open() override;
    void close() override { m_nearby.stop(); }
    void escape() override { network()->cancelGame(); }

    QString gameKey() const { return toQString(m_game.setup.gameKey); }
    QString gameId() const { return m_game.id; }
    QString offered() const;
    QString spokenInvitation() const;
    QString note() const;

    Q_INVOKABLE void copyInvitation();
    Q_INVOKABLE void readInvitation();

Q_SIGNALS:
    void changed();

private:
    protocol::Listing m_game;
    NearbyAnnouncer m_nearby;
    bool m_hasCopied = false;
};

} // namespace gameverse
