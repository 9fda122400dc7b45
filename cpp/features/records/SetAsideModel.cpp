#include "features/records/SetAsideModel.h"

#include "catalogue/Catalogue.h"
#include "features/records/Salvage.h"
#include "services/access/Announcer.h"
#include "services/storage/ExportFile.h"
#include "services/text/Formats.h"
#include "shell/models/GameNames.h"
#include "shell/session/Launcher.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace gameverse {
namespace {

/// The seats and the record stay text, since they may not be JSON.
QByteArray jsonOf(const SetAsideMatch &aside)
{
    const KeptMatch &match = aside.match;
    return QJsonDocument(QJsonObject{{"game_key", match.gameKey},
                                     {"uid", match.uid},
                                     {"reason", aside.reason},
                                     {"context", match.context},
                                     {"seats", match.seats},
                                     {"record", match.record},
                                     {"used_hints", match.usedHints},
                                     {"used_undo", match.usedUndo},
                                     {"duration_ms", match.durationMs},
                                     {"started_at", match.startedAt},
                                     {"updated_at", match.updatedAt}})
        .toJson();
}

} // namespace

SetAsideModel::SetAsideModel(const Context &context, Profile profile)
    : ScreenModel(context, "records/SetAside")
    , m_profile(std::move(profile))
{
    connect(&m_exporter, &SaveModel::written, this, &SetAsideModel::setNews);
    show({}, tr("Loading…"));
}

void SetAsideModel::load()
{
    const auto fail = [this](const QString &words) {
        show({}, words);
        m_context.announcer.say(words);
    };
    m_context.store.run(
        this,
        [profile = m_profile](Database &database) {
            return KeptMatchRepository(database).listSetAside(profile);
        },
        [this, fail](const QList<SetAsideMatch> &matches) {
            matches.isEmpty() ? fail(tr("No match has been set aside.")) : show(matches, {});
        },
        [fail](const StorageError &error) { fail(error.message()); });
}

void SetAsideModel::show(const QList<SetAsideMatch> &matches, const QString &whenEmpty)
{
    m_matches = matches;
    TableContents contents{
        {{tr("Game"), 170}, {tr("Last played"), 170}, {tr("Why"), 420}}, {}, whenEmpty};
    for (const SetAsideMatch &aside : matches) {
        const QStringList cells{
            GameNames::game(aside.match.gameKey), Formats::dateAndTime(aside.match.updatedAt),
            aside.isDisplaced() ? tr("It is sound, and waits behind another match of that game.")
                                : aside.reason};
        contents.rows.append(
            {cells, tr("%1, last played %2. %3").arg(cells[0], cells[1], cells[2])});
    }
    m_table.show(contents);
}

bool SetAsideModel::choose(int row)
{
    m_chosen = m_matches.value(row);
    return row >= 0 && row < m_matches.size();
}

void SetAsideModel::recover(int row)
{
    if (!choose(row))
        return;
    if (!m_profile.isSameAs(m_context.profiles.active().value_or(Profile()))) {
        refuse(tr("Make %1 the active profile first.").arg(m_profile.name));
        return;
    }
    KeptMatch stored = m_chosen.match;
    const GameEntry *game = findGame(stored.gameKey.toStdString());
    if (game == nullptr) {
        refuse(tr("This version does not have that game."));
        return;
    }
    const GameFactory &factory = m_context.launcher.factoryOf(*game);
    stored.updatedAt = m_context.clock.wall();
    const auto checked = factory.check(stored);
    std::optional<Salvage> salvage;
    if (const auto *summary = std::get_if<Message>(&checked);
        summary != nullptr && m_chosen.isDisplaced() && stored.context.isEmpty()) {
        salvage = {{stored, *summary}};
    } else {
        stored.uid = QUuid::createUuid().toString(QUuid::WithoutBraces);
        salvage = Salvage::of(stored, factory, m_profile.name);
    }
    if (!salvage) {
        refuse(tr("No move of that match can be read. It can still be exported."));
        return;
    }
    m_context.kept.keep(salvage->game);
    m_context.launcher.resume(stored.gameKey);
    if (salvage->stepsLost > 0)
        m_context.announcer.say(
            tr("Its last %n step(s) could not be recovered.", nullptr, salvage->stepsLost));
}

void SetAsideModel::askToExport(int row)
{
    if (!choose(row))
        return;
    m_exporter.hold(tr("Set-aside match of %1.json").arg(GameNames::game(m_chosen.match.gameKey)),
                    [bytes = jsonOf(m_chosen)](Database &database, const QString &path) {
                        ExportFile file(database, path);
                        file.write(bytes);
                        file.commit();
                        return tr("The match is written to %1.");
                    });
    openDialog("export");
}

void SetAsideModel::askToDelete(int row)
{
    if (choose(row))
        openDialog("delete");
}

void SetAsideModel::remove()
{
    m_context.store.run(
        this,
        [match = m_chosen](Database &database) {
            KeptMatchRepository(database).removeSetAside(match);
            return true;
        },
        [this](bool) {
            setNews(tr("The match is deleted."));
            m_context.announcer.say(m_news);
            m_context.kept.reload();
            load();
        },
        [this](const StorageError &error) { refuse(error.message()); });
}

void SetAsideModel::setNews(const QString &news)
{
    m_news = news;
    Q_EMIT newsChanged();
}

void SetAsideModel::refuse(const QString &reason)
{
    setNews(reason);
    complain(reason);
}

} // namespace gameverse
