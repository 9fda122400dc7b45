// The lines of the setup that only Trivia has.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

SetupChoices {
    id: choices

    required property TriviaSetup setup

    ChoiceRow {
        label: qsTr("Teams")
        choice: choices.setup.teamCount
    }

    Repeater {
        model: 6

        PlayerRow {
            required property int index

            visible: index <= choices.setup.teamCount.index
            label: qsTr("Team %L1").arg(index + 1)
            seat: choices.setup.lineup.seat(index)
        }
    }

    FormRow {
        label: pack.label

        Stepper {
            id: pack
            objectName: "pack"
            Layout.fillWidth: true
            Layout.preferredWidth: Theme.scaled(250)
            label: qsTr("Questions")
            choice: choices.setup.pack
            sideways: true
        }

        Button {
            objectName: "yourPacks"
            text: qsTr("Your Packs")
            Accessible.description: qsTr("Import questions of your own.")
            onActivated: choices.setup.openPacks()
        }
    }
}
