// What every real-time game's screen has. The game supplies its field.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property ArcadeSession game
    /// What is played on, and its width over its height.
    property alias field: fieldSlot.data
    required property real aspect
    /// A panel that stands beside the field, in place of the bar of scores over it.
    property alias panel: panelSlot.data
    required property string endWarning
    /// An ArcadeMenu, for a game that is paused and for one that is over.
    required property Component pauseMenu
    required property Component resultMenu
    /// For a game that takes fingers in its own way, and has no on-screen buttons: how to play so.
    property string touchAdvice
    readonly property bool hasButtons: Touch.inUse && touchAdvice === ""
    readonly property bool hasPanel: panelSlot.children.length > 0
    /// The field has the window's whole height, and the title and the prompts stand beside it.
    readonly property bool fillsWindow: hasPanel && !narrow && !Touch.inUse
    readonly property bool running: game.state === ArcadeSession.Running

    signal buttonsChanged(int buttons)
    signal chosen(int index)

    component EndQuestion: ConfirmDialog {
        title: qsTr("End this game?")
        spoken: page.endWarning
        cancelText: qsTr("Keep Playing")
    }

    screen: game
    title: game.title
    subtitle: game.subtitle
    rules: game.rules
    showsBack: false
    showsHeader: !fillsWindow
    tight: true
    holdsFocus: true
    escapeText: qsTr("Pause")
    leadingActions: game.fieldActions
    actions: Action { name: "status"; text: qsTr("Score"); featured: true; onTriggered: page.game.sayStatus() }
    onRunningChanged: {
        if (running)
            fieldSlot.forceActiveFocus();
    }

    tools: Button {
        text: qsTr("Pause")
        onActivated: page.game.pause()
    }

    // The mouse steers from anywhere, as it is soon off the field in a hurry.
    MouseArea {
        readonly property PointerWatch watch: PointerWatch {}
        readonly property bool takesDoubleClicks: true
        property bool hasMoved

        parent: page
        anchors.fill: parent
        z: -1
        enabled: !Touch.byFinger
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        hoverEnabled: true
        onPositionChanged: mouse => {
            hasMoved = hasMoved || watch.hasMovedTo(Qt.point(mouse.x, mouse.y));
            const place = mapToItem(fieldSlot, mouse.x, mouse.y);
            if (hasMoved)
                page.game.point(place.x / fieldSlot.width, place.y / fieldSlot.height);
        }
        onPressedButtonsChanged: page.buttonsChanged(pressedButtons)
    }

    // So does a finger, but for a thumb that has missed its button.
    TouchField {
        parent: page
        x: page.hasButtons ? page.margin + room.leftRoom : 0
        width: page.hasButtons ? room.width - room.leftRoom - room.rightRoom : page.width
        height: page.height
        z: -1
        visible: page.touchAdvice === ""
        session: page.game
        field: fieldSlot
    }

    TouchLayout {
        id: buttons
        session: page.game
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.bottomMargin: Theme.gap / 2
        spacing: 1.5 * Theme.gap

        ScoreBar {
            Layout.fillWidth: true
            Layout.fillHeight: false
            visible: !page.hasPanel
            scores: page.game.scores
        }

        Item {
            id: room

            readonly property int spareWidth: width - height * page.aspect
            readonly property int panelRoom: page.hasPanel ? Math.max(Theme.scaled(page.fillsWindow ? 210 : 170), Math.min(spareWidth - (page.hasButtons ? leastThumbRoom : 0), Theme.scaled(260))) : 0
            readonly property int leastThumbRoom: 18 * Theme.gap
            readonly property int thumbRoom: Math.max(leastThumbRoom, Math.min(spareWidth - panelRoom, panelRoom))
            /// The steering is on the left in every language, and the panel stands over it.
            readonly property bool panelIsLeft: page.hasButtons || !LayoutMirroring.enabled
            readonly property int leftRoom: panelIsLeft ? panelRoom : 0
            readonly property int rightRoom: page.hasButtons ? thumbRoom : panelRoom - leftRoom
            readonly property int unit: Math.max(Touch.targetSize + 2, Math.min(height / 7.5, 72))

            Layout.fillWidth: true
            Layout.fillHeight: true

            Item {
                id: panelSlot
                x: page.hasButtons ? 0 : room.panelIsLeft ? fieldSlot.x - room.panelRoom : fieldSlot.x + fieldSlot.width + 2 * Theme.gap
                y: page.fillsWindow ? naming.height + 1.5 * Theme.gap : page.hasButtons || page.narrow ? 0 : fieldSlot.y
                width: room.panelRoom - 2 * Theme.gap
                height: page.fillsWindow ? prompts.y - y - 1.5 * Theme.gap : page.hasButtons ? leftThumb.y - Theme.gap : page.narrow ? room.height : fieldSlot.height
            }

            Column {
                id: naming
                x: panelSlot.x
                width: panelSlot.width
                visible: page.fillsWindow

                Heading {
                    width: parent.width
                    text: page.title
                    font.pixelSize: Theme.scaled(page.compact ? 20 : 26)
                }

                Label {
                    width: parent.width
                    visible: text !== ""
                    text: page.subtitle
                    color: Theme.muted
                    font.pixelSize: Theme.smallSize
                }
            }

            Column {
                id: prompts
                x: panelSlot.x
                y: room.height - height
                width: panelSlot.width
                visible: page.fillsWindow
                spacing: Theme.gap

                Label {
                    width: parent.width
                    // Prompts come and go, and the panel should not jump about.
                    height: Math.max(implicitHeight, Theme.scaled(page.compact ? 54 : 84))
                    verticalAlignment: Text.AlignBottom
                    text: page.game.caption
                    font.pixelSize: page.compact ? Theme.smallSize : Theme.scaled(17)
                }

                Button {
                    width: parent.width
                    text: qsTr("Pause")
                    onActivated: page.game.pause()
                }
            }

            ThumbButtons {
                id: leftThumb
                anchors.bottom: parent.bottom
                width: room.leftRoom - 2 * Theme.gap
                visible: page.hasButtons
                game: page.game
                groups: Array.from(buttons.left)
                unit: room.unit
            }

            ThumbButtons {
                anchors.bottom: parent.bottom
                x: room.width - width
                width: room.thumbRoom - 2 * Theme.gap
                visible: page.hasButtons
                game: page.game
                groups: Array.from(buttons.right)
                unit: room.unit
            }

            FocusScope {
                id: fieldSlot
                x: Math.floor((room.width + room.leftRoom - room.rightRoom - width) / 2)
                y: Math.floor((room.height - height) / 2)
                width: Math.floor(Math.min(room.width - room.leftRoom - room.rightRoom, room.height * page.aspect))
                height: Math.floor(width / page.aspect)
                focus: true
            }

            Label {
                objectName: "banner"
                anchors.horizontalCenter: fieldSlot.horizontalCenter
                visible: page.game.choices.count === 0
                // A solo game goes on under its banner.
                y: fieldSlot.y + (page.hasPanel ? Theme.gap : fieldSlot.height / 4 - height / 2)
                width: Math.min(implicitWidth, fieldSlot.width)
                padding: Theme.gap
                horizontalAlignment: Text.AlignHCenter
                text: page.game.banner
                font.pixelSize: Theme.scaled(page.hasPanel ? 24 : 44)
                font.weight: Font.Bold

                Card {
                    anchors.fill: parent
                    anchors.leftMargin: -2 * Theme.gap
                    anchors.rightMargin: -2 * Theme.gap
                    z: -1
                    visible: page.game.banner !== ""
                    color: Theme.background
                    opacity: page.hasPanel ? 0.85 : 1
                }
            }

            ChoiceCards {
                anchors.centerIn: page.narrow ? room : fieldSlot
                width: page.narrow ? room.width : fieldSlot.width - 6 * Theme.gap
                choices: page.game.choices
                onChosen: index => page.chosen(index)
            }
        }

        Label {
            Layout.fillWidth: true
            // A solo game's prompts come and go, and its field must not jump about.
            visible: !page.fillsWindow && (text !== "" || page.hasPanel)
            horizontalAlignment: Text.AlignHCenter
            text: page.game.caption || (Touch.inUse ? page.touchAdvice : "")
            font.pixelSize: Theme.scaled(17)
        }
    }

    ScreenDialog {
        screen: page.game
        name: "pause"
        design: page.pauseMenu
    }

    ScreenDialog {
        screen: page.game
        name: "result"
        design: page.resultMenu
    }

    ScreenDialog {
        screen: page.game
        name: "end"
        design: EndQuestion {
            confirmText: qsTr("End Game")
            onConfirmed: page.game.confirmEnd()
        }
    }

    ScreenDialog {
        screen: page.game
        name: "resign"
        design: ResignDialog {
            resigners: page.game.resigners
            onResigned: side => page.game.resign(side)
        }
    }

    ScreenDialog {
        screen: page.game
        name: "quit"
        design: EndQuestion {
            spoken: page.game.quittingResigns ? qsTr("It is rated, and will count as your loss.") : page.endWarning
            confirmText: qsTr("End It and Quit")
            onConfirmed: page.game.endAndQuit()
        }
    }
}
