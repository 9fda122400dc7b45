// The games of a file, to replay or to play on.
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property GameFileModel model

    screen: model
    title: qsTr("Games in the file")
    subtitle: model.fileName
    Accessible.name: Words.list([title, subtitle, model.summary, model.encodingNotice])
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Choose"); featured: true; control: table.list },
        KeyHint { name: "enter"; text: qsTr("Replay"); featured: true; control: table.list }
    ]

    tools: Button {
        text: qsTr("Solve")
        Accessible.description: qsTr("Sets the games from this one on as problems, with their moves hidden.")
        onActivated: page.model.solve(table.list.currentIndex)
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: (page.compact ? 1 : 2) * Theme.gap

        Table {
            id: table
            objectName: "games"
            Layout.fillWidth: true
            Layout.fillHeight: true
            label: page.title
            rows: page.model.rows
            headers: [qsTr("Game"), qsTr("Players"), qsTr("Result"), qsTr("Moves"), qsTr("Notes")]
            shares: [0.08, 0.34, 0.13, 0.09, 0.36]
            leastWidth: Theme.scaled(860)
            list.focus: true
            list.onCurrentIndexChanged: page.model.problem = ""
            onActivated: page.model.replay(list.currentIndex)
        }

        GridLayout {
            visible: page.model.encodingNotice !== ""
            columns: page.narrow ? 1 : 2
            columnSpacing: 1.5 * Theme.gap

            Label {
                objectName: "encodingNotice"
                Layout.fillWidth: true
                text: page.model.encodingNotice
                font.pixelSize: Theme.smallSize
            }

            Stepper {
                objectName: "encoding"
                Layout.fillWidth: page.narrow
                Layout.preferredWidth: Theme.scaled(380)
                choice: page.model.encoding
                label: qsTr("Encoding")
            }
        }

        RowLayout {
            Layout.bottomMargin: Theme.gap / 2
            spacing: 1.5 * Theme.gap

            Label {
                objectName: "status"
                Layout.fillWidth: true
                text: page.model.problem || page.model.summary
                color: page.model.problem === "" ? Theme.muted : Theme.warning
                font.pixelSize: Theme.smallSize
            }

            Button {
                text: qsTr("Replay")
                primary: true
                onActivated: page.model.replay(table.list.currentIndex)
            }

            Button {
                text: qsTr("Play On")
                Accessible.description: qsTr("Sets up a match from the game's last position.")
                onActivated: page.model.playOn(table.list.currentIndex)
            }
        }
    }
}
