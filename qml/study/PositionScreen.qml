// Sets up a position piece by piece, or from a FEN.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property PositionEditor model

    function stepPiece(step: int): void {
        model.piece.step(step);
        Voice.say(model.piece.name);
    }

    screen: model
    title: model.title
    subtitle: qsTr("Set up a position")
    actions: [
        KeyHint { name: "arrows"; text: qsTr("Move the cursor") },
        KeyHint { name: "enter"; text: qsTr("Put or remove"); featured: true; control: board },
        Action { name: "page"; text: qsTr("Another piece"); featured: true; onTriggered: step => page.stepPiece(step) }
    ]

    tools: Button {
        text: qsTr("Analyse")
        primary: true
        onActivated: page.model.finish()
    }

    RowLayout {
        anchors.fill: parent
        spacing: 2 * Theme.gap

        Board {
            id: board
            objectName: "board"
            Layout.fillWidth: true
            Layout.fillHeight: true
            focus: true
            input: page.model.input
        }

        ScrollPane {
            Layout.preferredWidth: Math.min(0.5 * page.width, Theme.scaled(340))
            Layout.fillHeight: true
            spacing: Theme.gap

            Notice {
                text: page.model.problem
            }

            Caption {
                text: piece.label
            }

            Stepper {
                id: piece
                objectName: "piece"
                Layout.fillWidth: true
                label: qsTr("Piece to put")
                choice: page.model.piece
                sideways: true
            }

            Caption {
                text: mover.label
            }

            Stepper {
                id: mover
                objectName: "mover"
                Layout.fillWidth: true
                Layout.bottomMargin: Theme.gap
                label: qsTr("To move")
                choice: page.model.mover
                sideways: true
            }

            Button {
                Layout.fillWidth: true
                text: qsTr("Empty the Board")
                onActivated: page.model.clear()
            }

            Button {
                Layout.fillWidth: true
                text: qsTr("Type a FEN")
                onActivated: page.model.openDialog("fen")
            }
        }
    }

    ScreenDialog {
        screen: page.model
        name: "fen"
        design: PromptDialog {
            id: dialog
            title: qsTr("Set up a position")
            spoken: qsTr("Change this position's FEN, or paste another. It opens on a new board.")
            label: "FEN"
            submitText: qsTr("Open")
            text: page.model.fen
            onSubmitted: text => {
                const problem = page.model.finishWith(text);
                if (problem !== "")
                    dialog.refuse(problem);
            }
        }
    }
}
