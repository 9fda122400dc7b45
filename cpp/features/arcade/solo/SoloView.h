// Shows the solo game that the session is running.
#pragma once

#include "features/arcade/ArcadeView.h"
#include "features/arcade/painting/FieldRenderer.h"
#include "features/arcade/solo/FieldLook.h"

namespace gameverse {

class SoloView : public gameverse::ArcadeView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(gameverse::FieldLook *look READ look CONSTANT)
    Q_PROPERTY(double aspect READ aspect NOTIFY aspectChanged)

public:
    explicit SoloView(QQuickItem *parent = nullptr);

    FieldLook *look() { return &m_look; }
    double aspect() const;
    void paint(QPainter *painter) override;

Q_SIGNALS:
    void aspectChanged();

private:
    const solo::FieldPainter *field() const;

    FieldLook m_look{this};
    solo::FieldRenderer m_renderer;
};

} // namespace gameverse
