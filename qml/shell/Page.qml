// What every screen has: a header, a body, its keys along the foot, help on F1, and Escape.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

ArrowScope {
    id: page

    default property alias body: bodySlot.data
    property alias tools: toolFlow.data
    required property ScreenModel screen
    required property string title
    property string subtitle
    property bool showsHeader: true
    property bool showsBack: true
    /// The body has the whole window, without the header, the footer or wide margins.
    property bool bare
    /// The margins are narrow, to give a game the room.
    property bool tight
    property var rules: []
    property list<Action> actions
    /// Those that the screen shares with others of its kind, which are listed before and after its own.
    property var leadingActions: []
    property var trailingActions: []
    /// Those that take a game out of the program.
    property var sharingActions: []
    property bool takesPastedGames: true
    property string escapeText: qsTr("Back")
    readonly property bool compact: height < Theme.scaled(640)
    /// There is room for one column of text beside a picture, but not for more.
    readonly property bool narrow: width < Theme.scaled(900)
    readonly property int margin: bare ? Theme.gap : tight ? 2 * Theme.gap : width < Theme.scaled(1100) ? 3 * Theme.gap : 6 * Theme.gap

    readonly property list<Action> commonActions: [
        Action { name: "escape"; text: page.escapeText; featured: true; onTriggered: page.backOut() },
        Action { name: "help"; text: page.rules.length > 0 ? qsTr("Rules and keys") : qsTr("Keys"); featured: true; onTriggered: page.screen.openDialog("help") },
        KeyHint { name: "tab"; text: qsTr("Next control"); enabled: !page.holdsFocus },
        Action { name: "repeat"; text: qsTr("Repeat the last announcement"); onTriggered: Voice.repeat() },
        Action { name: "announcements"; text: qsTr("List the announcements"); onTriggered: page.screen.openDialog("announcements") },
        Action { name: "paste"; text: qsTr("Paste a game or a position"); enabled: page.takesPastedGames; onTriggered: page.screen.routes.pasteGame() },
        KeyHint { name: "fullScreen"; text: qsTr("Full screen") },
        KeyHint { name: "selfVoicing"; text: qsTr("Built-in speech on or off") }
    ]
    /// For the dialogs that a game ends or pauses with.
    readonly property var helpActions: Array.from(commonActions).filter(action => action.name === "help" || action.name === "announcements")
    readonly property var ownActions: Array.from(leadingActions).concat(Array.from(actions), Array.from(sharingActions), Array.from(trailingActions))

    function backOut(): void {
        Sounds.back();
        screen.escape();
    }

    function controlCalled(name: string, item: Item): Item {
        return item.objectName === name ? item : Array.from(item.children).map(child => controlCalled(name, child)).find(found => found) ?? null;
    }

    /// Gives the focus to the control with that objectName.
    function focusOn(name: string): void {
        controlCalled(name, page).forceActiveFocus();
    }

    /// For what has loaded, which must not take the focus from anything opened in the meantime.
    function offerFocus(control: Item): void {
        if (visible && screen.dialogs.length === 0)
            control.forceActiveFocus();
    }

    function showRules(): void {
        screen.openDialog("rules");
    }

    /// Every key that does anything here, the controls' own included.
    function actionsForHelp(): var {
        return ownActions.concat(holdsFocus ? [] : keys.unlistedActions(), Array.from(commonActions)).filter(action => action.enabled);
    }

    focus: true
    Accessible.role: Roles.page
    Accessible.name: subtitle === "" ? title : qsTr("%1, %2").arg(title).arg(subtitle)

    KeyHandler {
        id: keys
        target: page
        actions: page.ownActions.concat(Array.from(page.commonActions))
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.leftMargin: page.margin
        anchors.rightMargin: page.margin
        anchors.topMargin: (page.bare ? 1 : page.compact || page.tight ? 2 : 4) * Theme.gap
        anchors.bottomMargin: (page.bare && !Touch.inUse ? 1 : page.compact || page.tight ? 1.5 : 2.5) * Theme.gap
        spacing: (page.compact || page.tight ? 1 : 2) * Theme.gap

        // Not a layout: one that changes its columns as its texts wrap does not always settle.
        Item {
            id: header

            readonly property real room: page.width - 2 * page.margin
            readonly property real beside: room - toolFlow.naturalWidth - 2 * Theme.gap
            readonly property bool oneLine: toolFlow.naturalWidth === 0 || naming.implicitWidth <= beside

            implicitWidth: room
            implicitHeight: oneLine ? Math.max(naming.height, toolFlow.height) : toolFlow.y + toolFlow.height
            visible: page.showsHeader && !page.bare

            RowLayout {
                id: naming
                anchors.left: parent.left
                y: header.oneLine ? Math.max(0, Math.round((toolFlow.height - height) / 2)) : 0
                width: Math.min(implicitWidth, header.room)
                spacing: (page.showsBack ? 3 : 2) * Theme.gap

                Button {
                    visible: page.showsBack
                    text: qsTr("Back")
                    goesBack: true
                    onActivated: page.screen.goBack()
                }

                Heading {
                    Layout.fillWidth: true
                    Layout.maximumWidth: Math.ceil(implicitWidth)
                    text: page.title
                    font.pixelSize: page.compact ? Theme.scaled(24) : Theme.titleSize
                }

                Label {
                    Layout.fillWidth: true
                    visible: text !== ""
                    text: page.subtitle
                    color: Theme.muted
                }
            }

            WrapRow {
                id: toolFlow
                x: header.oneLine === LayoutMirroring.enabled ? 0 : header.room - width
                y: header.oneLine ? 0 : naming.height + 1.5 * Theme.gap
                width: Math.min(naturalWidth, header.room)
                spacing: 1.5 * Theme.gap
            }
        }

        Item {
            id: bodySlot
            Layout.fillWidth: true
            Layout.fillHeight: true
        }

        KeyFooter {
            // A finger's taller targets reach into the margins, so that the body keeps its room.
            readonly property int overhang: Touch.inUse ? Math.max(0, (Theme.leastTarget - Theme.scaled(16) - Theme.gap) / 2) : 0
            readonly property int overhangAbove: Math.min(overhang, Theme.gap)

            Layout.fillWidth: true
            Layout.topMargin: -overhangAbove
            Layout.bottomMargin: overhangAbove - 2 * overhang
            // A finger has no other way to the help.
            visible: !page.bare || Touch.inUse
            // A game that is steered by the mouse has its buttons wherever the pointer is.
            takesClicks: !page.holdsFocus || Touch.byFinger
            actions: (page.narrow || (page.holdsFocus && Touch.inUse) ? [] : page.ownActions).concat(Array.from(page.commonActions))
        }
    }

    Part {
        // They are read when a dialog is first wanted, which keeps the program's start short.
        readonly property bool wanted: page.screen?.dialogs.length > 0

        onWantedChanged: {
            if (wanted && !item)
                load("shell/PageDialogs.qml", { page: page });
        }
    }
}
