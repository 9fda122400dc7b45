// The library's cards: one Tab stop, with arrows, paging and the wheel inside.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import GameVerse

GridView {
    id: grid

    required property LibraryModel library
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

    function stepRow(step: int): void {
        const lastRow = Math.floor((count - 1) / columns);
        const row = Math.floor(currentIndex / columns) + step;
        moveTo(row < 0 || row > lastRow ? currentIndex : currentIndex + step * columns);
    }

    function turnPage(step: int): void {
        contentY = Math.max(originY, Math.min(contentY + step * rowsShown * cellHeight, originY + contentHeight - height));
        moveTo(currentIndex + step * columns * rowsShown);
    }

    model: library.games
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

    T.ScrollBar.vertical: ScrollBar {
        parent: grid.parent
        anchors.left: grid.right
        anchors.top: grid.top
        anchors.bottom: grid.bottom
    }

    delegate: GameCard {
        required property int index

        library: grid.library
        width: grid.cellWidth
        height: grid.cellHeight
        place: qsTr("%L1 of %L2").arg(index + 1).arg(grid.count)
        onPointedAt: position => grid.follow(index, position)
    }

    KeyHandler {
        target: grid

        Action { name: "leftRight"; text: qsTr("Choose"); onTriggered: step => grid.moveTo(grid.currentIndex + (grid.LayoutMirroring.enabled ? -step : step)) }
        Action { name: "upDown"; text: qsTr("Choose"); onTriggered: step => grid.stepRow(step) }
        Action { name: "page"; text: qsTr("A screenful back or on"); onTriggered: step => grid.turnPage(step) }
        Action { name: "ends"; text: qsTr("The first or last game"); onTriggered: step => grid.moveTo(step < 0 ? 0 : grid.count - 1) }
    }
}
