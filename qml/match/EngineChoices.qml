// The setup's line for the command of an installed engine.
import QtQuick
import QtQuick.Layouts
import GameVerse

SetupChoices {
    id: choices

    required property BoardSetup setup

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
}
