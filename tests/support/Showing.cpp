#include "support/Showing.h"

namespace gameverse::testing {
namespace {

void gather(QQuickItem &item, QList<QQuickItem *> &items)
{
    if (!item.isVisible() || !item.isEnabled())
        return;
    // A dialog covers all that came before it.
    if (item.inherits("QQuickPopupItem"))
        items.clear();
    items << &item;
    for (QQuickItem *child : item.childItems())
        gather(*child, items);
}

} // namespace

QList<QQuickItem *> itemsInFront(const QQuickWindow &window)
{
    QList<QQuickItem *> items;
    QList<QQuickItem *> layers = window.contentItem()->childItems();
    std::ranges::stable_sort(layers, {}, &QQuickItem::z);
    for (QQuickItem *layer : layers)
        gather(*layer, items);
    return items;
}

QList<const QQuickItem *> scrollersOf(const QQuickItem &item)
{
    QList<const QQuickItem *> views;
    for (const QQuickItem *above = item.parentItem(); above != nullptr;
         above = above->parentItem()) {
        if (above->inherits("QQuickFlickable"))
            views.prepend(above);
    }
    return views;
}

QList<Action *> helpOf(QQuickItem &page)
{
    QVariant listed;
    QMetaObject::invokeMethod(&page, "actionsForHelp", Q_RETURN_ARG(QVariant, listed));
    QList<Action *> actions;
    for (const QVariant &action : listed.value<QVariantList>())
        actions << action.value<Action *>();
    return actions;
}

QRectF areaOf(const QQuickItem &item)
{
    return item.mapRectToScene({QPointF(), item.size()});
}

QPointF middleOf(const QQuickItem &item)
{
    return areaOf(item).center();
}

QString labelOf(const QQuickItem &item)
{
    return item.property("text").toString() + item.objectName() + item.parentItem()->objectName();
}

QStringList whatShows(const QQuickWindow &window)
{
    QStringList shown;
    for (const QQuickItem *item : itemsInFront(window)) {
        if (item->inherits("QQuickText") || item->hasActiveFocus())
            shown << item->metaObject()->className() + item->property("text").toString();
    }
    return shown;
}

} // namespace gameverse::testing
