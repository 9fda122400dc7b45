#include "features/online/NewServerTournamentModel.h"

#include "catalogue/Catalogue.h"
#include "features/online/OnlineWords.h"
#include "features/online/SeekModel.h"
#include "features/online/ServerTournamentModel.h"
#include "shell/session/SetupOptions.h"

namespace gameverse {

NewServerTournamentModel::NewServerTournamentModel(const Context &context, OnlinePlay &network)
    : OnlineScreen(context, QLatin1String("NewServerTournament"), network)
{
    m_game.offer(OnlineWords::gameOptions(), {SeekModel::lastGame(context)});
    // The first clock is none, and then a round might never end.
    m_clock.offer(optionsFor(boardGameClocks()).mid(1), {"5+3"});
    m_format.offer(TournamentWords::formatOptions(), {"swiss"});
    m_places.offer(numberOptions(TournamentTerms::fewestEntrants, TournamentTerms::mostEntrants),
                   {"8"});
    QList<ChoiceModel::Option> waits;
    for (const int minutes : {2, 5, 10, 15, 30, 60, 120})
        waits.append({QString::number(minutes), tr("In %Ln minute(s)", nullptr, minutes)});
    m_start.offer(waits, {"10"});
    connect(&m_format, &ChoiceModel::chosen, this, &NewServerTournamentModel::changed);

    const RemoteLobby &lobby = client().lobby();
    connect(&lobby, &RemoteLobby::refused, this, [this] { m_hasAsked = false; });
    connect(&client(), &Client::statusChanged, this, [this] { m_hasAsked = false; });
    connect(&lobby, &RemoteLobby::changed, this, [this, &lobby] {
        if (lobby.isInTournament() && std::exchange(m_hasAsked, false))
            this->network()->openTournament(QString(lobby.ownTournament()->id));
    });
    connect(this, &ScreenModel::closed, this, [this] { m_hasAsked = false; });
}

TournamentFormat NewServerTournamentModel::chosenFormat() const
{
    return tournamentFormats.at(static_cast<std::size_t>(m_format.index()));
}

QStringList NewServerTournamentModel::rules() const
{
    return ServerTournamentModel::rulesOf(chosenFormat());
}

void NewServerTournamentModel::create()
{
    if (client().lobby().isInTournament())
        network()->complain(translated(ProtocolError{ProtocolError::Code::NoEntry}.reason()));
    else if (network()->requireConnection() && !std::exchange(m_hasAsked, true))
        client().lobby().createTournament(OnlineWords::setupWith(m_game.key(), m_clock.key()),
                                          chosenFormat(), m_places.key().toInt(),
                                          std::chrono::minutes(m_start.key().toInt()));
}

} // namespace gameverse
