// A focus scope in which the arrow keys that no control wants walk the Tab order.
import QtQuick

FocusScope {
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

    Keys.onUpPressed: stepFocus(false)
    Keys.onDownPressed: stepFocus(true)
    Keys.onLeftPressed: stepSideways(false)
    Keys.onRightPressed: stepSideways(true)
}
