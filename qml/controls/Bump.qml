// Makes the label that it is in swell for a moment when its text changes, as a score does.
import QtQuick
import GameVerse

Item {
    id: bump

    readonly property string text: (parent as Text)?.text ?? ""
    property bool hasBegun

    onTextChanged: {
        if (hasBegun && !Theme.reducedMotion)
            swelling.restart();
    }
    Component.onCompleted: hasBegun = true

    NumberAnimation {
        id: swelling
        target: bump.parent
        property: "scale"
        from: 1.18
        to: 1
        duration: Theme.calm
    }
}
