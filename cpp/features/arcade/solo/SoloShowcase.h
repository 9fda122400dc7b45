// A still of a solo game, as large as it fits and centred.
#pragma once

#include "features/arcade/solo/FieldLook.h"

#include <QQuickPaintedItem>

namespace gameverse {

class SoloShowcase : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(gameverse::FieldLook *look READ look CONSTANT)
    Q_PROPERTY(QString gameKey MEMBER m_gameKey NOTIFY gameKeyChanged)

public:
    explicit SoloShowcase(QQuickItem *parent = nullptr);

    FieldLook *look() { return &m_look; }
    void paint(QPainter *painter) override;

Q_SIGNALS:
    void gameKeyChanged();

private:
    FieldLook m_look{this};
    QString m_gameKey;
    solo::Run m_run;
};

} // namespace gameverse
