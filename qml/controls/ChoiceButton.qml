// One of a dialog's answers. Two of them fill a row of a dialog of the usual width.
import QtQuick
import GameVerse

Button {
    /// The dialog that it closes, if any.
    property Dialog closes

    width: (parent as ButtonFlow)?.stacks ? parent.width : Math.min(Math.max(implicitWidth, Theme.scaled(190)), Theme.scaled(392))
    horizontalPadding: 2 * Theme.gap
    onActivated: closes?.close()
}
