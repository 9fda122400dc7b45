#include "features/study/AnalysesModel.h"

#include "features/study/AnalysisModel.h"
#include "services/text/Formats.h"
#include "shell/data/Profiles.h"
#include "shell/models/GameNames.h"
#include "shell/navigation/Navigator.h"

namespace gameverse {

AnalysesModel::AnalysesModel(const Context &context) : ScreenModel(context, "study/Analyses")
{
    show({}, tr("Loading…"));
}

void AnalysesModel::load()
{
    m_context.store.run(
        this,
        [owner = m_context.profiles.active().value_or(Profile())](Database &database) {
            return AnalysisRepository(database).list(owner);
        },
        [this](const QList<ListedAnalysis> &analyses) {
            const QString whenEmpty = tr("What you do on the analysis board is saved here.");
            show(analyses, whenEmpty);
            if (analyses.isEmpty())
                m_context.announcer.say(whenEmpty);
            Q_EMIT loaded();
        },
        [this](const StorageError &error) {
            show({}, error.message());
            complain(error.message());
        });
}

void AnalysesModel::show(const QList<ListedAnalysis> &analyses, const QString &whenEmpty)
{
    m_analyses = analyses;
    TableContents contents{
        {{tr("Name"), 300}, {tr("Game"), 200}, {tr("Last changed"), 190}}, {}, whenEmpty};
    for (const ListedAnalysis &analysis : analyses) {
        const QStringList cells{analysis.title, GameNames::game(analysis.gameKey),
                                Formats::dateAndTime(analysis.updatedAt)};
        contents.rows.append(
            {cells, tr("%1: %2. Last changed %3.").arg(cells[1], cells[0], cells[2])});
    }
    m_table.show(contents);
}

void AnalysesModel::openAnalysis(int row)
{
    if (row < 0 || row >= m_analyses.size())
        return;
    const QString uid = m_analyses[row].uid;
    m_context.store.run(
        this, [uid](Database &database) { return AnalysisRepository(database).load(uid); },
        [this, uid](const FiledGame &game) {
            if (&m_context.navigator.top() == this)
                m_context.navigator.push<AnalysisModel>(game, GameTree::root, uid);
        },
        [this](const StorageError &error) { complain(error.message()); });
}

void AnalysesModel::askToDelete(int row)
{
    if (row < 0 || row >= m_analyses.size())
        return;
    m_chosen = m_analyses[row];
    Q_EMIT chosen();
    openDialog("delete");
}

void AnalysesModel::remove()
{
    m_context.store.run(
        this,
        [uid = m_chosen.uid](Database &database) {
            AnalysisRepository(database).remove(uid);
            return true;
        },
        [this, title = m_chosen.title](bool) {
            m_context.announcer.say(tr("%1 is deleted.").arg(title));
            load();
        },
        [this](const StorageError &error) { complain(error.message()); });
}

} // namespace gameverse
