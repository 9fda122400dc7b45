// Any real-time game being played. The game supplies its field.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    readonly property ArcadeHost host: App.arcade
    readonly property ArcadeField field: fieldSlot.item as ArcadeField
    readonly property bool running: host.state === ArcadeHost.Running

    title: host.title
    subtitle: host.subtitle
    rules: host.rules
    showsBack: false
    handlesEscape: true
    escapeAction: qsTr("Pause")
    leadingKeys: field?.keys ?? []
    keys: KeyHint { keys: "F2"; action: qsTr("Score"); featured: true }
    onEscaped: host.pause()
    onRunningChanged: {
        resultPause.elapsed = false;
        if (running)
            fieldSlot.forceActiveFocus();
    }
    Keys.onPressed: event => {
        if (event.key === Qt.Key_F2)
            App.voice.sayOnce(Words.paragraph([host.standing, host.caption]));
    }

    tools: Button {
        text: qsTr("Pause")
        onActivated: page.host.pause()
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.bottomMargin: Theme.gap / 2
        spacing: 1.5 * Theme.gap

        ScoreBar {
            Layout.fillWidth: true
            Layout.fillHeight: false
            scores: page.host.scores
        }

        Item {
            id: room
            Layout.fillWidth: true
            Layout.fillHeight: true

            GamePart {
                id: fieldSlot

                readonly property real aspect: page.field?.aspect ?? 1

                anchors.centerIn: parent
                width: Math.floor(Math.min(room.width, room.height * aspect))
                height: Math.floor(width / aspect)
                focus: true
                gameKey: page.host.gameKey
                part: "Field"
            }

            Label {
                objectName: "banner"
                anchors.horizontalCenter: parent.horizontalCenter
                y: fieldSlot.y + fieldSlot.height / 4 - height / 2
                width: Math.min(implicitWidth, fieldSlot.width)
                padding: Theme.gap
                horizontalAlignment: Text.AlignHCenter
                text: page.host.banner
                font.pixelSize: Theme.scaled(44)
                font.weight: Font.Bold

                Card {
                    anchors.fill: parent
                    anchors.leftMargin: -2 * Theme.gap
                    anchors.rightMargin: -2 * Theme.gap
                    z: -1
                    visible: page.host.banner !== ""
                    color: Theme.background
                }
            }
        }

        Label {
            Layout.fillWidth: true
            visible: text !== ""
            horizontalAlignment: Text.AlignHCenter
            text: page.host.caption
            font.pixelSize: Theme.scaled(17)
        }
    }

    DialogSlot {
        wanted: page.host.state === ArcadeHost.Paused && !page.helpIsOpen
        design: ArcadeMenu {
            host: page.host
            over: false
            onKeyPassedOn: event => page.handleCommonKey(event)
            onHelpWanted: page.showHelp()
        }
    }

    // The last point is seen and heard, and the keys let go, before the panel opens.
    Timer {
        id: resultPause

        property bool elapsed

        interval: 900
        running: page.host.state === ArcadeHost.Over && !elapsed
        onTriggered: elapsed = true
    }

    DialogSlot {
        wanted: page.host.state === ArcadeHost.Over && resultPause.elapsed && !page.helpIsOpen
        design: ArcadeMenu {
            host: page.host
            over: true
            onKeyPassedOn: event => page.handleCommonKey(event)
        }
    }
}
