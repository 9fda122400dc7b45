// Any real-time game for one player being played.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

ArcadePage {
    id: page

    required property SoloSession model
    readonly property ThemedLook themed: ThemedLook {
        look: view.look
    }

    component Question: Action {
        required property SoloSession session

        text: session.questions[name] ?? ""
        enabled: text !== ""
        onTriggered: step => session.ask(name, step)
    }

    game: model
    trailingActions: [
        Question { name: "read"; session: page.model },
        Question { name: "readRow"; session: page.model },
        Question { name: "ownPieces"; session: page.model },
        Question { name: "otherPieces"; session: page.model },
        Question { name: "readMore"; session: page.model },
        Question { name: "page"; session: page.model }
    ]
    aspect: view.aspect
    endWarning: qsTr("It cannot be continued later. Your score so far will count.")
    onChosen: index => model.choose(index)
    onButtonsChanged: buttons => {
        model.click((buttons & Qt.LeftButton) !== 0);
        model.rightClick((buttons & Qt.RightButton) !== 0);
    }

    pauseMenu: ArcadeMenu {
        game: page.model
        over: false
        againText: qsTr("Restart Game")
        extraText: qsTr("End Game")
        screenActions: page.helpActions
        onExtraChosen: page.model.askToEnd()
    }

    resultMenu: ArcadeMenu {
        game: page.model
        over: true
        againText: qsTr("Play Again")
        extraText: page.model.retryText
        screenActions: page.helpActions
        onExtraChosen: page.model.retryLevel()

        TopTen {
            rows: page.model.topTen
        }
    }

    panel: SoloPanel {
        anchors.fill: parent
        session: page.model
    }

    field: [
        SoloView {
            id: view
            objectName: "field"
            anchors.fill: parent
            focus: true
            activeFocusOnTab: true
            session: page.model
            Accessible.role: Accessible.Canvas
            Accessible.name: qsTr("Field")
        },
        FocusRing {
            visible: view.activeFocus
        }
    ]
}
