// A focus scope in which the arrow keys that no control wants walk the Tab order.
import QtQuick
import GameVerse

FocusScope {
    id: scope

    /// For a game that would pause if the focus left its field.
    property bool holdsFocus
    /// Left and Right go to the control that lies that way.
    property bool stepsByPlace

    function stepFocus(forward: bool): void {
        const focused = Window.activeFocusItem;
        const next = focused ? focused.nextItemInFocusChain(forward) : null;
        if (next)
            next.forceActiveFocus(forward ? Qt.TabFocusReason : Qt.BacktabFocusReason);
    }

    function stepByPlace(rightwards: bool): void {
        const areaOf = item => item.mapToItem(scope, 0, 0, item.width, item.height);
        const focused = Window.activeFocusItem;
        const from = areaOf(focused);
        const others = new Set();
        for (let item = focused.nextItemInFocusChain(); !others.has(item); item = item.nextItemInFocusChain())
            others.add(item);
        const distanceTo = item => {
            const to = areaOf(item);
            const along = rightwards ? to.left - from.right : from.left - to.right;
            return along < 0 ? Infinity : along + 3 * Math.max(0, to.top - from.bottom, from.top - to.bottom);
        };
        const nearest = Array.from(others).reduce((best, item) => distanceTo(item) < distanceTo(best) ? item : best, focused);
        nearest === focused ? Sounds.edge() : nearest.forceActiveFocus(Qt.TabFocusReason);
    }

    function stepSideways(rightwards: bool): void {
        if (stepsByPlace)
            stepByPlace(rightwards);
        // In a field, a caret that has reached the end stays there.
        else if (!(Window.activeFocusItem instanceof TextInput))
            stepFocus(rightwards !== LayoutMirroring.enabled);
    }

    KeyHandler {
        target: scope

        Action { name: "upDown"; text: qsTr("Previous or next control"); enabled: !scope.holdsFocus; onTriggered: step => scope.stepFocus(step > 0) }
        Action { name: "leftRight"; text: qsTr("Previous or next control"); enabled: !scope.holdsFocus; onTriggered: step => scope.stepSideways(step > 0) }
    }
}
