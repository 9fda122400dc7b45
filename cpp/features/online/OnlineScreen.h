// A screen on the way to a network match.
#pragma once

#include "features/online/OnlinePlay.h"
#include "shell/navigation/ScreenModel.h"

namespace gameverse {

class OnlineScreen : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::OnlinePlay *network READ network CONSTANT)

public:
    OnlineScreen(const Context &context, QLatin1String name, OnlinePlay &network)
        : ScreenModel(context, "online/" + name)
        , m_network(network)
    {}

    void escape() override { m_network.escapeFrom(*this); }
    bool isEngaged() const override { return m_network.isPastEntrance(); }
    bool mayQuit() override { return m_network.mayQuitFrom(*this); }

    OnlinePlay *network() const { return &m_network; }

protected:
    Client &client() const { return m_network.connection().client(); }

private:
    OnlinePlay &m_network;
};

} // namespace gameverse
