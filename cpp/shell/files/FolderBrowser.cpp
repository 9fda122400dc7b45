#include "shell/files/FolderBrowser.h"

#include "services/text/Formats.h"
#include "shell/files/TypedPath.h"

#include <QDateTime>
#include <QLocale>

namespace gameverse {
namespace {

TableRow rowOf(const QString &name, const QString &kind, const QString &changed = {})
{
    return {{name, kind, changed}, FolderBrowser::tr("%1, %2").arg(name, kind)};
}

} // namespace

void FolderBrowser::start(const QDir &folder, QStringList patterns)
{
    m_patterns = std::move(patterns);
    list(folder);
}

QString FolderBrowser::fileNameAt(int row) const
{
    const QFileInfo entry = m_entries.value(row);
    return entry.isFile() ? entry.fileName() : QString();
}

void FolderBrowser::go(const QString &typedPath)
{
    visit(absolutePathOf(typedPath, m_folder));
}

void FolderBrowser::activate(int row)
{
    if (row >= 0 && row < m_entries.size())
        visit(m_entries[row].filePath());
}

void FolderBrowser::visit(const QString &path)
{
    const QFileInfo entry(QDir::cleanPath(path));
    const QString shownPath = QDir::toNativeSeparators(entry.filePath());
    if (!entry.exists()) {
        Q_EMIT refused(tr("There is no file or folder called %1.").arg(shownPath));
    } else if (!entry.isReadable()) {
        Q_EMIT refused(tr("You have no permission to read %1.").arg(shownPath));
    } else if (entry.isDir()) {
        list(QDir(entry.filePath()));
        Q_EMIT entered();
    } else {
        Q_EMIT fileChosen(entry.filePath());
    }
}

void FolderBrowser::list(const QDir &folder)
{
    m_folder = folder;
    m_entries = folder.entryInfoList(m_patterns, QDir::AllDirs | QDir::Files | QDir::NoDotAndDotDot,
                                     QDir::DirsFirst | QDir::IgnoreCase);
    QList<TableRow> rows;
    for (const QFileInfo &entry : std::as_const(m_entries))
        rows << rowOf(entry.fileName(),
                      entry.isDir()
                          ? tr("Folder")
                          : QLocale().formattedDataSize(entry.size(), 0, QLocale::DataSizeSIFormat),
                      Formats::date(entry.lastModified().toMSecsSinceEpoch()));
    if (!folder.isRoot()) {
        m_entries.prepend(QFileInfo(folder, ".."));
        rows.prepend(rowOf(tr("Up one folder"), tr("Folder")));
    }
    m_rows.set(rows);
    Q_EMIT listed();
}

} // namespace gameverse
