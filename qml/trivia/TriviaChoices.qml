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

        FormRow {
            id: row

            required property int index
            readonly property TeamSetup team: choices.setup.team(index)

            visible: index <= choices.setup.teamCount.index
            label: index === 0 ? qsTr("Your team") : qsTr("Team %L1").arg(index + 1)

            NameField {
                objectName: `teamName${row.index + 1}`
                Layout.fillWidth: true
                Layout.preferredWidth: Theme.scaled(180)
                label: row.label
                name: row.team.name
                onRenamed: name => row.team.name = name
            }

            Stepper {
                objectName: row.team.player.objectName
                Layout.fillWidth: true
                Layout.preferredWidth: Theme.scaled(250)
                visible: row.index > 0
                label: qsTr("Team %L1 is played by").arg(row.index + 1)
                choice: row.team.player
                sideways: true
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
