// Keeps the accessible names of QML's items fit for a braille display.
#pragma once

class QAccessibleInterface;

namespace gameverse {

/// From now on every name and description loses the marks that set its direction, which braille
/// shows as escape codes, and braille follows the name of the item that has the focus.
void tendAccessibleNames();

/// Has Orca 43 read the item again for braille, without speaking.
void refreshBraille(QAccessibleInterface *focused);

/// Before Qt 6.5, Orca is not told what an item's new name is, and says nothing of it.
bool isNewNameSpoken();

} // namespace gameverse
