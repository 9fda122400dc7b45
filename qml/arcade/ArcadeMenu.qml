// The menu of a real-time game that is paused or over.
import QtQuick
import QtQuick.Layouts
import GameVerse

GameMenu {
    id: dialog

    required property ArcadeSession game
    /// For a game that is no practice.
    property string againText: over ? qsTr("Rematch") : qsTr("Restart Match")

    session: game
    title: over ? game.resultHeadline : qsTr("Paused")
    spoken: over ? Words.paragraph([game.resultDetails, game.recorder.ratingNews]) : game.standing
    restartText: game.practice ? qsTr("Practise Again") : againText

    Label {
        Layout.fillWidth: true
        text: dialog.over ? dialog.game.resultDetails : dialog.game.standing
    }

    SaveStatus {
        visible: dialog.over && !dialog.game.practice
        recorder: dialog.game.recorder
        successor: dialog.firstFocus
    }
}
