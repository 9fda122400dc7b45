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

        PingPongView {
            id: view
            objectName: "field"
            anchors.fill: parent
            focus: true
            activeFocusOnTab: true
            session: page.model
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
