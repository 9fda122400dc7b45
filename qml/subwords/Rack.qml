// The word that is being made, over its tiles: one Tab stop, which takes the typing.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Item {
    id: rack

    required property SubwordsSession game
    property real largestPitch
    /// To a screen reader it is a text field, which has these two.
    readonly property string text: game.rack.word
    readonly property int cursorPosition: text.length
    property string textBefore
    readonly property int count: Math.max(1, game.rack.tiles.count)
    readonly property real room: width - 2 * Theme.gap
    /// Two rows, where one would make the tiles too small for a finger.
    readonly property int columns: room / count < Theme.leastTarget ? Math.ceil(count / 2) : count
    readonly property real pitch: Math.min(columns < count ? Theme.controlHeight : largestPitch, room / columns)
    readonly property color tint: Theme.sideColor(game.mover)

    implicitHeight: tiles.y + tiles.height + Theme.gap
    activeFocusOnTab: true
    Accessible.role: Accessible.EditableText
    Accessible.editable: true
    Accessible.name: game.rack.shownLetters === "" ? qsTr("Letters") : qsTr("%1: %2").arg(qsTr("Letters")).arg(game.rack.shownLetters)
    onTextChanged: {
        Voice.reportEdit(rack, textBefore, text, text.length);
        textBefore = text;
    }

    Card {
        id: slot
        x: Theme.gap
        y: Theme.gap
        width: rack.width - 2 * x
        height: word.font.pixelSize + 3 * Theme.gap
        border.color: rack.game.rack.spellable ? Theme.edge : Theme.warning
        border.width: 1

        Label {
            id: word
            objectName: "word"
            anchors.centerIn: parent
            text: rack.game.rack.word
            color: rack.game.rack.spellable ? rack.tint : Theme.warning
            font.pixelSize: Math.max(1, Math.min(0.5 * rack.largestPitch, rack.width / 15))
            font.weight: Font.Bold
            font.capitalization: Font.AllUppercase
            font.letterSpacing: 2
            font.strikeout: !rack.game.rack.spellable
        }

        FocusRing {
            visible: rack.activeFocus
        }
    }

    Grid {
        id: tiles
        anchors.horizontalCenter: parent.horizontalCenter
        y: slot.y + slot.height + 2 * Theme.gap
        columns: rack.columns
        spacing: 0.12 * rack.pitch
        LayoutMirroring.enabled: false

        Repeater {
            model: rack.game.rack.tiles

            LetterTile {
                id: tile

                required property int index

                objectName: `tile ${index}`
                width: 0.88 * rack.pitch
                height: rack.pitch
                tint: rack.tint
                lit: pointer.lit

                PointerArea {
                    id: pointer

                    readonly property bool takesDoubleTaps: true

                    anchors.margins: -tiles.spacing / 2
                    anchors.topMargin: 0
                    anchors.bottomMargin: 0
                    onClicked: {
                        rack.forceActiveFocus();
                        rack.game.toggleTile(tile.index);
                    }
                }
            }
        }
    }
}
