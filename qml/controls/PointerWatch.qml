// Tells a pointer that has moved from one that is resting while the screen changes under it.
import QtQuick

QtObject {
    property point last
    property bool known

    function hasMovedTo(position: point): bool {
        const moved = known && Math.abs(position.x - last.x) + Math.abs(position.y - last.y) >= 1;
        last = position;
        known = true;
        return moved;
    }
}
