// The lines of the setup that only a game for one player has.
import QtQuick
import QtQuick.Layouts
import GameVerse

SetupChoices {
    id: choices

    required property SoloSetup setup

    offersAny: setup.hasLesson || setup.difficulty.names.length > 1 || setup.firstLevel.names.length > 1

    ChoiceRow {
        label: qsTr("Difficulty")
        choice: choices.setup.difficulty
        note: choices.setup.difficultyNote
    }

    FormRow {
        visible: choices.setup.difficultyNote !== ""
        label: ""

        Label {
            Layout.fillWidth: true
            text: choices.setup.difficultyNote
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }
    }

    FormRow {
        visible: choices.setup.firstLevel.names.length > 1
        label: firstLevel.label

        Stepper {
            id: firstLevel
            Layout.fillWidth: true
            label: choices.setup.unlocksLevels ? qsTr("Start at") : qsTr("Practise from")
            choice: choices.setup.firstLevel
        }
    }

    FormRow {
        visible: choices.setup.hasLesson
        label: qsTr("By ear")

        Button {
            text: qsTr("Lesson")
            Accessible.description: qsTr("A short lesson in playing by ear.")
            onActivated: choices.setup.startLesson()
        }
    }
}
