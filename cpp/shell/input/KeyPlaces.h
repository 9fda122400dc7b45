// Where keys are. A place is named by the key that a US QWERTY keyboard has there.
#pragma once

#include <QString>

#include <optional>

class QKeyEvent;

namespace gameverse {

/// None for a key outside the block of letters, digits and signs.
std::optional<Qt::Key> placeOf(const QKeyEvent &event);

/// Asks the system for the layout that is in use, for printedAt().
void readLayout();
QString printedAt(Qt::Key place);

/// Its own key or, in a layout that has no Latin letters, the one at its place.
Qt::Key latinKeyOf(const QKeyEvent &event);
/// What its key types in a Latin layout, where that is not what it has typed.
QString latinTextOf(const QKeyEvent &event);

} // namespace gameverse
