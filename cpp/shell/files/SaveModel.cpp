#include "shell/files/SaveModel.h"

#include "shell/files/TypedPath.h"

namespace gameverse {

SaveModel::SaveModel(Announcer &announcer, QObject *parent)
    : QObject(parent)
    , m_wait(
          announcer, [] { return tr("Saving…"); }, this)
{
    connect(this, &SaveModel::written, this, [this] { m_wait.setWaiting(false); });
    connect(this, &SaveModel::refused, this, [this] { m_wait.setWaiting(false); });
    connect(&m_browser, &FolderBrowser::refused, this, &SaveModel::refused);
}

QString SaveModel::browse()
{
    const QFileInfo suggested(suggestedPath());
    m_browser.start(suggested.dir(), {"*." + suggested.suffix()});
    return suggested.fileName();
}

void SaveModel::write(const QString &typedPath, bool mayReplace)
{
    const QString typed = absolutePathOf(typedPath, m_browser.folder());
    if (typedPath.trimmed().isEmpty())
        Q_EMIT refused(tr("Type a name for the file."));
    else if (QFileInfo(typed).isDir() || typed.endsWith('/'))
        m_browser.go(typed);
    else if (!mayReplace && QFileInfo::exists(completed(typed)))
        Q_EMIT alreadyExists();
    else {
        m_wait.setWaiting(true);
        writeTo(completed(typed));
    }
}

void SaveModel::add(const QString &typedPath)
{
    m_wait.setWaiting(true);
    addTo(completed(absolutePathOf(typedPath, m_browser.folder())));
}

} // namespace gameverse
