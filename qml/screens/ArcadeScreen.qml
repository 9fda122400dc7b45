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
    /// What the player has asked for, while they are asked whether to end the game for it.
    property var afterEnding

    function endFor(action: var): void {
        afterEnding = action;
        host.atStake ? ending.open() : action();
    }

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

    // The mouse steers from anywhere, as it is soon off the field in a hurry.
    MouseArea {
        readonly property PointerWatch watch: PointerWatch {}
        readonly property bool takesDoubleClicks: true
        property bool hasMoved

        parent: page
        anchors.fill: parent
        z: -1
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        hoverEnabled: true
        onPositionChanged: mouse => {
            hasMoved = hasMoved || watch.hasMovedTo(Qt.point(mouse.x, mouse.y));
            const place = mapToItem(fieldSlot, mouse.x, mouse.y);
            if (hasMoved)
                page.host.point(place.x / fieldSlot.width, place.y / fieldSlot.height);
        }
        onPressedButtonsChanged: {
            page.host.click((pressedButtons & Qt.LeftButton) !== 0);
            page.host.rightClick((pressedButtons & Qt.RightButton) !== 0);
        }
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.bottomMargin: Theme.gap / 2
        spacing: 1.5 * Theme.gap

        ScoreBar {
            Layout.fillWidth: true
            Layout.fillHeight: false
            visible: !page.host.solo
            scores: page.host.scores
        }

        Item {
            id: room

            readonly property int spareWidth: width - height * fieldSlot.aspect
            readonly property int panelRoom: page.host.solo ? Math.max(Theme.scaled(170), Math.min(spareWidth, Theme.scaled(260))) : 0

            Layout.fillWidth: true
            Layout.fillHeight: true

            SoloPanel {
                anchors.right: fieldSlot.left
                anchors.rightMargin: 2 * Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                width: room.panelRoom - anchors.rightMargin
                height: page.narrow ? room.height : fieldSlot.height
                visible: page.host.solo
                host: page.host
            }

            GamePart {
                id: fieldSlot

                readonly property real aspect: page.field?.aspect ?? 1

                x: Math.floor((room.width + (LayoutMirroring.enabled ? -1 : 1) * room.panelRoom - width) / 2)
                y: Math.floor((room.height - height) / 2)
                width: Math.floor(Math.min(room.width - room.panelRoom, room.height * aspect))
                height: Math.floor(width / aspect)
                focus: true
                gameKey: page.host.gameKey
                part: "Field"
            }

            Label {
                objectName: "banner"
                anchors.horizontalCenter: fieldSlot.horizontalCenter
                visible: page.host.choices.count === 0
                // A solo game goes on under its banner.
                y: fieldSlot.y + (page.host.solo ? Theme.gap : fieldSlot.height / 4 - height / 2)
                width: Math.min(implicitWidth, fieldSlot.width)
                padding: Theme.gap
                horizontalAlignment: Text.AlignHCenter
                text: page.host.banner
                font.pixelSize: Theme.scaled(page.host.solo ? 24 : 44)
                font.weight: Font.Bold

                Card {
                    anchors.fill: parent
                    anchors.leftMargin: -2 * Theme.gap
                    anchors.rightMargin: -2 * Theme.gap
                    z: -1
                    visible: page.host.banner !== ""
                    color: Theme.background
                    opacity: page.host.solo ? 0.85 : 1
                }
            }

            ChoiceCards {
                anchors.centerIn: page.narrow ? room : fieldSlot
                width: page.narrow ? room.width : fieldSlot.width - 6 * Theme.gap
                host: page.host
            }
        }

        Label {
            readonly property int indent: page.narrow || !page.host.solo ? 0 : Theme.scaled(200)

            Layout.fillWidth: true
            // A solo game's prompts come and go, and its field must not jump about.
            visible: text !== "" || page.host.solo
            leftPadding: LayoutMirroring.enabled ? 0 : indent
            rightPadding: LayoutMirroring.enabled ? indent : 0
            horizontalAlignment: Text.AlignHCenter
            text: page.host.caption
            font.pixelSize: Theme.scaled(17)
        }
    }

    DialogSlot {
        wanted: page.host.state === ArcadeHost.Paused && !page.helpIsOpen && !ending.dialog
        design: ArcadeMenu {
            host: page.host
            over: false
            onKeyPassedOn: event => page.handleCommonKey(event)
            onHelpWanted: page.showHelp()
            onRestarted: page.endFor(() => App.arcade.restart())
            onExtraChosen: page.endFor(() => App.arcade.endGame())
            onLeaveWanted: screen => page.endFor(() => App.navigator.go(screen))
        }
    }

    DialogSlot {
        id: ending
        design: EndGameDialog {
            host: page.host
            onConfirmed: page.afterEnding.call(page)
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
            onRestarted: page.host.restart()
            onExtraChosen: page.host.continueGame()
            onLeaveWanted: screen => App.navigator.go(screen)
            onKeyPassedOn: event => page.handleCommonKey(event)
        }
    }
}
