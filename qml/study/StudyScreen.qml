// What there is to study in one game.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property StudyModel model

    component Offer: GridLayout {
        id: offer

        required property string text
        required property string note
        property bool primary
        property bool available: true

        signal activated

        Layout.fillWidth: true
        columns: page.narrow ? 1 : 2
        columnSpacing: 2 * Theme.gap

        Button {
            Layout.preferredWidth: Theme.scaled(230)
            horizontalPadding: Theme.gap
            text: offer.text
            primary: offer.primary
            focus: offer.primary
            available: offer.available
            Accessible.description: offer.note
            onActivated: offer.activated()
        }

        Label {
            Layout.fillWidth: true
            text: offer.note
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }
    }

    screen: model
    title: qsTr("Study")
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Move"); featured: true },
        KeyHint { name: "leftRight"; text: qsTr("Change"); featured: true },
        KeyHint { name: "enter"; text: qsTr("Open"); featured: true }
    ]

    RowLayout {
        anchors.fill: parent
        spacing: 4 * Theme.gap

        ScrollPane {
            Layout.fillWidth: true
            Layout.fillHeight: true
            spacing: (page.compact ? 1 : 1.5) * Theme.gap

            StepperRow {
                id: gameRow
                label: qsTr("Game")
                labelWidth: Theme.scaled(page.narrow ? 70 : 230)
                name: "game"
                choice: page.model.game
            }

            Offer {
                text: qsTr("Puzzles")
                note: page.model.puzzlesNote
                primary: true
                onActivated: page.model.solvePuzzles()
            }

            Offer {
                text: qsTr("Today's Puzzle")
                note: page.model.dailyNote
                onActivated: page.model.solveDaily()
            }

            Offer {
                text: qsTr("My Mistakes")
                note: page.model.mistakesNote
                available: page.model.hasMistakes
                onActivated: page.model.solveMistakes()
            }

            Offer {
                visible: page.model.hasLesson
                text: qsTr("Learn")
                note: qsTr("The rules on the board, one at a time.")
                onActivated: page.model.routes.openLesson(page.model.game.key)
            }

            Offer {
                text: qsTr("Analysis Board")
                note: qsTr("Move either side, and see the best lines.")
                onActivated: page.model.analyse()
            }

            StepperRow {
                visible: choice.names.length > 1
                label: qsTr("Its variant")
                labelWidth: gameRow.labelWidth
                name: "variant"
                choice: page.model.variant
            }

            Offer {
                text: qsTr("Saved Analyses")
                note: qsTr("What you do on the analysis board is saved here.")
                onActivated: page.model.openAnalyses()
            }

            Offer {
                text: qsTr("Open Game File")
                note: qsTr("Games to review, or problems to solve.")
                onActivated: page.model.routes.openGameFile()
            }
        }

        Card {
            Layout.alignment: Qt.AlignTop
            Layout.topMargin: Theme.gap
            Layout.preferredWidth: Math.min(0.3 * page.width, 0.6 * page.height)
            Layout.preferredHeight: Layout.preferredWidth
            visible: page.width > Theme.scaled(900)

            Thumbnail {
                anchors.fill: parent
                anchors.margins: 2.5 * Theme.gap
                gameKey: page.model.game.key
            }
        }
    }
}
