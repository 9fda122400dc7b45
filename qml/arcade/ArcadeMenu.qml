// The menu of a real-time game that is paused or over.
import QtQuick
import QtQuick.Layouts
import GameVerse

GameMenu {
    id: dialog

    required property ArcadeHost host

    title: over ? host.resultHeadline : qsTr("Paused")
    spoken: over ? host.resultDetails : host.standing
    practice: host.practice
    solo: host.solo
    extraText: over ? host.continueText : solo ? qsTr("End Game") : ""
    onResumed: host.resume()

    Label {
        Layout.fillWidth: true
        text: dialog.spoken
    }

    SaveStatus {
        visible: dialog.over && !dialog.practice
        successor: dialog.firstFocus
    }

    TopTen {
        rows: dialog.host.topTen
    }
}
