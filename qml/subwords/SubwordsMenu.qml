// The menu of a Subwords match that is paused or over.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

GameMenu {
    id: dialog

    required property SubwordsSession game
    readonly property SubwordsNarrator narrator: game.narrator

    session: game
    title: over ? narrator.headline : qsTr("Paused")
    spoken: Words.paragraph([narrator.standing, over ? game.recorder.ratingNews : "", Words.paragraph(narrator.missed)])
    extraText: over || !game.canResign ? "" : qsTr("Resign")
    onExtraChosen: game.askToResign()

    Label {
        Layout.fillWidth: true
        text: dialog.narrator.standing
    }

    Repeater {
        model: Array.from(dialog.narrator.missed).concat(Array.from(dialog.narrator.found))

        Paragraph {
            required property int index
            required property string modelData

            text: modelData
            color: index < dialog.narrator.missed.length ? Theme.text : Theme.muted
            font.pixelSize: Theme.smallSize
        }
    }

    SaveStatus {
        visible: dialog.over
        recorder: dialog.game.recorder
        successor: dialog.firstFocus
    }
}
