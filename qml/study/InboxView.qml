// Takes what is dropped on the window, and has the dialogs for whatever comes from outside.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

DropArea {
    id: view

    required property Inbox inbox

    /// Never as a move, after which the source would delete its own. It goes by the answers before the drop too.
    function answer(drag: DragEvent): void {
        if (drag.hasUrls || drag.hasText)
            drag.accept(Qt.CopyAction);
        else
            drag.accepted = false;
    }

    onEntered: drag => answer(drag)
    onPositionChanged: drag => answer(drag)
    onDropped: drop => {
        answer(drop);
        inbox.drop(drop.urls, drop.text);
    }

    component Note: Label {
        Layout.fillWidth: true
        visible: text !== ""
        color: Theme.muted
    }

    Rectangle {
        anchors.fill: parent
        visible: view.containsDrag
        color: Theme.scrim

        Card {
            anchors.centerIn: parent
            width: invitation.width + 8 * Theme.gap
            height: invitation.height + 6 * Theme.gap
            border.color: Theme.accent
            border.width: 2

            Heading {
                id: invitation
                anchors.centerIn: parent
                width: Math.min(implicitWidth, 0.7 * view.width)
                text: qsTr("Drop to open")
            }
        }
    }

    DialogSlot {
        wanted: view.inbox.stage === Inbox.Reading
        onClosed: view.inbox.dismiss(Inbox.Reading)
        design: Dialog {
            id: reading

            title: qsTr("Reading…")
            spoken: view.inbox.name
            firstFocus: cancel

            buttons: Button {
                id: cancel
                text: qsTr("Cancel")
                onActivated: reading.close()
            }

            Note { text: reading.spoken }
        }
    }

    DialogSlot {
        wanted: view.inbox.stage === Inbox.Asking
        onClosed: view.inbox.dismiss(Inbox.Asking)
        design: Dialog {
            id: asking

            title: qsTr("Leave this match?")
            spoken: qsTr("Ready to open: %1. Your match will be kept for later.").arg(view.inbox.name)
            firstFocus: stay

            buttons: [
                Button {
                    id: stay
                    text: qsTr("Keep Playing")
                    primary: true
                    onActivated: asking.close()
                },
                Button {
                    text: qsTr("Open")
                    onActivated: view.inbox.leaveMatch()
                }
            ]

            Note { text: asking.spoken }
        }
    }

    DialogSlot {
        wanted: view.inbox.stage === Inbox.Refusing
        onClosed: view.inbox.dismiss(Inbox.Refusing)
        design: Dialog {
            id: refusing

            title: qsTr("Not opened")
            spoken: view.inbox.name === "" ? view.inbox.problem : qsTr("%1: %2").arg(view.inbox.name).arg(view.inbox.problem)
            firstFocus: onwards

            buttons: Button {
                id: onwards
                text: qsTr("Close")
                primary: true
                onActivated: refusing.close()
            }

            Note { text: refusing.spoken }
        }
    }
}
