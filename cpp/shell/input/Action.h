// One thing that the keys can do. Its handler, its line in the help and its hint are all this.
#pragma once

#include "shell/input/Bindings.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

Q_MOC_INCLUDE(<QQuickItem>)
class QQuickItem;
class QWindow;

namespace gameverse {

class Action : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// Its name in keymap(), which has its keys and its pad buttons, and whether it repeats.
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY changed)
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY changed)
    /// Its buttons instead, if it has any and a pad was used last.
    Q_PROPERTY(QString keys READ keys NOTIFY changed)
    /// It is in the footer as well as the help.
    Q_PROPERTY(bool featured MEMBER m_isFeatured NOTIFY stateChanged)
    /// It is featured, and the keyboard or the pad that was used last can do it.
    Q_PROPERTY(bool prominent READ isProminent NOTIFY stateChanged)
    /// Otherwise it is neither handled nor listed.
    Q_PROPERTY(bool enabled MEMBER m_isEnabled NOTIFY stateChanged)
    /// An unavailable action is still triggered, so that it can say why it does nothing.
    Q_PROPERTY(bool available MEMBER m_isAvailable NOTIFY stateChanged)
    /// Its keys are left to the focused control, and it only says what they do there.
    Q_PROPERTY(bool delegated MEMBER m_isDelegated NOTIFY stateChanged)
    /// Where a screen has several controls, the one that a delegated action speaks of.
    Q_PROPERTY(QQuickItem *control MEMBER m_control NOTIFY stateChanged)
    Q_PROPERTY(bool clickable READ isClickable NOTIFY changed)
    /// The name of each thing that perform() can do. A key that is held in a game has none.
    Q_PROPERTY(QStringList choices READ choices NOTIFY changed)
    /// For an action that goes by what is typed: the only letters that are of use just now.
    Q_PROPERTY(QString letters MEMBER m_letters NOTIFY stateChanged)

public:
    explicit Action(QObject *parent = nullptr);
    /// Describes the keys that a game's field takes.
    Action(std::function<KeyBinding()> describe, QString text, bool isFeatured, QObject *parent);

    QString name() const { return m_name; }
    void setName(const QString &name);
    QString text() const { return m_text; }
    void setText(const QString &text);
    QString keys() const;
    const KeyBinding &binding() const { return m_binding; }
    bool isEnabled() const { return m_isEnabled; }
    bool isDelegated() const { return m_isDelegated; }
    bool isProminent() const;
    bool isClickable() const { return keyToClick(false) != nullptr; }
    QStringList choices() const;

    /// True when the key is this action's to take.
    bool handle(const QKeyEvent &event);
    /// Does what its key does, or of a pair of keys the one that goes on, or back.
    Q_INVOKABLE void click(QQuickItem *screen, bool backwards);
    /// Does one of its choices, once the dialog that it was chosen from has gone.
    Q_INVOKABLE void perform(QQuickItem *screen, int choice);

Q_SIGNALS:
    void changed();
    void stateChanged();
    void triggered(int step, const QString &typed);

private:
    void refresh();
    bool isTyped() const;
    const KeyBinding::Key *keyToClick(bool backwards) const;
    void press(QWindow &window, KeyBinding::Key key);
    void askForKeyboard(QWindow &window) const;

    std::function<KeyBinding()> m_describe;
    QString m_name;
    QString m_text;
    QString m_letters;
    KeyBinding m_binding;
    QQuickItem *m_control = nullptr;
    bool m_isFeatured = false;
    bool m_isEnabled = true;
    bool m_isAvailable = true;
    bool m_isDelegated = false;
};

} // namespace gameverse
