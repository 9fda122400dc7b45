// The place in a screen reader's tree of an item for which Qt's own interface will not do.
#pragma once

#include <QAccessibleObject>
#include <QQuickItem>
#include <QQuickWindow>

namespace gameverse {

/// The item needs an `Accessible.role` in QML all the same, or its parent would not list it.
class AccessibleItem : public QAccessibleObject {
public:
    explicit AccessibleItem(QQuickItem &item) : QAccessibleObject(&item) {}

    QQuickItem &quickItem() const { return *static_cast<QQuickItem *>(object()); }
    QRect onScreen(const QRectF &area) const
    {
        return QRectF(quickItem().mapToGlobal(area.topLeft()), area.size()).toRect();
    }

    QRect rect() const override { return onScreen(quickItem().boundingRect()); }
    QWindow *window() const override { return quickItem().window(); }
    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.invisible = !quickItem().isVisible();
        return state;
    }
    QAccessibleInterface *parent() const override
    {
        for (auto *above = quickItem().parentItem(); above != nullptr;
             above = above->parentItem()) {
            if (QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(above))
                return accessible;
        }
        return QAccessible::queryAccessibleInterface(window());
    }
};

} // namespace gameverse
