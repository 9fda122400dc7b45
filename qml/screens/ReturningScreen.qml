// The program has started with a seat at a network game, and is taking it again.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    readonly property NetworkModel network: App.network

    title: qsTr("Returning to your network game")
    showsBack: false
    handlesEscape: true
    escapeAction: qsTr("Stop waiting")
    onEscaped: stopping.open()

    ScrollPane {
        anchors.centerIn: parent
        width: Math.min(parent.width, Theme.scaled(620))
        height: Math.min(parent.height, implicitHeight)

        Panel {
            heading: page.network.address

            Paragraph {
                text: page.network.problem || page.network.activity || qsTr("Waiting for the referee…")
                color: page.network.problem === "" ? Theme.muted : Theme.warning
                focus: true
            }

            RowLayout {
                spacing: 1.5 * Theme.gap

                Button {
                    text: qsTr("Retry")
                    primary: true
                    onActivated: page.network.returnToSeat()
                }

                Button {
                    text: qsTr("Stop Waiting")
                    onActivated: stopping.open()
                }
            }
        }
    }

    DialogSlot {
        id: stopping
        design: StopWaitingDialog {
            onConfirmed: page.network.stopWaiting()
        }
    }
}
