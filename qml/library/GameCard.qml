// One game in the library.
import QtQuick
import QtQuick.Layouts
import GameVerse

Item {
    id: card

    required property LibraryModel library
    required property string key
    required property string name
    required property string shelf
    required property string boardLabel
    required property string summary
    required property string players
    required property bool needsSight
    required property bool favourite
    property string place
    readonly property string playability: needsSight ? qsTr("Needs sight") : qsTr("Playable by ear")
    readonly property bool hasKeptMatch: key in library.kept.summaries

    /// The pointer has moved over the card, as opposed to the card having scrolled under it.
    signal pointedAt(point position)

    function open(): void {
        Sounds.confirm();
        library.routes.openSetup(key);
    }

    function resume(): void {
        Sounds.confirm();
        Games.resumeOrSetUp(key);
    }

    objectName: key
    Accessible.role: Accessible.ListItem
    Accessible.selected: Roles.forUiAutomation && activeFocus
    Accessible.name: name
    Accessible.description: Words.paragraph([hasKeptMatch ? qsTr("Continue your match with %1.").arg(continuing.keys) : "", favourite ? qsTr("A favourite.") : "",
                                             qsTr("%1 %2, %3. %4. %5. %6.").arg(summary).arg(shelf).arg(boardLabel).arg(players).arg(playability).arg(place)])
    Accessible.onPressAction: open()

    KeyHint { id: continuing; name: "continue" }

    KeyHandler {
        target: card

        Action { name: "space"; text: qsTr("Press or choose"); onTriggered: card.open() }
    }

    Card {
        anchors.fill: parent
        anchors.margins: Theme.gap
        color: pointer.lit ? Theme.pointed : Theme.surface

        RowLayout {
            anchors.fill: parent
            anchors.leftMargin: 2.5 * Theme.gap
            anchors.rightMargin: 1.5 * Theme.gap
            spacing: 2 * Theme.gap

            Thumbnail {
                Layout.preferredWidth: Math.min(card.height - 6 * Theme.gap, card.width * 0.3)
                Layout.preferredHeight: Layout.preferredWidth
                gameKey: card.key
            }

            ColumnLayout {
                // Arabic lines are taller.
                spacing: Settings.rightToLeft ? 1 : Theme.zoomed(5)

                Caption {
                    Layout.fillWidth: true
                    Layout.rightMargin: 3 * Theme.gap
                    text: qsTr("%1 · %2").arg(card.shelf.toUpperCase()).arg(card.boardLabel)
                    font.capitalization: Font.MixedCase
                }

                Label {
                    Layout.fillWidth: true
                    text: card.name
                    font.pixelSize: Theme.leadSize
                    font.weight: Font.Bold
                }

                Label {
                    Layout.fillWidth: true
                    text: card.summary
                    color: Theme.muted
                    font.pixelSize: Theme.smallSize
                }

                Label {
                    Layout.fillWidth: true
                    text: card.players
                    color: Theme.muted
                    font.pixelSize: Theme.smallSize
                }

                Caption {
                    visible: !card.hasKeptMatch
                    text: card.playability
                    color: Theme.muted
                }

                Pill {
                    visible: card.hasKeptMatch
                    implicitWidth: resumeLabel.implicitWidth + 3 * Theme.gap
                    implicitHeight: resumeLabel.implicitHeight + Theme.gap
                    filled: true

                    Caption {
                        id: resumeLabel
                        anchors.centerIn: parent
                        text: qsTr("Continue")
                        color: Theme.accentText
                    }

                    MouseArea {
                        anchors.centerIn: parent
                        width: parent.width
                        height: Math.max(parent.height, Theme.leastTarget)
                        onClicked: card.resume()
                    }
                }
            }
        }

        Item {
            objectName: "star"
            anchors.right: parent.right
            width: Math.max(5 * Theme.gap, Theme.leastTarget)
            height: width

            Art {
                anchors.centerIn: parent
                width: Theme.zoomed(20)
                height: width
                name: card.favourite ? "star" : "star-outline"
                color: card.favourite ? Theme.firstSide : starring.lit ? Theme.text : Theme.edge
            }

            PointerArea {
                id: starring
                onClicked: card.library.toggleFavourite(card.key)
            }
        }

        FocusRing {
            visible: card.activeFocus
        }

        PointerArea {
            id: pointer
            z: -1
            onPositionChanged: mouse => {
                if (!Touch.byFinger)
                    card.pointedAt(mapToItem(null, mouse.x, mouse.y));
            }
            onClicked: card.open()
        }
    }
}
