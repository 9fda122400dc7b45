// A column that scrolls when it does not fit, and keeps the focused control in sight.
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import GameVerse

Flickable {
    id: pane

    default property alias content: column.data
    readonly property Item column: column
    property alias spacing: column.spacing
    /// Room for focus rings, which the pane would otherwise cut off.
    property int padding: Theme.gap
    /// The column is stretched to the pane's height when it needs less.
    property bool stretch
    readonly property bool overflows: contentHeight > height + 1
    readonly property Item focused: Window.activeFocusItem

    function scrollTo(y: real): void {
        contentY = Math.max(0, Math.min(y, contentHeight - height));
    }

    function reveal(item: Item): void {
        let ancestor = item;
        while (ancestor && ancestor !== column)
            ancestor = ancestor.parent;
        // What a finger has just pressed must stay under it.
        if (!ancestor || Touch.down)
            return;
        const top = item.mapToItem(contentItem, 0, 0).y - 2 * Theme.gap;
        const bottom = top + item.height + 4 * Theme.gap;
        scrollTo(Math.min(top, Math.max(contentY, bottom - height)));
    }

    implicitWidth: column.implicitWidth + 2 * padding
    implicitHeight: column.implicitHeight + 2 * padding
    contentHeight: column.height + 2 * padding
    clip: true
    interactive: overflows
    boundsBehavior: Flickable.StopAtBounds
    T.ScrollBar.vertical: ScrollBar {}
    onFocusedChanged: reveal(focused)
    onContentHeightChanged: afterLayout.restart()
    onHeightChanged: afterLayout.restart()

    resources: Timer {
        id: afterLayout
        interval: 0
        onTriggered: pane.reveal(pane.focused)
    }

    ColumnLayout {
        id: column
        x: pane.padding
        y: pane.padding
        width: pane.width - 2 * pane.padding
        height: Math.max(implicitHeight, pane.stretch ? pane.height - 2 * pane.padding : 0)
        spacing: 2 * Theme.gap
    }
}
