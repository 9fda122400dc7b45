// The setup's lines for an installed engine: its command, and its strength or its time.
import QtQuick
import QtQuick.Layouts
import GameVerse

SetupChoices {
    id: choices

    required property BoardSetup setup
    readonly property EngineSetup engine: setup.engine

    offersAny: setup.againstEngine

    FormRow {
        label: command.label

        TextField {
            id: command
            objectName: "engineCommand"
            Layout.fillWidth: true
            label: qsTr("Command")
            placeholderText: qsTr("A program and its options")
            text: choices.setup.engineCommand
            onTextEdited: choices.setup.engineCommand = text
        }
    }

    FormRow {
        visible: choices.engine.hasOptions
        label: strength.label

        Stepper {
            id: strength
            objectName: "engineStrength"
            Layout.fillWidth: true
            visible: choice.names.length > 1
            label: qsTr("Strength")
            choice: choices.engine.strength
            sideways: true
        }

        Label {
            id: note
            Layout.fillWidth: true
            Layout.preferredWidth: Theme.scaled(250)
            visible: !strength.visible
            text: {
                switch (choices.engine.state) {
                case EngineSetup.Known:
                    return qsTr("This engine has no setting for its strength. Options can limit its nodes.");
                case EngineSetup.Failed:
                    return qsTr("The engine failed. Options says why.");
                case EngineSetup.Asking:
                    return qsTr("Asking the engine for its options…");
                }
                return qsTr("Options runs the engine, to ask for its strengths.");
            }
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }

        Button {
            objectName: "engineOptions"
            text: qsTr("Options")
            available: choices.setup.engineCommand.trim() !== ""
            Accessible.description: note.visible ? note.text : ""
            onActivated: choices.engine.openOptions()
        }
    }

    FormRow {
        visible: !choices.engine.hasOptions
        label: qsTr("Time a move")

        Stepper {
            objectName: "engineTime"
            Layout.fillWidth: true
            Layout.preferredWidth: Theme.scaled(250)
            label: qsTr("Time a move, if there is no clock")
            choice: choices.engine.moveTime
            sideways: true
        }

        Label {
            Layout.fillWidth: true
            Layout.preferredWidth: Theme.scaled(180)
            text: qsTr("If there is no clock")
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }
    }
}
