// A solo game's on-screen buttons, for each thumb, derived from the controls that the game lists.
#pragma once

#include "features/arcade/ArcadeSession.h"

namespace gameverse {

/// One button, two side by side, or a cross of up, down, left and right.
class ButtonGroup : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from a TouchLayout")
    Q_PROPERTY(QString text MEMBER m_text CONSTANT)
    /// The keys that do the same, by which a prompt may name it. Empty where its arrows say that.
    Q_PROPERTY(QString keys MEMBER m_keys CONSTANT)
    /// For each button, where its arrow points: (-1, 0) is left, and (0, 0) is no arrow.
    Q_PROPERTY(QVariantList arrows READ arrows CONSTANT)
    Q_PROPERTY(bool cross READ isCross CONSTANT)

public:
    ButtonGroup(QList<Control> controls, QString text, QString keys, QObject *parent);

    const QList<Control> &controls() const { return m_controls; }
    void setTakesDiagonals(bool takes) { m_takesDiagonals = takes; }
    QVariantList arrows() const;
    bool isCross() const;
    /// For a finger at that place, in fractions of the group's size. It may have slid outside.
    QList<Control> controlsAt(QPointF share) const;

private:
    QList<Control> m_controls;
    QString m_text;
    QString m_keys;
    bool m_takesDiagonals = true;
};

class TouchLayout : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(
        gameverse::ArcadeSession *session READ session WRITE setSession NOTIFY changed REQUIRED)
    /// From the top down. The game's main control is the lowest, where the thumb rests.
    Q_PROPERTY(QQmlListProperty<gameverse::ButtonGroup> left READ left NOTIFY changed)
    Q_PROPERTY(QQmlListProperty<gameverse::ButtonGroup> right READ right NOTIFY changed)

public:
    using QObject::QObject;

    ArcadeSession *session() const { return m_session; }
    void setSession(ArcadeSession *session);
    QQmlListProperty<ButtonGroup> left() { return {this, &m_left}; }
    QQmlListProperty<ButtonGroup> right() { return {this, &m_right}; }

Q_SIGNALS:
    void changed();

private:
    void add(const ControlHelp &help, const QString &text);

    QPointer<ArcadeSession> m_session;
    QList<ButtonGroup *> m_left;
    QList<ButtonGroup *> m_right;
};

} // namespace gameverse
