#include "features/online/WaitingModel.h"

#include "features/online/OnlineWords.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gameverse {

WaitingModel::WaitingModel(const Context &context, OnlinePlay &network, protocol::Listing game)
    : OnlineScreen(context, QLatin1String("Waiting"), network)
    , m_game(std::move(game))
{}

void WaitingModel::open()
{
    const std::optional<KeptSeat> &seat = network()->connection().seat();
    if (!seat || !seat->isAnnounced)
        return;
    const QUrl &address = seat->address;
    if (const auto cause = m_nearby.start(QHostAddress(address.host()),
                                          {m_game, static_cast<quint16>(address.port())}))
        network()->complain(*cause);
}

QString WaitingModel::offered() const
{
    return OnlineWords::describe(m_game);
}

QString WaitingModel::spokenInvitation() const
{
    return tr("Address %2. Game ID %1.")
        .arg(m_context.announcer.speechStyle().spelled(gameId()), network()->address());
}

QString WaitingModel::note() const
{
    if (m_hasCopied)
        return tr("The invitation is copied.");
    return paragraphOf(
        {m_nearby.isRunning() ? tr("Find Nearby shows it to those on your network.") : QString(),
         tr("The match begins as soon as someone joins.")});
}

void WaitingModel::copyInvitation()
{
    QGuiApplication::clipboard()->setText(network()->invitation());
    m_hasCopied = true;
    Q_EMIT changed();
    m_context.announcer.say(note());
}

void WaitingModel::readInvitation()
{
    m_context.announcer.sayOnce(paragraphOf(
        {spokenInvitation(), offered(), network()->activity(), network()->calls()->text()}));
}

} // namespace gameverse
