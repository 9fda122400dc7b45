#include "features/online/NearbyModel.h"

#include "features/online/OnlineWords.h"

namespace gameverse {
namespace {

qsizetype rowOf(const NearbyGame &game, const QList<NearbyGame> &games)
{
    const auto found = std::ranges::find(games, game.invitation, &NearbyGame::invitation);
    return found == games.end() ? -1 : found - games.begin();
}

} // namespace

NearbyModel::NearbyModel(const Context &context, OnlinePlay &network)
    : OnlineScreen(context, QLatin1String("Nearby"), network)
{
    connect(&m_finder, &NearbyFinder::changed, this, &NearbyModel::refresh);
}

void NearbyModel::open()
{
    refresh();
    m_finder.start();
}

void NearbyModel::refresh()
{
    const QList<NearbyGame> earlier = std::exchange(m_shown, m_finder.games());
    TableContents table{
        {{tr("Host"), 250}, {tr("Game"), 250}, {tr("Time"), 100}, {tr("Address"), 220}},
        {},
        tr("No game is announced yet. A host must choose Nearby under Listing.")};
    QStringList news;
    for (const NearbyGame &found : std::as_const(m_shown)) {
        const protocol::Listing &game = found.game;
        const QString name = toQString(OnlineWords::creatorOf(game).name);
        const QString host = OnlineWords::creatorAndSide(game, name);
        const QString address = found.invitation.address.host();
        table.rows.append(
            {{host, OnlineWords::game(game.setup), OnlineWords::clock(game.setup), address},
             //: The host, sentences on the game, and the host's address.
             tr("Join: %1. %2 At %3.").arg(host, OnlineWords::describe(game.setup), address)});
        if (rowOf(found, earlier) < 0)
            news << tr("%1 offers %2.").arg(name, OnlineWords::game(game.setup));
    }
    m_table.show(table);
    Q_EMIT changed();
    if (const qsizetype row =
            m_current < earlier.size() && m_current >= 0 ? rowOf(earlier[m_current], m_shown) : -1;
        row >= 0)
        Q_EMIT currentMoved(static_cast<int>(row));
    if (!m_finder.problem().isEmpty())
        m_context.announcer.sayOnce(m_finder.problem());
    else if (!news.isEmpty())
        m_context.announcer.sayOnce(news.size() == 1 ? news.first() : summary());
}

QString NearbyModel::summary() const
{
    if (!m_finder.problem().isEmpty())
        return m_finder.problem();
    return m_shown.isEmpty() ? tr("Listening for games on your network…")
                             : tr("%Ln game(s) nearby.", nullptr, static_cast<int>(m_shown.size()));
}

void NearbyModel::join(int row)
{
    if (row >= 0 && row < m_shown.size())
        network()->follow(Invitation(m_shown[row].invitation), false);
}

} // namespace gameverse
