// Ping Pong's field and keys.
import QtQuick
import GameVerse

ArcadeField {
    aspect: view.aspect
    keys: [
        KeyHint { keys: App.arcade.withKeyNames(qsTr("{W}, {S}")); action: App.arcade.twoPeople ? qsTr("Left paddle") : qsTr("Move"); featured: true },
        KeyHint { keys: qsTr("Up, Down"); action: App.arcade.twoPeople ? qsTr("Right paddle") : qsTr("Move"); featured: true },
        KeyHint { keys: qsTr("Mouse"); action: App.arcade.twoPeople ? qsTr("Left paddle") : qsTr("Move"); featured: true }
    ]

    PingPongCourt {
        id: court
        anchors.fill: parent

        PingPongView {
            id: view
            objectName: "field"
            anchors.fill: parent
            focus: true
            activeFocusOnTab: true
            host: App.arcade
            lineColor: court.line
            ballColor: Theme.text
            leftColor: Theme.firstSide
            rightColor: Theme.secondSide
            showsTrail: !Theme.reducedMotion
            Accessible.role: Accessible.Canvas
            Accessible.name: qsTr("Court")
        }

        FocusRing {
            visible: view.activeFocus
        }
    }
}
