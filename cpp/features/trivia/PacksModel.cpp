#include "features/trivia/PacksModel.h"

#include "features/trivia/ImportPackModel.h"
#include "services/access/Announcer.h"
#include "services/text/Formats.h"
#include "shell/navigation/Navigator.h"

#include <set>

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
    for (const QString &name : m_packs.names())
        rows << rowOf(name);
    m_rows.set(rows);
}

TableRow PacksModel::rowOf(const QString &name) const
{
    const auto loaded = m_packs.load(name);
    if (const auto *problem = std::get_if<QString>(&loaded))
        return {{name, "–", tr("Damaged")}, *problem, true};
    const trivia::Pack &pack = *std::get<0>(loaded);
    std::set<std::string_view> categories;
    for (const trivia::Question &question : pack)
        categories.insert(question.category);
    const QString questions = Formats::number(std::ssize(pack));
    const QString kinds = Formats::number(std::ssize(categories));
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
