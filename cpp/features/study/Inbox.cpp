#include "features/study/Inbox.h"

#include "features/study/GameFileModel.h"
#include "services/audio/Mixer.h"
#include "shell/data/DataFileModel.h"
#include "shell/navigation/Navigator.h"
#include "shell/session/Session.h"

#include <QClipboard>
#include <QDir>
#include <QFileOpenEvent>
#include <QGuiApplication>
#include <QMimeData>

namespace gameverse {
namespace {

bool isQuestionPack(const QFileInfo &file)
{
    return QStringList{"csv", "tsv"}.contains(file.suffix(), Qt::CaseInsensitive);
}

/// Null unless it is a match that can be continued later.
Session *keepable(ScreenModel *screen)
{
    auto *session = qobject_cast<Session *>(screen);
    return session != nullptr && std::holds_alternative<KeptGame>(session->snapshot()) ? session
                                                                                       : nullptr;
}

} // namespace

Inbox::Inbox(const Context &context) : m_context(context)
{
    m_patience.setSingleShot(true);
    m_patience.setInterval(std::chrono::milliseconds(700));
    connect(&m_patience, &QTimer::timeout, this, [this] { enter(Reading); });
    m_work.announceWaits(context.announcer, [this] { return tr("Reading %1…").arg(m_name); });
    QCoreApplication::instance()->installEventFilter(this);
}

bool Inbox::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::FileOpen)
        return false;
    take({static_cast<QFileOpenEvent *>(event)->url()});
    return true;
}

void Inbox::openFile(const QString &path)
{
    // At the start, the player's language and packs are not known until the data file is open.
    if (const DataFileModel &data = m_context.dataFile;
        !data.isReady() && data.problem().isEmpty()) {
        connect(
            &data, &DataFileModel::changed, this, [this, path] { openFile(path); },
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
        return;
    }
    const QFileInfo file(path);
    begin(file.fileName());
    if (!file.exists())
        refuse(tr("There is no file called %1.").arg(QDir::toNativeSeparators(path)));
    else if (file.isFile() && isQuestionPack(file))
        offer([this, path] { m_context.routes.openPackImport(path); });
    else
        read([path](const std::stop_token &stop) { return GameListing::read(path, stop); });
}

void Inbox::take(const QList<QUrl> &urls, const QString &text, const QString &textName)
{
    if (urls.size() == 1 && urls.first().isLocalFile()) {
        openFile(QDir::cleanPath(urls.first().toLocalFile()));
        return;
    }
    const bool isText = urls.isEmpty() && !text.trimmed().isEmpty();
    begin(isText ? textName : QString());
    if (urls.size() > 1)
        refuse(tr("Only one file can be opened at a time."));
    else if (!urls.isEmpty())
        refuse(tr("That is a link. Download the file, and then open it."));
    else if (!isText)
        refuse(tr("There is no text. Copy a game, a FEN or a file first."));
    else
        read([name = m_name, text](const std::stop_token &stop) {
            return GameListing::ofText(name, text, stop);
        });
}

void Inbox::drop(const QList<QUrl> &urls, const QString &text)
{
    take(urls, text, tr("Dropped text"));
}

void Inbox::paste()
{
    const QMimeData *held = QGuiApplication::clipboard()->mimeData();
    held != nullptr ? take(held->urls(), held->text(), tr("Pasted text")) : take({});
}

void Inbox::begin(const QString &name)
{
    dismiss(m_stage);
    m_name = name;
}

void Inbox::read(Reader reader)
{
    m_patience.start();
    m_work.start([this, reader = std::move(reader)](const std::stop_token &stop,
                                                    const BackgroundWork::Post &post) {
        post([this, listing = reader(stop)] {
            if (!listing->problem.isEmpty()) {
                refuse(listing->problem);
                return;
            }
            offer([this, listing] {
                m_context.routes.openLibrary();
                m_context.navigator.push<GameFileModel>(listing);
            });
        });
    });
}

void Inbox::offer(std::function<void()> opening)
{
    ScreenModel *engaged = m_context.navigator.engaged();
    if (engaged == nullptr) {
        enter(Idle);
        m_context.navigator.closeDialogs();
        opening();
    } else if (keepable(engaged) != nullptr) {
        m_opening = std::move(opening);
        enter(Asking);
    } else {
        refuse(tr("Finish or leave this game first."));
    }
}

// The match has gone on behind the question, and may have ended.
void Inbox::leaveMatch()
{
    if (!m_opening)
        return;
    if (Session *session = keepable(m_context.navigator.engaged()))
        session->keepForLater();
    offer(std::exchange(m_opening, {}));
}

void Inbox::dismiss(Stage stage)
{
    if (stage != m_stage)
        return;
    m_work.cancel();
    m_opening = {};
    enter(Idle);
}

void Inbox::refuse(const QString &problem)
{
    m_problem = problem;
    m_context.mixer.play(Cue::Error);
    enter(Refusing);
}

void Inbox::enter(Stage stage)
{
    m_patience.stop();
    if (stage != Idle)
        m_context.navigator.top().interrupt();
    m_stage = stage;
    Q_EMIT changed();
}

} // namespace gameverse
