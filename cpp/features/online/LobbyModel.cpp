#include "features/online/LobbyModel.h"

#include "catalogue/Catalogue.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/models/GameNames.h"

namespace gameverse {
namespace {

using protocol::Listing;

bool isWaiting(const Listing &game)
{
    return game.state == OnlineMatch::State::Waiting;
}

/// A newer referee's keys are shown as they are, but cut short.
QString keyText(const std::string &key)
{
    return toQString(excerptOf(key));
}

QString creatorOf(const Listing &game)
{
    return toQString(game.names.first + game.names.second);
}

QString nameOfGame(const OnlineSetup &setup)
{
    const QString key = keyText(setup.gameKey);
    QStringList parts{GameNames::game(key), GameNames::variant(key, keyText(setup.variant))};
    if (!setup.handicap.empty())
        parts << LobbyModel::tr("handicap %1").arg(keyText(setup.handicap));
    if (!setup.komi.empty())
        parts << GameNames::komi(setup.komi);
    return Formats::list(parts);
}

Message nameOfClock(const OnlineSetup &setup)
{
    const std::vector<Variant> clocks = boardGameClocks();
    const auto known = std::ranges::find(clocks, setup.clock, &Variant::key);
    if (setup.clock.empty())
        return clocks.front().name;
    return known != clocks.end() ? known->name : Message::verbatim(excerptOf(setup.clock));
}

} // namespace

QString LobbyModel::describe(const OnlineSetup &setup)
{
    //: A game, and then its time limit.
    return tr("%1. %2.").arg(nameOfGame(setup), translated(nameOfClock(setup).aloud()));
}

void LobbyModel::show(const QList<Listing> &games, int total)
{
    const Listing *current = gameAt(m_current);
    const auto stillThere =
        std::ranges::find(games, current != nullptr ? current->id : QString(), &Listing::id);
    QList<const Listing *> fresh;
    QList<TableRow> rows;
    for (const Listing &game : games) {
        rows.append(rowOf(game));
        if (m_games && isWaiting(game) && std::ranges::count(*m_games, game.id, &Listing::id) == 0)
            fresh.append(&game);
    }
    m_games = games;
    m_total = total;
    m_rows.set(rows);
    Q_EMIT changed();
    if (stillThere != games.end())
        Q_EMIT currentMoved(static_cast<int>(stillThere - games.begin()));

    if (fresh.size() == 1)
        Q_EMIT gamesOpened(
            tr("%1 offers %2.").arg(creatorOf(*fresh[0]), nameOfGame(fresh[0]->setup)));
    else if (!fresh.isEmpty())
        Q_EMIT gamesOpened(
            tr("%n new game(s) can be joined.", nullptr, static_cast<int>(fresh.size())));
}

void LobbyModel::clear()
{
    m_games.reset();
    m_rows.set({});
    Q_EMIT changed();
}

QString LobbyModel::summary() const
{
    if (!m_games)
        return {};
    const auto listed = static_cast<int>(m_games->size());
    const auto waiting = static_cast<int>(std::ranges::count_if(*m_games, isWaiting));
    return paragraphOf({tr("%n game(s) to join.", nullptr, waiting),
                        tr("%n game(s) to watch.", nullptr, listed - waiting),
                        m_total > listed
                            ? tr("%n more game(s) not shown.", nullptr, m_total - listed)
                            : QString()});
}

const Listing *LobbyModel::gameAt(int row) const
{
    return m_games && row >= 0 && row < m_games->size() ? &m_games->at(row) : nullptr;
}

TableRow LobbyModel::rowOf(const Listing &game)
{
    QString players =
        tr("%1 against %2").arg(toQString(game.names.first), toQString(game.names.second));
    if (isWaiting(game)) {
        players = creatorOf(game);
        if (const GameEntry *entry = findGame(game.setup.gameKey)) {
            const Side side = game.names.first.empty() ? Side::Second : Side::First;
            players = tr("%1, as %2")
                          .arg(players, translated(entry->sidesIn(game.setup.variant)[side].name));
        }
    }
    const QString action = isWaiting(game) ? tr("Join") : tr("Watch");
    return {{action, players, nameOfGame(game.setup), translated(nameOfClock(game.setup)), game.id},
            //: Join or Watch, the players, and sentences on the game.
            tr("%1: %2. %3").arg(action, players, describe(game.setup)),
            !isWaiting(game)};
}

} // namespace gameverse
