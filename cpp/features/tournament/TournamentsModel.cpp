#include "features/tournament/TournamentsModel.h"

#include "features/tournament/NewTournamentModel.h"
#include "features/tournament/TournamentModel.h"
#include "services/access/Announcer.h"
#include "services/text/Formats.h"
#include "shell/navigation/Navigator.h"

namespace gameverse {

TournamentsModel::TournamentsModel(const Context &context)
    : ScreenModel(context, "tournament/Tournaments")
{
    show({}, tr("Loading…"));
}

void TournamentsModel::load()
{
    m_context.store.run(
        this, [](Database &database) { return TournamentRepository(database).list(); },
        [this](const QList<ListedTournament> &tournaments) {
            show(tournaments, tr("No tournaments yet."));
            Q_EMIT loaded();
        },
        [this](const StorageError &error) {
            show({}, error.message());
            complain(error.message());
        });
}

void TournamentsModel::show(const QList<ListedTournament> &tournaments, const QString &whenEmpty)
{
    m_tournaments = tournaments;
    TableContents contents{{{tr("Name"), 190},
                            {tr("Stage"), 200},
                            {tr("Format"), 130},
                            {tr("Players"), 90},
                            {tr("Last played"), 170}},
                           {},
                           whenEmpty};
    for (const auto &[uid, name, stored] : tournaments) {
        if (!stored) {
            contents.rows.append(
                {{name, tr("Cannot be read")}, tr("%1: it cannot be read.").arg(name), true});
            continue;
        }
        const TournamentTerms &terms = stored->state.terms();
        const QStringList cells{
            name, TournamentWords(*stored).progress(), TournamentWords::nameOf(terms.format),
            Formats::number(terms.entrants), Formats::dateAndTime(stored->updatedAt)};
        contents.rows.append(
            {cells,
             tr("%1: %2. %3, with %n player(s). Last played %4.", nullptr, terms.entrants)
                 .arg(cells[0], cells[1], cells[2], cells[4])});
    }
    m_table.show(contents);
}

void TournamentsModel::create()
{
    auto &setup = m_context.navigator.push<NewTournamentModel>();
    const auto opening =
        connect(&setup, &NewTournamentModel::created, this, &TournamentsModel::enter);
    connect(&setup, &ScreenModel::closed, this, [opening] { disconnect(opening); });
}

void TournamentsModel::openTournament(int row)
{
    if (const std::optional<StoredTournament> stored = m_tournaments.value(row).stored)
        enter(*stored);
    else if (!m_tournaments.isEmpty())
        complain(
            TournamentRepository::tr("This tournament is damaged, or is from a later version."));
}

void TournamentsModel::enter(const StoredTournament &tournament)
{
    m_context.navigator.pushOver(*this, std::make_unique<TournamentModel>(m_context, tournament));
}

void TournamentsModel::askToDelete(int row)
{
    m_chosen = m_tournaments.value(row);
    if (row >= 0 && row < m_tournaments.size())
        openDialog("delete");
}

void TournamentsModel::remove()
{
    m_context.store.run(
        this,
        [uid = m_chosen.uid](Database &database) {
            TournamentRepository(database).remove(uid);
            return true;
        },
        [this, name = m_chosen.name](bool) {
            m_context.announcer.say(tr("%1 is deleted.").arg(name));
            load();
        },
        [this](const StorageError &error) { complain(error.message()); });
}

} // namespace gameverse
