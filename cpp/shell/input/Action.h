// One thing that the keys can do. Its handler, its line in the help and its hint are all this.
#pragma once

#include "shell/input/Keymap.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

Q_MOC_INCLUDE(<QQuickItem>)
class QQuickItem;

namespace gameverse {

class Action : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// Its name in keymap(), which has its keys and its pad buttons, and whether it repeats.
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY changed)
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY changed)
    Q_PROPERTY(QString keys READ keys NOTIFY changed)
    /// It is in the footer as well as the help.
    Q_PROPERTY(bool featured MEMBER m_isFeatured NOTIFY stateChanged)
    /// Otherwise it is neither handled nor listed.
    Q_PROPERTY(bool enabled MEMBER m_isEnabled NOTIFY stateChanged)
    /// An unavailable action is still triggered, so that it can say why it does nothing.
    Q_PROPERTY(bool available MEMBER m_isAvailable NOTIFY stateChanged)
    /// Its keys are left to the focused control, and it only says what they do there.
    Q_PROPERTY(bool delegated MEMBER m_isDelegated NOTIFY stateChanged)
    /// Where a screen has several controls, the one that a delegated action speaks of.
    Q_PROPERTY(QQuickItem *control MEMBER m_control NOTIFY stateChanged)
    Q_PROPERTY(bool clickable READ isClickable NOTIFY changed)

public:
    using QObject::QObject;
    /// Describes the keys that a game's field takes.
    Action(KeyBinding binding, QString text, bool isFeatured, QObject *parent);

    QString name() const { return m_name; }
    void setName(const QString &name);
    QString text() const { return m_text; }
    void setText(const QString &text);
    QString keys() const;
    const KeyBinding &binding() const { return m_binding; }
    bool isEnabled() const { return m_isEnabled; }
    bool isDelegated() const { return m_isDelegated; }
    bool isClickable() const { return keyToClick(false) != nullptr; }

    /// True when the key is this action's to take.
    bool handle(const QKeyEvent &event);
    /// Does what its key does, or of a pair of keys the one that goes on, or back.
    Q_INVOKABLE void click(QQuickItem *screen, bool backwards);

Q_SIGNALS:
    void changed();
    void stateChanged();
    void triggered(int step, const QString &typed);

private:
    const KeyBinding::Key *keyToClick(bool backwards) const;

    QString m_name;
    QString m_text;
    KeyBinding m_binding;
    QQuickItem *m_control = nullptr;
    bool m_isFeatured = false;
    bool m_isEnabled = true;
    bool m_isAvailable = true;
    bool m_isDelegated = false;
};

} // namespace gameverse
