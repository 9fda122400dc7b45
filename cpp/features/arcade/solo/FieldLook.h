// The part of the theme that the solo games' painters are given.
#pragma once

#include "features/arcade/painting/FieldPainter.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace gameverse {

class FieldLook : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor surface MEMBER m_surface NOTIFY changed)
    Q_PROPERTY(QColor edge MEMBER m_edge NOTIFY changed)
    Q_PROPERTY(QColor text MEMBER m_text NOTIFY changed)
    Q_PROPERTY(QColor accent MEMBER m_accent NOTIFY changed)
    Q_PROPERTY(QColor warning MEMBER m_warning NOTIFY changed)
    Q_PROPERTY(bool highContrast MEMBER m_isHighContrast NOTIFY changed)
    Q_PROPERTY(bool reducedMotion MEMBER m_reducesMotion NOTIFY changed)

public:
    using QObject::QObject;

    solo::Look look() const
    {
        return {m_surface, m_edge, m_text, m_accent, m_warning, m_isHighContrast, m_reducesMotion};
    }

Q_SIGNALS:
    void changed();

private:
    QColor m_surface = Qt::black;
    QColor m_edge = Qt::gray;
    QColor m_text = Qt::white;
    QColor m_accent = Qt::cyan;
    QColor m_warning = Qt::red;
    bool m_isHighContrast = false;
    bool m_reducesMotion = false;
};

} // namespace gameverse
