// What a screen reader sees of a thing that is no item of its own, such as a cell or a notice.
#pragma once

#include <QAccessibleInterface>

namespace gameverse {

/// By default a leaf that lies where its parent does. Qt owns it once it has an id.
class AccessibleNode : public QAccessibleInterface {
public:
    QObject *object() const override { return nullptr; }
    bool isValid() const override { return parent() != nullptr && parent()->isValid(); }
    QWindow *window() const override { return parent()->window(); }
    QRect rect() const override { return parent()->rect(); }
    QAccessible::State state() const override { return {}; }

    int childCount() const override { return 0; }
    QAccessibleInterface *child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface *childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int indexOfChild(const QAccessibleInterface * /*child*/) const override { return -1; }

    virtual QString name() const = 0;
    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name ? name() : QString();
    }
    void setText(QAccessible::Text /*kind*/, const QString & /*text*/) override {}
};

inline void tellScreenReader(QAccessibleInterface *about, QAccessible::Event what)
{
    QAccessibleEvent event(about, what);
    QAccessible::updateAccessibility(&event);
}

/// Where the screen reader is Orca, whose habits decide some roles and events.
#ifdef Q_OS_LINUX
inline constexpr bool isReadThroughAtSpi = true;
#else
inline constexpr bool isReadThroughAtSpi = false;
#endif

} // namespace gameverse
