// Lets a held key move a cursor again and again, but activate only once.
#pragma once

#include <QObject>

namespace gameverse {

/// Guards every window for as long as it lives.
class KeyRepeatGuard : public QObject {
public:
    explicit KeyRepeatGuard(QObject *parent = nullptr);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace gameverse
