// Opens what comes from outside: a file on the command line or from the desktop, a drop, a paste.
#pragma once

#include "features/study/GameListing.h"
#include "shell/models/BackgroundWork.h"
#include "shell/models/Context.h"

#include <QTimer>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace gameverse {

/// Such things arrive on any screen, so it has dialogs of its own. It reads before it asks about a
/// match in play, so that a slip of the keys with other text on the clipboard interrupts little.
class Inbox : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.inbox")
    Q_PROPERTY(Stage stage READ stage NOTIFY changed)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    /// Reading is only for what keeps the player waiting. Asking is whether to leave a match.
    enum Stage { Idle, Reading, Asking, Refusing };
    Q_ENUM(Stage)

    explicit Inbox(const Context &context);

    Stage stage() const { return m_stage; }
    QString problem() const { return m_problem; }

    /// A file of games, or a question pack.
    void openFile(const QString &path);
    Q_INVOKABLE void drop(const QList<QUrl> &urls, const QString &text);
    void paste();

    /// Keeps the match in play for later, and opens what has come.
    Q_INVOKABLE void leaveMatch();
    /// Drops what has come, if it is still at that stage.
    Q_INVOKABLE void dismiss(gameverse::Inbox::Stage stage);

Q_SIGNALS:
    void changed();

private:
    using Reader = std::function<std::shared_ptr<const GameListing>(const std::stop_token &)>;

    /// For the desktop's request to open a file, which on macOS is an event.
    bool eventFilter(QObject *watched, QEvent *event) override;
    /// What a drag or the clipboard holds: a file, or else a text, which goes by that name.
    void take(const QList<QUrl> &urls, const QString &text = {}, const QString &textName = {});
    void begin(const QString &name);
    void read(Reader reader);
    void offer(std::function<void()> opening);
    void refuse(const QString &problem);
    void enter(Stage stage);

    const Context &m_context;
    Stage m_stage = Idle;
    QString m_name;
    QString m_problem;
    std::function<void()> m_opening;
    QTimer m_patience;
    BackgroundWork m_work;
};

} // namespace gameverse
