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

/// A node whose name is also its text, which cannot be edited or selected.
class AccessibleTextNode : public AccessibleNode, public QAccessibleTextInterface {
public:
    void *interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::TextInterface ? static_cast<QAccessibleTextInterface *>(this)
                                                  : nullptr;
    }

    using AccessibleNode::text;
    QString text(int start, int end) const override { return name().mid(start, end - start); }
    int characterCount() const override { return static_cast<int>(name().size()); }
    QRect characterRect(int /*offset*/) const override { return rect(); }
    int offsetAtPoint(const QPoint & /*point*/) const override { return 0; }
    void scrollToSubstring(int /*start*/, int /*end*/) override {}
    QString attributes(int /*offset*/, int *start, int *end) const override
    {
        *start = 0;
        *end = characterCount();
        return {};
    }

    int cursorPosition() const override { return 0; }
    void setCursorPosition(int /*position*/) override {}
    int selectionCount() const override { return 0; }
    void selection(int /*index*/, int *start, int *end) const override { *start = *end = 0; }
    void addSelection(int /*start*/, int /*end*/) override {}
    void removeSelection(int /*index*/) override {}
    void setSelection(int /*index*/, int /*start*/, int /*end*/) override {}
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
