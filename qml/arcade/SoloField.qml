// The field of any game for one player.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

ArcadeField {
    id: field

    readonly property ThemedLook themed: ThemedLook {
        look: view.look
    }
    readonly property Component hint: KeyHint {
        featured: true
    }

    aspect: view.aspect
    Component.onCompleted: keys = Array.from(App.arcade.soloKeys()).map(words => hint.createObject(field, words))

    SoloView {
        id: view
        objectName: "field"
        anchors.fill: parent
        focus: true
        activeFocusOnTab: true
        host: App.arcade
        Accessible.role: Accessible.Canvas
        Accessible.name: qsTr("Field")
    }

    FocusRing {
        visible: view.activeFocus
    }
}
