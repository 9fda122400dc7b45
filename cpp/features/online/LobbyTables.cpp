#include "features/online/LobbyTables.h"

#include "features/online/OnlineWords.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/models/RatingWords.h"
#include "shell/tournament/TournamentWords.h"

namespace gameverse {

using namespace protocol;

TableContents LobbyTables::games(const QList<Listing> &games)
{
    NameList names;
    for (const Listing &game : games) {
        for (const Side side : bothSides)
            names.add({game.names[side], game.tags[side]});
    }
    TableContents table{
        {{{}, 80}, {tr("Players"), 290}, {tr("Game"), 250}, {tr("Time"), 100}, {tr("ID"), 100}}};
    for (const Listing &game : games) {
        const bool isWaiting = game.state == OnlineMatch::State::Waiting;
        const QString action = isWaiting ? tr("Join") : tr("Watch");
        const QString players = isWaiting
            ? OnlineWords::creatorAndSide(game, names.nameOf(OnlineWords::creatorOf(game)))
            : tr("%1 against %2")
                  .arg(names.nameOf({game.names.first, game.tags.first}),
                       names.nameOf({game.names.second, game.tags.second}));
        const QString played =
            Formats::list({OnlineWords::game(game.setup), game.isRated ? tr("rated") : QString()});
        table.rows.append({{action, players, played, OnlineWords::clock(game.setup), game.id},
                           //: Join or Watch, the players, and sentences on the game.
                           tr("%1: %2. %3").arg(action, players, OnlineWords::describe(game)),
                           !isWaiting});
    }
    return table;
}

TableContents LobbyTables::people(const QList<Visit> &people)
{
    NameList names;
    for (const Visit &visit : people)
        names.add(visit);
    TableContents table{{{tr("Player"), 220}, {tr("Tag"), 100}, {tr("Now"), 480}}};
    for (const Visit &visit : people)
        table.rows.append({{toQString(visit.name), visit.tag, activityOf(visit, false)},
                           tr("%1: %2").arg(names.nameOf(visit), activityOf(visit, true)),
                           visit.activity == Visit::Activity::Playing});
    return table;
}

QString LobbyTables::activityOf(const Visit &visit, bool isSpoken)
{
    if (visit.wishes.empty())
        return QStringList{tr("Seeks a game."), tr("In the lobby."), tr("Waits at a game."),
                           tr("Is playing.")}[static_cast<int>(visit.activity)];
    QStringList sentences;
    for (const Matchmaker::Wish &wish : visit.wishes) {
        const QString rating = RatingWords::figure(wish.rating);
        sentences << (isSpoken
                          ? tr("Seeks %1 Rating %2.").arg(OnlineWords::describe(wish.setup), rating)
                          : tr("Seeks %1, %2 (%3).")
                                .arg(OnlineWords::game(wish.setup), OnlineWords::clock(wish.setup),
                                     rating));
    }
    return paragraphOf(sentences);
}

TableContents LobbyTables::tournaments(const RemoteLobby &lobby)
{
    TableContents table{{{tr("Game"), 220},
                         {tr("Time"), 80},
                         {tr("Format"), 120},
                         {tr("Players"), 140},
                         {tr("Now"), 240}}};
    for (const TournamentListing &tournament : lobby.tournaments()) {
        const bool isOpen = tournament.stage == TournamentListing::Stage::Open;
        const bool isOwn = lobby.isInTournament() && lobby.ownTournament()->id == tournament.id;
        const QString entered = Formats::number(tournament.entered);
        const QString players = Formats::list(
            {isOpen ? tr("%1 of %2").arg(entered, Formats::number(tournament.places)) : entered,
             isOwn ? tr("with you") : QString()});
        const QString format = TournamentWords::nameOf(tournament.format);
        const QString stage =
            OnlineWords::stageOf(tournament, lobby.timeUntil(tournament.startsAt));
        table.rows.append(
            {{OnlineWords::game(tournament.setup), OnlineWords::clock(tournament.setup), format,
              players, stage},
             //: Sentences on the game, the format, how many players, and when it starts.
             tr("%1 %2. Players: %3. %4.")
                 .arg(OnlineWords::describe(tournament.setup), format, players, stage),
             !isOpen && !isOwn});
    }
    return table;
}

TableContents LobbyTables::leaders(const QList<Leader> &leaders, const QString &ownTag)
{
    NameList names;
    for (const Leader &leader : leaders)
        names.add(leader);
    TableContents table{{{tr("Place"), 70},
                         {tr("Player"), 260},
                         {tr("Tag"), 100},
                         {tr("Rating"), 160},
                         {tr("Games"), 80}}};
    for (const Leader &leader : leaders) {
        const QString you = leader.tag == ownTag ? tr("you") : QString();
        const QStringList cells{Formats::number(leader.place),
                                Formats::list({toQString(leader.name), you}), leader.tag,
                                RatingWords::of(leader.rating), Formats::number(leader.games)};
        table.rows.append(
            {cells,
             tr("Place %1: %2. Rating: %3. Games: %4.")
                 .arg(cells[0], Formats::list({names.nameOf(leader), you}), cells[3], cells[4])});
    }
    return table;
}

} // namespace gameverse
