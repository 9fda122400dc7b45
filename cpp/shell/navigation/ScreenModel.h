// The model of one screen. It lives for as long as that screen is on the stack.
#pragma once

#include "shell/models/Context.h"
#include "shell/navigation/Routes.h"

#include <QStringList>

namespace gameverse {

class ScreenModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator gives each page its model")
    Q_PROPERTY(QString name READ name CONSTANT)
    Q_PROPERTY(QString page MEMBER m_page CONSTANT)
    Q_PROPERTY(QStringList dialogs READ dialogs NOTIFY dialogsChanged)
    Q_PROPERTY(gameverse::Routes *routes READ routes CONSTANT)

public:
    /// The page "study/Replay" is qml/study/ReplayScreen.qml, and its name is "Replay".
    ScreenModel(const Context &context, QString page);

    QString name() const { return m_page.section('/', -1); }
    Routes *routes() const { return &m_context.routes; }
    /// The names of the page's ScreenDialogs that are to show.
    QStringList dialogs() const;

    /// It is on the stack, and its page is about to be made.
    virtual void open() {}
    /// The screens over it have closed.
    virtual void reveal() {}
    /// It has left the stack, and must do nothing more. It is deleted after its page.
    virtual void close() {}
    /// The player's mind is elsewhere: on the help, a question or another window.
    virtual void interrupt() {}
    /// Closing it unasked would end a game, or leave another player waiting.
    virtual bool isEngaged() const { return false; }
    /// False when it has to ask first. It goes on with Navigator::quit().
    virtual bool mayQuit() { return true; }

    Q_INVOKABLE virtual void escape() { goBack(); }
    Q_INVOKABLE void goBack();
    Q_INVOKABLE void openDialog(const QString &name);
    Q_INVOKABLE void closeDialog(const QString &name);
    /// For a choice made in the help: play goes on too, if it was opening that which stopped it.
    Q_INVOKABLE void closeDialogAndCarryOn(const QString &name);
    void closeDialogs();

Q_SIGNALS:
    void dialogsChanged();
    /// It comes after close().
    void closed();

protected:
    /// The dialog that goes with the screen's state, as a pause has its menu. It shows while no
    /// other is open.
    virtual QString standingDialog() const { return {}; }
    /// Undoes interrupt().
    virtual void carryOn() {}
    /// Says it, after the sound of an error.
    void complain(const QString &problem) const;

    const Context &m_context;

private:
    QString m_page;
    QStringList m_dialogs;
    bool m_hadNoDialog = false; // When the last one opened.
};

} // namespace gameverse
