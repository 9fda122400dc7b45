#include "FolderModel.h"

#include "Formats.h"
#include "TypedPath.h"

#include <QDateTime>
#include <QLocale>

namespace gameverse {
namespace {

constexpr QLatin1String lastFolderKey("files.folder");

TableRow rowOf(const QString &name, const QString &kind, const QString &changed = {})
{
    return {{name, kind, changed}, FolderModel::tr("%1, %2").arg(name, kind)};
}

} // namespace

FolderModel::FolderModel(Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_preferences(preferences)
{}

void FolderModel::open()
{
    const QString last = m_preferences.value(lastFolderKey);
    list(QFileInfo(last).isDir() ? QDir(last) : documentsFolder());
}

QString FolderModel::path() const
{
    return QDir::toNativeSeparators(m_folder.path());
}

void FolderModel::go(const QString &typedPath)
{
    visit(absolutePathOf(typedPath, m_folder));
}

void FolderModel::activate(int row)
{
    if (row >= 0 && row < m_names.size())
        visit(m_folder.filePath(m_names[row]));
}

void FolderModel::visit(const QString &path)
{
    const QFileInfo entry(QDir::cleanPath(path));
    const QString shownPath = QDir::toNativeSeparators(entry.filePath());
    if (!entry.exists()) {
        Q_EMIT refused(tr("There is no file or folder called %1.").arg(shownPath));
    } else if (!entry.isReadable()) {
        Q_EMIT refused(tr("You have no permission to read %1.").arg(shownPath));
    } else if (entry.isDir()) {
        list(QDir(entry.filePath()));
    } else {
        m_preferences.set(lastFolderKey, entry.path());
        Q_EMIT fileChosen(entry.filePath());
    }
}

void FolderModel::list(const QDir &folder)
{
    m_folder = folder;
    m_names.clear();
    QList<TableRow> rows;
    if (!folder.isRoot()) {
        m_names << "..";
        rows << rowOf(tr("Up one folder"), tr("Folder"));
    }
    for (const QFileInfo &entry :
         folder.entryInfoList(m_patterns, QDir::AllDirs | QDir::Files | QDir::NoDotAndDotDot,
                              QDir::DirsFirst | QDir::IgnoreCase)) {
        m_names << entry.fileName();
        rows << rowOf(entry.fileName(),
                      entry.isDir()
                          ? tr("Folder")
                          : QLocale().formattedDataSize(entry.size(), 0, QLocale::DataSizeSIFormat),
                      Formats::date(entry.lastModified().toMSecsSinceEpoch()));
    }
    m_rows.set(rows);
    Q_EMIT listed();
}

} // namespace gameverse
