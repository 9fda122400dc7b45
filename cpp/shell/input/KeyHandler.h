// Gives the keys that reach an item, or a window, to its actions. QML handles keys no other way.
#pragma once

#include "shell/input/Action.h"

#include <QPointer>
#include <QQmlListProperty>

namespace gameverse {

class KeyHandler : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QObject *target READ target WRITE setTarget NOTIFY targetChanged REQUIRED)
    Q_PROPERTY(QQmlListProperty<gameverse::Action> actions READ actionList)
    Q_CLASSINFO("DefaultProperty", "actions")

public:
    using QObject::QObject;

    QObject *target() const { return m_target; }
    void setTarget(QObject *target);
    QQmlListProperty<Action> actionList() { return {this, &m_actions}; }
    const QList<Action *> &actions() const { return m_actions; }

    /// The enabled actions of the visible controls in the target.
    QList<Action *> controlsActions() const;
    /// Those of them that have a key which the help would otherwise lack.
    Q_INVOKABLE QVariantList unlistedActions() const;

Q_SIGNALS:
    void targetChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void gather(const QQuickItem &item, QList<Action *> &actions) const;

    QPointer<QObject> m_target;
    QList<Action *> m_actions;
};

} // namespace gameverse
