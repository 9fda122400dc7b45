// What every screen has: a header, a body, its keys along the foot, help on F1, and Escape.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

ArrowScope {
    id: page

    default property alias body: bodySlot.data
    property alias tools: toolFlow.data
    required property string title
    property string subtitle
    property bool showsHeader: true
    property bool showsBack: true
    property var rules: []
    property list<KeyHint> keys
    /// Keys that a game brings with it.
    property var leadingKeys: []
    /// Keys that the screen shares with others of its kind.
    property var trailingKeys: []
    property bool helpIsOpen
    property string escapeAction: qsTr("Back")
    /// A screen that sets this decides for itself what Escape does, in onEscaped.
    property bool handlesEscape
    readonly property bool compact: height < Theme.scaled(640)
    /// There is room for one column of text beside a picture, but not for more.
    readonly property bool narrow: width < Theme.scaled(900)
    readonly property int margin: width < Theme.scaled(1100) ? 3 * Theme.gap : 6 * Theme.gap

    readonly property list<KeyHint> commonKeys: [
        KeyHint { keys: qsTr("Esc"); action: page.escapeAction; featured: true },
        KeyHint { keys: "F1"; action: page.rules.length > 0 ? qsTr("Rules and keys") : qsTr("Keys"); featured: true },
        KeyHint { keys: qsTr("Tab"); action: qsTr("Next control") },
        KeyHint { keys: "F4"; action: qsTr("Repeat the last announcement") },
        KeyHint { keys: qsTr("Shift+F4"); action: qsTr("List the announcements") },
        KeyHint { keys: "F11"; action: qsTr("Full screen") }
    ]
    readonly property var allKeys: Array.from(leadingKeys).concat(Array.from(keys), Array.from(trailingKeys), Array.from(commonKeys))

    signal escaped

    function showHelp(): void {
        helpIsOpen = true;
        help.open();
    }

    function showAnnouncements(): void {
        helpIsOpen = true;
        announcements.open();
    }

    function handleCommonKey(event: var): void {
        if (event.key === Qt.Key_F1)
            showHelp();
        else if (event.key === Qt.Key_F4 && event.modifiers & Qt.ShiftModifier)
            showAnnouncements();
        else if (event.key === Qt.Key_F4)
            App.voice.repeat();
        else
            return;
        event.accepted = true;
    }

    function closeHelp(): void {
        help.close();
        announcements.close();
    }

    focus: true
    Accessible.role: Roles.page
    Accessible.name: subtitle === "" ? title : qsTr("%1, %2").arg(title).arg(subtitle)
    Keys.onEscapePressed: {
        App.sound.back();
        handlesEscape ? escaped() : App.navigator.back();
    }
    Keys.onPressed: event => handleCommonKey(event)

    ColumnLayout {
        anchors.fill: parent
        anchors.leftMargin: page.margin
        anchors.rightMargin: page.margin
        anchors.topMargin: (page.compact ? 2 : 4) * Theme.gap
        anchors.bottomMargin: (page.compact ? 1.5 : 2.5) * Theme.gap
        spacing: (page.compact ? 1 : 2) * Theme.gap

        // Not a layout: one that changes its columns as its texts wrap does not always settle.
        Item {
            id: header

            readonly property real room: page.width - 2 * page.margin
            readonly property real beside: room - toolFlow.naturalWidth - 2 * Theme.gap
            readonly property bool oneLine: toolFlow.naturalWidth === 0 || naming.implicitWidth <= beside

            implicitWidth: room
            implicitHeight: oneLine ? Math.max(naming.height, toolFlow.height) : toolFlow.y + toolFlow.height
            visible: page.showsHeader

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
                    onActivated: App.navigator.back()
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
            Layout.fillWidth: true
            hints: page.narrow ? Array.from(page.commonKeys) : page.allKeys
        }
    }

    DialogSlot {
        id: help
        onDialogChanged: page.helpIsOpen = dialog !== null
        design: HelpDialog {
            rules: page.rules
            hints: page.allKeys
        }
    }

    DialogSlot {
        id: announcements
        onDialogChanged: page.helpIsOpen = dialog !== null
        design: AnnouncementsDialog {}
    }
}
