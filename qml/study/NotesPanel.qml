// What a file says of the replay's current move, and the lines that part there.
import QtQuick
import QtQuick.Layouts
import GameVerse

Card {
    id: panel

    required property ReplayModel replay

    /// A control that had the focus is gone.
    signal done

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: Theme.gap

        ScrollPane {
            id: pane
            Layout.fillWidth: true
            Layout.fillHeight: true
            padding: 1.5 * Theme.gap

            Paragraph {
                id: comment
                objectName: "notes"
                text: panel.replay.notes || qsTr("No comment here.")
                color: panel.replay.notes === "" ? Theme.muted : Theme.text
                onTextChanged: pane.scrollTo(0)

                KeyHandler {
                    target: comment

                    Action { name: "upDown"; text: qsTr("Read"); enabled: pane.overflows; onTriggered: step => pane.scrollTo(pane.contentY + step * pane.height / 3) }
                }
            }
        }

        Caption {
            Layout.leftMargin: Theme.gap
            visible: lines.visible
            text: lines.label
        }

        Stepper {
            id: lines
            objectName: "lines"
            Layout.fillWidth: true
            Layout.margins: Theme.ringReach
            visible: choice.names.length > 0
            choice: panel.replay.branches
            label: qsTr("Other lines")
            onVisibleChanged: {
                if (!visible && activeFocus)
                    panel.done();
            }
        }

        Button {
            objectName: "leaveVariation"
            Layout.fillWidth: true
            Layout.margins: Theme.ringReach
            text: qsTr("Leave Variation")
            available: panel.replay.inVariation
            onActivated: panel.replay.leaveVariation()
        }
    }
}
