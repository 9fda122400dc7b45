// Keeps commands working in a layout without Latin letters, such as Russian or Arabic.
#pragma once

#include <QObject>

namespace gameverse {

/// For as long as it lives, a key of such a layout reaches any window as the Latin key at its
/// place, with the text that it typed. Qt does that only with Ctrl, and when a Latin layout is
/// loaded too.
class LatinKeyFilter : public QObject {
public:
    explicit LatinKeyFilter(QObject *parent = nullptr);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace gameverse
