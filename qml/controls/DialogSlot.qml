// Makes a dialog when it is wanted. It is discarded once it has closed.
import QtQuick
import GameVerse

Item {
    id: slot

    // A Loader would do, but in Qt 6.4 it cannot make a component that is bound to its file.
    property Component design
    property Dialog dialog
    /// For a dialog that follows a state, in place of calling open() and close().
    property bool wanted

    /// By whatever means.
    signal closed

    function open(): void {
        if (dialog)
            return;
        dialog = design.createObject(slot) as Dialog;
        dialog.open();
    }

    function close(): void {
        dialog?.close();
    }

    onWantedChanged: wanted ? open() : close()

    Connections {
        target: slot.dialog

        function onClosed(): void {
            slot.dialog.destroy();
            slot.dialog = null;
            slot.closed();
        }
    }
}
