// Ping Pong being played.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

ArcadePage {
    id: page

    required property ArcadeSession model

    component Menu: ArcadeMenu {
        game: page.model
        screenActions: page.helpActions
    }

    game: model
    aspect: view.aspect
    endWarning: qsTr("It cannot be continued later, and will not be recorded.")
    touchAdvice: qsTr("Slide a finger up and down on your side of the screen.")
    pauseMenu: Menu { over: false }
    resultMenu: Menu { over: true }

    TouchPaddles {
        parent: page
        anchors.fill: parent
        z: -1
        session: page.model
        court: view
    }

    field: PingPongCourt {
        id: court
        anchors.fill: parent

        Label {
            objectName: "rally"
            anchors.bottom: parent.bottom
            anchors.left: parent.horizontalCenter
            anchors.margins: 3 * Theme.gap
            text: Words.list(page.model.notes)
            color: court.ball
            font.pixelSize: Theme.leadSize
            font.weight: Font.DemiBold
        }

        PingPongView {
            id: view
            objectName: "field"
            anchors.fill: parent
            focus: true
            activeFocusOnTab: true
            session: page.model
            ballColor: court.ball
            leftColor: court.leftRubber
            rightColor: court.rightRubber
            showsEffects: !Theme.reducedMotion
            Accessible.role: Accessible.Canvas
            Accessible.name: qsTr("Court")
        }

        FocusRing {
            visible: view.activeFocus
        }
    }
}
