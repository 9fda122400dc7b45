// Asks the other person at this computer whether they accept a draw.
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property DrawOfferModel offer

    title: qsTr("A draw?")
    spoken: offer.question
    firstFocus: decline
    preferredWidth: Theme.scaled(456)
    closesOnEscape: false
    onEscaped: offer.answer(false)

    buttons: [
        ChoiceButton {
            id: decline
            text: qsTr("Play On")
            primary: true
            onActivated: dialog.offer.answer(false)
        },
        ChoiceButton {
            text: qsTr("Accept the Draw")
            onActivated: dialog.offer.answer(true)
        }
    ]

    Label {
        Layout.fillWidth: true
        text: dialog.spoken
        color: Theme.muted
    }
}
