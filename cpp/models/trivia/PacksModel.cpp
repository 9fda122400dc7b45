#include "PacksModel.h"

#include "FileBytes.h"
#include "Formats.h"
#include "Translation.h"
#include "games/trivia/Bank.h"

#include <set>

namespace gameverse {

PacksModel::PacksModel(Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_browser(preferences, this)
{
    m_browser.setPatterns({"*.csv", "*.tsv", "*.txt"});
    connect(&m_browser, &FolderModel::fileChosen, this, &PacksModel::importFile);
}

std::variant<std::shared_ptr<const trivia::Pack>, QString>
PacksModel::load(const QString &name) const
{
    if (name.isEmpty())
        return std::make_shared<const trivia::Pack>(trivia::bank());
    if (!names().contains(name))
        return tr("The pack %1 has been removed.").arg(name);
    auto reading = m_folder.read(name);
    if (const auto *faults = std::get_if<PackFaults>(&reading))
        return tr("The pack %1 cannot be used. %2").arg(name, translated(faults->causes.front()));
    return std::make_shared<const trivia::Pack>(std::get<trivia::Pack>(std::move(reading)));
}

void PacksModel::list()
{
    QList<TableRow> rows;
    for (const QString &name : names())
        rows << rowOf(name);
    m_rows.set(rows);
}

TableRow PacksModel::rowOf(const QString &name) const
{
    const auto loaded = load(name);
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

void PacksModel::importFile(const QString &path)
{
    m_reading = QFileInfo(path).fileName();
    Q_EMIT readingChanged();
    m_work.start([this, path](const std::stop_token &, const BackgroundWork::Post &post) {
        post([this, import = read(path)] { take(import); });
    });
}

void PacksModel::cancel()
{
    m_work.cancel();
    m_waiting.reset();
    m_reading.clear();
    Q_EMIT readingChanged();
}

PacksModel::Import PacksModel::read(const QString &path)
{
    const QFileInfo file(path);
    Import import{file.fileName(),
                  file.completeBaseName().isEmpty() ? file.fileName() : file.completeBaseName()};
    auto bytes = bytesOfFile(path, refusalOfPackSize);
    if (const auto *refusal = std::get_if<Refusal>(&bytes)) {
        import.faults = {refusal->reason};
        return import;
    }
    import.bytes = std::get<std::string>(std::move(bytes));
    const auto pack = readQuestionPack(import.bytes);
    if (const auto *faults = std::get_if<PackFaults>(&pack))
        import.faults = faults->causes;
    else
        import.questions = static_cast<int>(std::get<trivia::Pack>(pack).size());
    return import;
}

void PacksModel::take(const Import &import)
{
    m_reading.clear();
    Q_EMIT readingChanged();
    if (!import.faults.empty()) {
        Q_EMIT refused(import.fileName, translated(import.faults));
        return;
    }
    m_waiting = import;
    // On some systems, names that differ only in case are one file.
    for (const QString &name : names()) {
        if (name.compare(import.name, Qt::CaseInsensitive) == 0) {
            m_waiting->name = name;
            Q_EMIT replacementAsked(name);
            return;
        }
    }
    replace();
}

void PacksModel::replace()
{
    const std::optional<Import> import = std::exchange(m_waiting, std::nullopt);
    if (!import)
        return;
    if (const QString problem = m_folder.add(import->name, import->bytes); !problem.isEmpty()) {
        Q_EMIT refused(import->fileName, {problem});
        return;
    }
    list();
    Q_EMIT namesChanged();
    Q_EMIT imported(import->name);
    Q_EMIT reported(tr("%1 is imported, with %n question(s), and chosen for the next game.",
                       nullptr, import->questions)
                        .arg(import->name));
}

void PacksModel::remove(int row)
{
    if (row < 0 || row >= m_rows.rowCount())
        return;
    const QString name = m_rows.all()[row].cells.first();
    const QString problem = m_folder.remove(name);
    list();
    Q_EMIT namesChanged();
    Q_EMIT reported(problem.isEmpty() ? tr("The pack %1 has been removed.").arg(name) : problem);
}

} // namespace gameverse
