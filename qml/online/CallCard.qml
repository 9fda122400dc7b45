// A challenge or a tournament's game that waits for the player. It takes the focus only when asked.
import QtQuick
import QtQuick.Layouts
import GameVerse

Card {
    id: card

    required property Calls calls
    /// Takes the focus from the buttons when they vanish.
    required property Item successor
    readonly property bool stands: calls.text !== ""
    readonly property string actionText: calls.challenge ? qsTr("Answer the challenge") : qsTr("Play your tournament game")

    function goTo(): void {
        calls.challenge ? accept.forceActiveFocus() : calls.accept();
    }

    Layout.fillWidth: true
    implicitHeight: content.implicitHeight + 3 * Theme.gap
    visible: stands
    border.color: Theme.accent
    border.width: 2
    Accessible.role: Accessible.Grouping
    Accessible.name: calls.challenge ? calls.text : actionText
    onStandsChanged: {
        if (!stands && (accept.focus || decline.focus))
            successor.forceActiveFocus();
    }

    RowLayout {
        id: content
        x: 2 * Theme.gap
        y: 1.5 * Theme.gap
        width: card.width - 2 * x
        spacing: 1.5 * Theme.gap

        Label {
            Layout.fillWidth: true
            text: card.calls.text
            font.weight: Font.DemiBold
        }

        Button {
            id: accept
            text: card.calls.challenge ? qsTr("Accept") : qsTr("Play")
            primary: true
            onActivated: card.calls.accept()
        }

        Button {
            id: decline
            visible: card.calls.challenge
            text: qsTr("Decline")
            onActivated: {
                card.successor.forceActiveFocus();
                card.calls.decline();
            }
        }
    }
}
