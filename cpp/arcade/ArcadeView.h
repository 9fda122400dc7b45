// The base of each game's painted field: it follows the host's steps, and gives it the keys.
#pragma once

#include "ArcadeHost.h"

#include <QQuickPaintedItem>

namespace gameverse {

class ArcadeView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use a game's own view")
    Q_PROPERTY(gameverse::ArcadeHost *host READ host WRITE setHost NOTIFY hostChanged REQUIRED)

public:
    explicit ArcadeView(QQuickItem *parent = nullptr);

    ArcadeHost *host() const { return m_host; }
    void setHost(ArcadeHost *host);

Q_SIGNALS:
    void hostChanged();
    /// A colour or another property that paint() reads has changed.
    void lookChanged();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

private:
    void passOn(QKeyEvent &event, bool held);
    void pauseUnlessFocused();
    void followFramesOf(const QQuickWindow *window);

    QPointer<ArcadeHost> m_host;
    QMetaObject::Connection m_steps;
    QMetaObject::Connection m_frames;
};

} // namespace gameverse
