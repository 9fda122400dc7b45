#include "features/online/PairingModel.h"

#include "features/online/OnlineWords.h"
#include "shell/models/RatingWords.h"

namespace gameverse {

PairingModel::PairingModel(const Context &context, OnlinePlay &network,
                           std::vector<OnlineSetup> setups)
    : OnlineScreen(context, QLatin1String("Pairing"), network)
    , m_setups(std::move(setups))
    , m_title(tr("Looking for an opponent"))
{
    connect(&m_ticking, &QTimer::timeout, this, &PairingModel::ticked);
    m_ticking.start(std::chrono::seconds(1));
    // A seek that is made again after a break starts narrow again.
    connect(&client(), &Client::seeking, this, [this] { m_since = m_context.clock.steady(); });
}

PairingModel::PairingModel(const Context &context, OnlinePlay &network,
                           const protocol::MatchNews &game, const QString &rival)
    : PairingModel(context, network, {game.setup})
{
    m_kind = game.tournamentId.isEmpty() ? Kind::Challenge : Kind::Tournament;
    m_title = rival.isEmpty() ? tr("Waiting for your opponent") : tr("Waiting for %1").arg(rival);
}

QStringList PairingModel::games() const
{
    QStringList games;
    for (const OnlineSetup &setup : m_setups)
        games << OnlineWords::describe(setup);
    return games;
}

QString PairingModel::progress() const
{
    if (m_kind == Kind::Challenge)
        return tr("The match begins if they accept your challenge.");
    if (m_kind == Kind::Tournament) {
        const RemoteLobby &lobby = client().lobby();
        const auto &own = lobby.ownTournament();
        return own && own->dueBy ? tr("You win by forfeit unless they come within %Ln second(s).",
                                      nullptr, OnlineWords::secondsIn(lobby.timeUntil(*own->dueBy)))
                                 : QString();
    }
    const double range = Matchmaker::rangeAfter(
        std::chrono::floor<std::chrono::seconds>(m_context.clock.steady() - m_since));
    return std::isinf(range)
        ? tr("An opponent of any rating will do now.")
        : tr("An opponent may be up to %1 points from your rating. That widens as you wait.")
              .arg(RatingWords::figure(range));
}

QString PairingModel::cancelText() const
{
    return QStringList{tr("Stop Looking"), tr("Cancel Challenge"),
                       tr("Back to Tournament")}[static_cast<int>(m_kind)];
}

void PairingModel::sayStatus()
{
    m_context.announcer.sayOnce(
        paragraphOf(games() << progress() << network()->activity() << network()->calls()->text()));
}

} // namespace gameverse
