#include "features/records/ExportModel.h"

#include "services/storage/HistoryCsv.h"
#include "shell/files/TypedPath.h"

namespace gameverse {

ExportModel::ExportModel(const Context &context, Profile profile, QObject *parent)
    : SaveModel(context.announcer, parent)
    , m_store(context.store)
    , m_profile(std::move(profile))
{}

QString ExportModel::suggestedPath() const
{
    const QString name = asFileName(tr("Matches of %1.csv").arg(m_profile.name));
    return QDir::toNativeSeparators(documentsFolder().filePath(name));
}

void ExportModel::writeTo(const QString &path)
{
    m_store.run(
        this,
        [profile = m_profile, path](Database &database) {
            return exportHistory(database, profile, path);
        },
        [this, path](int count) {
            Q_EMIT written(tr("%n match(es) written to %1.", nullptr, count)
                               .arg(QDir::toNativeSeparators(path)));
        },
        [this](const StorageError &error) { Q_EMIT refused(error.message()); });
}

} // namespace gameverse
