// The program has started with a seat at a network game, and is taking it again.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property OnlineScreen model
    readonly property OnlinePlay network: model.network

    screen: model
    title: qsTr("Returning to your network game")
    showsBack: false
    escapeText: qsTr("Stop waiting")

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
                    onActivated: page.model.openDialog("stopWaiting")
                }
            }
        }
    }

    ScreenDialog {
        screen: page.model
        name: "stopWaiting"
        design: StopWaitingDialog {
            onConfirmed: page.network.stopWaiting()
        }
    }
}
