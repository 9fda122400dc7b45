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

        ColumnLayout {
            id: team

            required property int index
            readonly property SeatChoice seat: choices.setup.lineup.seat(index)

            visible: index <= choices.setup.teamCount.index
            spacing: choices.spacing

            PlayerRow {
                label: qsTr("Team %L1").arg(team.index + 1)
                seat: team.seat
            }

            ChoiceRow {
                label: qsTr("Difficulty for team %L1").arg(team.index + 1)
                choice: choices.setup.difficulty(team.index)
                applies: !team.seat.computer
            }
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
