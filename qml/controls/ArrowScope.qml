// A focus scope in which the arrow keys that no control wants walk the Tab order.
import QtQuick
import GameVerse

FocusScope {
    id: scope

    /// For a game that would pause if the focus left its field.
    property bool holdsFocus

    function stepFocus(forward: bool): void {
        const focused = Window.activeFocusItem;
        const next = focused ? focused.nextItemInFocusChain(forward) : null;
        if (next)
            next.forceActiveFocus(forward ? Qt.TabFocusReason : Qt.BacktabFocusReason);
    }

    function stepSideways(rightwards: bool): void {
        // In a field, a caret that has reached the end stays there.
        if (!(Window.activeFocusItem instanceof TextInput))
            stepFocus(rightwards !== LayoutMirroring.enabled);
    }

    KeyHandler {
        target: scope

        Action { name: "upDown"; text: qsTr("Previous or next control"); enabled: !scope.holdsFocus; onTriggered: step => scope.stepFocus(step > 0) }
        Action { name: "leftRight"; text: qsTr("Previous or next control"); enabled: !scope.holdsFocus; onTriggered: step => scope.stepSideways(step > 0) }
    }
}
