#include "shell/files/FileChooser.h"

#include "services/access/Announcer.h"
#include "services/text/Formats.h"
#include "shell/data/Preferences.h"
#include "shell/files/TypedPath.h"

#include <QDateTime>
#include <QLocale>

namespace gameverse {
namespace {

constexpr QLatin1String lastFolderKey("files.folder");

TableRow rowOf(const QString &name, const QString &kind, const QString &changed = {})
{
    return {{name, kind, changed}, FileChooser::tr("%1, %2").arg(name, kind)};
}

} // namespace

FileChooser::FileChooser(const Context &context, QString page, QStringList patterns)
    : ScreenModel(context, std::move(page))
    , m_patterns(std::move(patterns))
{
    // Only a file that keeps the player waiting is worth a word.
    m_waiting.setSingleShot(true);
    m_waiting.setInterval(std::chrono::milliseconds(700));
    connect(&m_waiting, &QTimer::timeout, this, [this] { m_context.announcer.sayOnce(m_status); });
}

void FileChooser::open()
{
    const QString last = m_context.preferences.value(lastFolderKey);
    list(QFileInfo(last).isDir() ? QDir(last) : documentsFolder());
}

void FileChooser::close()
{
    m_work.cancel();
    m_waiting.stop();
}

QString FileChooser::path() const
{
    return QDir::toNativeSeparators(m_folder.path());
}

void FileChooser::go(const QString &typedPath)
{
    visit(absolutePathOf(typedPath, m_folder));
}

void FileChooser::activate(int row)
{
    if (row >= 0 && row < m_names.size())
        visit(m_folder.filePath(m_names[row]));
}

void FileChooser::visit(const QString &path)
{
    const QFileInfo entry(QDir::cleanPath(path));
    const QString shownPath = QDir::toNativeSeparators(entry.filePath());
    if (!entry.exists()) {
        refuse(tr("There is no file or folder called %1.").arg(shownPath));
    } else if (!entry.isReadable()) {
        refuse(tr("You have no permission to read %1.").arg(shownPath));
    } else if (entry.isDir()) {
        list(QDir(entry.filePath()));
        m_context.announcer.sayOnce(this->path());
    } else {
        m_context.preferences.set(lastFolderKey, entry.path());
        read(entry);
    }
}

void FileChooser::read(const QFileInfo &file)
{
    setStatus(tr("Reading %1…").arg(file.fileName()), true);
    m_work.start([this, reading = readingOf(file.filePath())](const std::stop_token &stop,
                                                              const BackgroundWork::Post &post) {
        post([this, sequel = reading(stop)] {
            setStatus({});
            sequel();
        });
    });
}

void FileChooser::refuse(const QString &reason)
{
    m_work.cancel();
    setStatus(reason);
    complain(reason);
}

void FileChooser::setStatus(const QString &status, bool isReading)
{
    m_status = status;
    m_isReading = isReading;
    isReading ? m_waiting.start() : m_waiting.stop();
    Q_EMIT changed();
}

void FileChooser::list(const QDir &folder)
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
    if (!m_isReading)
        setStatus({});
    Q_EMIT listed();
}

} // namespace gameverse
