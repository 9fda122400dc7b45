// What has just happened and what to do next. A typed move is entered here.
import QtQuick
import QtQuick.Layouts
import GameVerse

GridLayout {
    id: line

    required property MatchPresenter match
    property bool stacked
    readonly property bool typing: entry.visible

    signal typingEnded

    function beginTyping(): void {
        entry.clear();
        entry.visible = true;
        entry.forceActiveFocus();
    }

    columns: stacked ? 1 : 2
    columnSpacing: 2 * Theme.gap

    TextField {
        id: entry
        objectName: "typedMove"
        Layout.preferredWidth: Theme.scaled(180)
        visible: false
        label: qsTr("Your move")
        placeholderText: label
        maximumLength: 40
        refused: line.match.narrator.refusing
        Accessible.description: line.match.howToType
        onActiveFocusChanged: visible = activeFocus
        onAccepted: {
            if (text.trim() === "" || line.match.playTyped(text))
                line.typingEnded();
            else
                selectAll();
        }

        KeyHandler {
            target: entry

            Action { name: "escape"; text: qsTr("Back"); onTriggered: line.typingEnded() }
            // Up and Down would go to a button, for the Enter that was meant for the move to press.
            Action { name: "upDown" }
            Action { name: "typeMove" }
        }
    }

    Label {
        objectName: "status"
        Layout.fillWidth: true
        Layout.minimumHeight: Theme.controlHeight
        // Under the board it keeps its height, or a long text would move the board.
        Layout.maximumHeight: line.stacked ? Infinity : Theme.controlHeight
        fontSizeMode: line.stacked ? Text.FixedSize : Text.VerticalFit
        minimumPixelSize: Theme.captionSize
        horizontalAlignment: line.typing || line.stacked ? Text.AlignLeft : Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        text: line.typing && !line.match.narrator.refusing ? line.match.howToType : line.match.narrator.status
        color: line.match.narrator.refusing ? Theme.warning : Theme.text
        font.pixelSize: Theme.scaled(17)
        font.weight: Font.Medium
        Accessible.role: Accessible.StaticText
        Accessible.name: Voice.pronounced(text === line.match.narrator.status ? line.match.narrator.spokenStatus : text)
    }
}
