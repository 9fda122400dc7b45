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
    readonly property list<Action> questions: [
        Question { key: "read"; session: page.model },
        Question { key: "readRow"; session: page.model },
        Question { key: "goal"; session: page.model },
        Question { key: "otherPieces"; session: page.model },
        Question { key: "readMore"; session: page.model },
        Question { key: "page"; session: page.model }
    ]

    component Question: Action {
        required property SoloSession session
        required property string key

        name: key
        text: session.questions[key] ?? ""
        enabled: key in session.questions
        onTriggered: step => session.ask(key, step)
    }

    game: model
    trailingActions: questions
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
