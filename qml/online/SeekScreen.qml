// The games and the clock for quick pairing.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property SeekModel model

    screen: model
    title: qsTr("Quick pairing")
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Move"); featured: true },
        KeyHint { name: "leftRight"; text: qsTr("Change"); featured: true },
        Action { name: "enter"; text: start.text; featured: true; onTriggered: page.model.seek() }
    ]
    Component.onCompleted: controlCalled("game0", page).focus = true

    ScrollPane {
        anchors.fill: parent
        anchors.leftMargin: -padding
        anchors.rightMargin: -padding

        ColumnLayout {
            Layout.maximumWidth: Theme.scaled(760)
            spacing: (page.compact ? 1 : 1.5) * Theme.gap

            Repeater {
                model: page.model.gameCount

                StepperRow {
                    required property int index

                    name: "game" + index
                    label: qsTr("Game %L1").arg(index + 1)
                    choice: page.model.game(index)
                }
            }

            ChoiceRow {
                label: qsTr("Time")
                choice: page.model.clock
            }

            FormRow {
                label: ""

                Button {
                    id: start
                    text: qsTr("Find an Opponent")
                    primary: true
                    Accessible.description: about.text
                    onActivated: page.model.seek()
                }

                NetworkStatus {
                    network: page.model.network
                }
            }

            Label {
                id: about
                Layout.fillWidth: true
                Layout.topMargin: Theme.gap
                text: qsTr("You get the player with the nearest rating who seeks one of these games with the same clock. The game is rated.")
                color: Theme.muted
                lineHeight: 1.15
            }
        }
    }
}
