// Keeps the accessible names of QML's items fit for a braille display.
#pragma once

class QObject;

namespace gameverse {

/// From now on every name and description loses the marks that set its direction, which braille
/// shows as escape codes, and braille follows the name of the item that has the focus.
void tendAccessibleNames();

/// The `Accessible` object that QML has attached to the item, if any. Its class is private to Qt.
QObject *attachedAccessibleOf(const QObject &item);

/// Whether a screen reader says the focused item's name when that changes. Qt 6.4 does not tell
/// Orca what the new name is.
bool isNewNameSpoken();

} // namespace gameverse
