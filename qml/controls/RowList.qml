// A list with one Tab stop, in which the arrows, the page keys, Home and End move the focus.
import QtQuick
import QtQuick.Templates as T
import GameVerse

ListView {
    id: list

    required property string label
    /// Off where the page keys belong to the screen.
    property bool pagesItself: true
    /// The current row, if a finger chose it.
    property int tappedRow: -1
    readonly property real rowWidth: width - 1.5 * Theme.gap

    /// A row has been clicked.
    signal pointedAt

    function moveTo(index: int): void {
        const target = Math.max(0, Math.min(index, count - 1));
        if (target === currentIndex)
            Sounds.edge();
        currentIndex = target;
        // After a long jump over rows of unequal height, the view's own guess can fall short.
        positionViewAtIndex(target, ListView.Contain);
    }

    function turnPage(pages: int): void {
        const rows = pages * Math.max(1, Math.floor(count * height / contentHeight));
        const top = Math.max(0, indexAt(rowWidth / 2, contentY + 1));
        positionViewAtIndex(Math.max(0, Math.min(top + rows, count - 1)), ListView.Beginning);
        moveTo(currentIndex + rows);
    }

    function pointAt(index: int): void {
        currentIndex = index;
        tappedRow = Touch.byFinger ? index : -1;
        forceActiveFocus();
        pointedAt();
    }

    // Rows leave room for the scroll bar, on whichever side it is.
    leftMargin: LayoutMirroring.enabled ? width - rowWidth : 0
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    keyNavigationEnabled: false
    highlightMoveDuration: 0
    highlightResizeDuration: 0
    // Qt 6.4 trips over rows that are still being made in the background when they are removed.
    cacheBuffer: 0
    activeFocusOnTab: count > 0 || activeFocus
    Accessible.role: Accessible.List
    Accessible.name: label
    T.ScrollBar.vertical: ScrollBar {
        leftPadding: mirrored ? 0 : 6
        rightPadding: mirrored ? 6 : 0
    }
    onCurrentIndexChanged: tappedRow = -1
    onCountChanged: {
        tappedRow = -1;
        currentIndex = Math.max(0, Math.min(currentIndex, count - 1));
    }

    FocusRing {
        parent: list
        reach: 0
        visible: list.activeFocus && list.count === 0
    }

    KeyHandler {
        target: list

        Action { name: "upDown"; text: qsTr("Choose"); enabled: list.count > 0; onTriggered: step => list.moveTo(list.currentIndex + step) }
        Action { name: "page"; text: qsTr("A screenful back or on"); enabled: list.count > 0 && list.pagesItself; onTriggered: step => list.turnPage(step) }
        Action { name: "ends"; text: qsTr("The first or last row"); enabled: list.count > 0; onTriggered: step => list.moveTo(step < 0 ? 0 : list.count - 1) }
    }
}
