// The library's cards: one Tab stop, with arrows, paging and the wheel inside.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import GameVerse

GridView {
    id: grid

    /// While this is set, the pointer highlights a card without taking the focus.
    property bool pointerOnlyHighlights
    readonly property PointerWatch pointer: PointerWatch {}
    readonly property int columns: Math.max(1, Math.floor(width / Theme.scaled(380)))
    readonly property int rows: Math.max(1, Math.floor(height / Theme.scaled(136)))
    readonly property int rowsShown: Math.max(Math.min(rows, 3), Math.floor(height / Theme.scaled(176)))

    function moveTo(index: int): void {
        currentIndex = Math.max(0, Math.min(index, count - 1));
        positionViewAtIndex(currentIndex, GridView.Contain);
    }

    function follow(index: int, position: point): void {
        if (pointer.hasMovedTo(position) && !pointerOnlyHighlights) {
            currentIndex = index;
            forceActiveFocus();
        }
    }

    /// Where a key takes the focus, or -1 for a key that is not the grid's.
    function targetOf(key: int): int {
        const onwards = LayoutMirroring.enabled ? -1 : 1;
        const inLastRow = Math.floor(currentIndex / columns) === Math.floor((count - 1) / columns);
        switch (key) {
        case Qt.Key_Left:
            return Math.max(0, currentIndex - onwards);
        case Qt.Key_Right:
            return Math.max(0, currentIndex + onwards);
        case Qt.Key_Up:
            return currentIndex < columns ? currentIndex : currentIndex - columns;
        case Qt.Key_Down:
            return inLastRow ? currentIndex : currentIndex + columns;
        case Qt.Key_PageUp:
            return Math.max(0, currentIndex - columns * rowsShown);
        case Qt.Key_PageDown:
            return currentIndex + columns * rowsShown;
        case Qt.Key_Home:
            return 0;
        case Qt.Key_End:
            return count - 1;
        }
        return -1;
    }

    model: App.library.games
    cellWidth: Math.floor(width / columns)
    cellHeight: Math.max(Theme.scaled(128), Math.min(Math.floor(height / rowsShown), Theme.scaled(200)))
    clip: true
    // Qt 6.4 trips over cards that are still being made in the background when a search removes them.
    cacheBuffer: 0
    boundsBehavior: Flickable.StopAtBounds
    keyNavigationEnabled: false
    highlightFollowsCurrentItem: false
    activeFocusOnTab: count > 0 || activeFocus
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Games")
    Keys.onPressed: event => {
        const target = targetOf(event.key);
        event.accepted = target >= 0;
        if (event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown) {
            const shift = (event.key === Qt.Key_PageUp ? -1 : 1) * rowsShown * cellHeight;
            contentY = Math.max(originY, Math.min(contentY + shift, originY + contentHeight - height));
        }
        if (event.accepted)
            moveTo(target);
    }

    T.ScrollBar.vertical: ScrollBar {
        parent: grid.parent
        anchors.left: grid.right
        anchors.top: grid.top
        anchors.bottom: grid.bottom
    }

    delegate: GameCard {
        required property int index

        width: grid.cellWidth
        height: grid.cellHeight
        place: qsTr("%L1 of %L2").arg(index + 1).arg(grid.count)
        onPointedAt: position => grid.follow(index, position)
    }
}
