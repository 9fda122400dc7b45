// What has just happened and what to do next, or an answer. A move or a command is typed here.
import QtQuick
import QtQuick.Layouts
import GameVerse

GridLayout {
    id: line

    required property BoardGuide guide
    /// The screen's, which commands trigger.
    required property var actions
    required property string status
    property string spokenStatus: status
    /// The status is why a move was refused.
    property bool refusesMove
    /// Empty where no move can be made.
    property string howToMove
    property bool stacked
    /// It grows to fit a long text, which would otherwise be set smaller.
    property bool wraps: stacked
    readonly property Item box: entry
    readonly property bool typing: entry.visible
    readonly property bool refusing: refusesMove || guide.readout.refusing
    readonly property string howToType: howToMove === "" ? qsTr("Type a command, such as help.") : Words.paragraph([howToMove, qsTr("Or type help.")])
    readonly property string news: guide.readout.text || status

    signal typingEnded
    signal readingEnded

    function beginTyping(): void {
        guide.readout.clearAnswer();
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
        label: line.howToMove === "" ? qsTr("Command") : qsTr("Your move")
        placeholderText: label
        maximumLength: 40
        refused: line.refusing
        Accessible.description: line.howToType
        // Cleared on the way in, it would be silent: Orca follows a caret without a word.
        onActiveFocusChanged: {
            visible = activeFocus;
            if (!activeFocus)
                clear();
        }
        onAccepted: {
            if (!line.guide.box.enter(text, Array.from(line.actions)))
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
        Layout.maximumHeight: line.wraps ? Infinity : Theme.controlHeight
        fontSizeMode: line.wraps ? Text.FixedSize : Text.VerticalFit
        leftPadding: line.guide.readout.open ? Theme.gap : 0
        rightPadding: leftPadding
        minimumPixelSize: Theme.captionSize
        horizontalAlignment: line.typing || line.stacked ? Text.AlignLeft : Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        text: line.typing && !line.refusing ? line.howToType : line.news
        color: line.refusing ? Theme.warning : Theme.text
        font.pixelSize: Theme.scaled(17)
        font.weight: Font.Medium
        Accessible.role: Accessible.StaticText
        Accessible.name: Voice.pronounced(text === line.status ? line.spokenStatus : text)

        ReadoutFocus {
            anchors.fill: parent
            readout: line.guide.readout
            onEnded: line.readingEnded()
        }
    }

    Connections {
        target: line.guide.box

        function onFinished(): void {
            line.typingEnded();
        }
    }
}
