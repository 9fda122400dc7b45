// An offer of a draw, or a wish to take a move back. It stands beside the board, where play can go on.
import QtQuick
import QtQuick.Layouts
import GameVerse

Card {
    id: card

    required property DrawOfferModel offer
    /// Takes the focus from the buttons when they vanish.
    required property Item successor
    readonly property bool stands: offer.question !== ""

    function takeFocus(): void {
        decline.forceActiveFocus();
    }

    function answer(accepts: bool): void {
        successor.forceActiveFocus();
        offer.answer(accepts);
    }

    component Answer: Button {
        Layout.fillWidth: true
        horizontalPadding: Theme.gap
    }

    Layout.fillWidth: true
    implicitHeight: content.implicitHeight + 4 * Theme.gap
    visible: stands
    border.color: Theme.accent
    border.width: 2
    Accessible.role: Accessible.Grouping
    Accessible.name: offer.question
    onStandsChanged: {
        if (!stands && (decline.focus || accept.focus))
            successor.forceActiveFocus();
    }

    KeyHandler {
        target: card

        Action { name: "escape"; text: qsTr("Back"); onTriggered: card.successor.forceActiveFocus() }
    }

    ColumnLayout {
        id: content
        x: 2 * Theme.gap
        y: 2 * Theme.gap
        width: card.width - 2 * x
        spacing: Theme.gap

        Label {
            Layout.fillWidth: true
            text: card.offer.question
            font.weight: Font.DemiBold
        }

        Answer {
            id: decline
            text: qsTr("Play On")
            onActivated: card.answer(false)
        }

        Answer {
            id: accept
            text: card.offer.acceptance
            onActivated: card.answer(true)
        }
    }
}
