// Lets a held key move a cursor again and again, but activate only once.
#pragma once

#include <QObject>

#include <optional>

namespace gameverse {

/// Guards every window for as long as it lives.
class KeyRepeatGuard : public QObject {
public:
    explicit KeyRepeatGuard(QObject *parent = nullptr);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    using Stroke = std::pair<quint32, quint64>; ///< A key's scan code, and a time.

    std::optional<Stroke> m_lastRelease;
};

} // namespace gameverse
