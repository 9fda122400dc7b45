// The games of a file, to replay or to play on.
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    readonly property GameFileModel file: App.gameFile
    property string problem

    title: qsTr("Games in the file")
    subtitle: file.name
    Accessible.name: Words.list([title, subtitle, file.summary])
    keys: [
        KeyHint { keys: qsTr("Up, Down"); action: qsTr("Choose"); featured: true },
        KeyHint { keys: qsTr("Enter"); action: qsTr("Replay"); featured: true }
    ]

    ColumnLayout {
        anchors.fill: parent
        spacing: (page.compact ? 1 : 2) * Theme.gap

        Table {
            id: table
            objectName: "games"
            Layout.fillWidth: true
            Layout.fillHeight: true
            label: page.title
            rows: page.file.rows
            headers: [qsTr("Game"), qsTr("Players"), qsTr("Result"), qsTr("Moves"), qsTr("Notes")]
            shares: [0.08, 0.34, 0.13, 0.09, 0.36]
            leastWidth: Theme.scaled(860)
            list.focus: true
            list.onCurrentIndexChanged: page.problem = ""
            onActivated: page.file.replay(list.currentIndex)
        }

        RowLayout {
            Layout.bottomMargin: Theme.gap / 2
            spacing: 1.5 * Theme.gap

            Label {
                objectName: "status"
                Layout.fillWidth: true
                text: page.problem || page.file.summary
                color: page.problem === "" ? Theme.muted : Theme.warning
                font.pixelSize: Theme.smallSize
            }

            Button {
                text: qsTr("Replay")
                primary: true
                onActivated: page.file.replay(table.list.currentIndex)
            }

            Button {
                text: qsTr("Play On")
                Accessible.description: qsTr("Sets up a match from the game's last position.")
                onActivated: page.file.playOn(table.list.currentIndex)
            }
        }
    }

    Connections {
        target: page.file

        function onRefused(reason: string): void {
            page.problem = reason;
            App.sound.error();
            App.voice.say(reason);
        }
    }
}
