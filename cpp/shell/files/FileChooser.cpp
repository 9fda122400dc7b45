#include "shell/files/FileChooser.h"

#include "shell/data/Preferences.h"
#include "shell/files/TypedPath.h"

namespace gameverse {
namespace {

constexpr QLatin1String lastFolderKey("files.folder");

} // namespace

FileChooser::FileChooser(const Context &context, QString page, QStringList patterns)
    : ScreenModel(context, std::move(page))
    , m_patterns(std::move(patterns))
{
    m_work.announceWaits(m_context.announcer, [this] { return m_status; });
    connect(&m_browser, &FolderBrowser::fileChosen, this, &FileChooser::read);
    connect(&m_browser, &FolderBrowser::refused, this, &FileChooser::refuse);
    connect(&m_browser, &FolderBrowser::entered, this, [this] {
        if (!m_isReading)
            setStatus({});
    });
}

void FileChooser::open()
{
    m_browser.start(folderOrDocuments(m_context.preferences.value(lastFolderKey)), m_patterns);
}

void FileChooser::close()
{
    m_work.cancel();
}

void FileChooser::read(const QString &path)
{
    const QFileInfo file(path);
    m_context.preferences.set(lastFolderKey, file.path());
    setStatus(tr("Reading %1…").arg(file.fileName()), true);
    m_work.start([this, reading = readingOf(path)](const std::stop_token &stop,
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
    Q_EMIT changed();
}

} // namespace gameverse
