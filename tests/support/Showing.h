// What a window is showing, and where.
#pragma once

#include "shell/input/Action.h"

#include <QQuickItem>
#include <QQuickWindow>

namespace gameverse::testing {

/// The visible and enabled items of the dialog in front, or else of the screen.
QList<QQuickItem *> itemsInFront(const QQuickWindow &window);
/// Their texts and the focus, for telling whether anything has happened.
QStringList whatShows(const QQuickWindow &window);
/// The views and panes around an item, the outermost first.
QList<const QQuickItem *> scrollersOf(const QQuickItem &item);
/// What the page's help lists.
QList<Action *> helpOf(QQuickItem &page);

/// In the window's coordinates.
QRectF areaOf(const QQuickItem &item);
QPointF middleOf(const QQuickItem &item);
/// For a test's message.
QString labelOf(const QQuickItem &item);

} // namespace gameverse::testing
