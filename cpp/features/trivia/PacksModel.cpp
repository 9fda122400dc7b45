#include "features/trivia/PacksModel.h"

#include "features/trivia/ImportPackModel.h"
#include "services/access/Announcer.h"
#include "services/text/Formats.h"
#include "shell/navigation/Navigator.h"

namespace gameverse {

PacksModel::PacksModel(const Context &context, PackLibrary &packs)
    : ScreenModel(context, "trivia/Packs")
    , m_packs(packs)
{
    connect(&packs, &PackLibrary::changed, this, &PacksModel::list);
    list();
}

void PacksModel::list()
{
    QList<TableRow> rows;
    std::vector<PackLibrary::Loader> loaders;
    for (const QString &name : m_packs.names()) {
        rows.append({{name, "…", "…"}, name});
        loaders.push_back(m_packs.loaderOf(name));
    }
    m_rows.set(rows);
    m_counting.start([this, rows, loaders](const std::stop_token &stop,
                                           const BackgroundWork::Post &post) mutable {
        int row = 0;
        for (const PackLibrary::Loader &load : loaders) {
            if (stop.stop_requested())
                return;
            rows[row] = rowOf(rows[row].cells.first(), load(stop));
            ++row;
            post([this, rows] { m_rows.set(rows); });
        }
    });
}

TableRow PacksModel::rowOf(const QString &name, const PackLibrary::Loaded &loaded)
{
    if (!loaded.pack)
        return {{name, "–", tr("Damaged")}, loaded.problem, true};
    const QString questions = Formats::number(std::ssize(*loaded.pack));
    const QString kinds = Formats::number(std::ssize(loaded.pack->categories()));
    return {{name, questions, kinds},
            tr("%1. Questions: %2. Categories: %3.").arg(name, questions, kinds)};
}

void PacksModel::openImport()
{
    connect(&m_context.navigator.push<ImportPackModel>(m_packs), &ImportPackModel::imported, this,
            &PacksModel::report);
}

void PacksModel::remove(int row)
{
    if (row < 0 || row >= m_rows.rowCount())
        return;
    const QString name = m_rows.all()[row].cells.first();
    const QString problem = m_packs.remove(name);
    report(problem.isEmpty() ? tr("The pack %1 has been removed.").arg(name) : problem);
}

void PacksModel::report(const QString &news)
{
    m_news = news;
    Q_EMIT newsChanged();
    m_context.announcer.say(news);
}

} // namespace gameverse
