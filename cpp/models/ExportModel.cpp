#include "ExportModel.h"

#include "HistoryCsv.h"
#include "TypedPath.h"

namespace gameverse {

ExportModel::ExportModel(Store &store, const StatisticsModel &source, QObject *parent)
    : SaveModel(parent)
    , m_store(store)
    , m_source(source)
{}

QString ExportModel::suggestedPath() const
{
    const QString name = asFileName(tr("Matches of %1.csv").arg(m_source.profileName()));
    return QDir::toNativeSeparators(documentsFolder().filePath(name));
}

void ExportModel::writeTo(const QString &path)
{
    m_store.run(
        this,
        [profile = m_source.profile(), path](Database &database) {
            return exportHistory(database, profile, path);
        },
        [this, path](int count) {
            Q_EMIT written(tr("%n match(es) written to %1.", nullptr, count)
                               .arg(QDir::toNativeSeparators(path)));
        },
        [this](const StorageError &error) { Q_EMIT refused(error.message()); });
}

} // namespace gameverse
