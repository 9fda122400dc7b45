#include "ExportModel.h"

#include "HistoryCsv.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gameverse {
namespace {

QDir documents()
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return folder.exists() ? folder : QDir::home();
}

QString absolutePathOf(const QString &typed)
{
    const QString path = QDir::fromNativeSeparators(typed.trimmed());
    return path.startsWith("~/") ? QDir::home().filePath(path.mid(2)) : documents().filePath(path);
}

} // namespace

ExportModel::ExportModel(Store &store, const StatisticsModel &source, QObject *parent)
    : QObject(parent)
    , m_store(store)
    , m_source(source)
{}

QString ExportModel::suggestedPath() const
{
    static const QRegularExpression unsafeInFileNames(R"([/\\:*?"<>|])");
    const QString name = m_source.profileName().replace(unsafeInFileNames, "_");
    return QDir::toNativeSeparators(documents().filePath(tr("Matches of %1.csv").arg(name)));
}

void ExportModel::write(const QString &typedPath, bool mayReplace)
{
    const QString path = absolutePathOf(typedPath);
    if (QFileInfo(path).isDir()) {
        Q_EMIT refused(tr("%1 is a folder. Add a file name.").arg(QDir::toNativeSeparators(path)));
        return;
    }
    if (!mayReplace && QFileInfo::exists(path)) {
        Q_EMIT alreadyExists();
        return;
    }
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
