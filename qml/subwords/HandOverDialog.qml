// Waits for the next player, before the letters show and the clock starts.
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property SubwordsSession game

    title: game.narrator.headline
    spoken: game.narrator.handOver
    firstFocus: start
    preferredWidth: Theme.scaled(456)
    closesOnEscape: false
    onEscaped: game.leaveForLibrary()

    buttons: [
        Button {
            id: start
            text: qsTr("Start Turn")
            primary: true
            onActivated: dialog.game.beginTurn()
        },
        Button {
            text: qsTr("Leave")
            onActivated: dialog.game.leaveForLibrary()
        }
    ]

    Label {
        Layout.fillWidth: true
        text: dialog.spoken
    }
}
