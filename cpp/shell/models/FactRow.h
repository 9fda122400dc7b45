// A figure with its label.
#pragma once

#include <QObject>

namespace gameverse {

struct FactRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString value MEMBER value)

public:
    QString label;
    QString value;
};

} // namespace gameverse
