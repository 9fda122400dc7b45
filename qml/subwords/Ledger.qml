// A player's score and their words, the newest first. Up and Down scroll a long list.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Card {
    id: ledger

    required property int index
    required property string name
    required property int score
    required property var words
    required property bool active
    required property string spoken
    readonly property color tint: Theme.sideColor(index)

    border.color: active ? tint : Theme.edge
    border.width: Theme.outline + (active ? 2 : 0)
    activeFocusOnTab: true
    Accessible.role: Accessible.Paragraph
    Accessible.name: spoken

    KeyHandler {
        target: ledger

        Action { name: "upDown"; text: qsTr("Read"); enabled: pane.overflows; onTriggered: step => pane.scrollTo(pane.contentY + 2 * step * Theme.bodySize) }
    }

    ScrollPane {
        id: pane
        anchors.fill: parent
        anchors.margins: Theme.gap / 2
        padding: 1.5 * Theme.gap
        spacing: 1.5 * Theme.gap

        RowLayout {
            spacing: Theme.gap

            Label {
                Layout.fillWidth: true
                text: ledger.name
                font.weight: Font.Bold
            }

            Label {
                text: ledger.score.toLocaleString(Qt.locale(), "f", 0)
                color: ledger.tint
                font.pixelSize: Theme.titleSize
                font.weight: Font.Bold

                Bump {}
            }
        }

        Flow {
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            spacing: 0.75 * Theme.gap

            Repeater {
                model: Array.from(ledger.words).reverse()

                Rectangle {
                    id: chip

                    required property string modelData

                    width: word.implicitWidth + 2.5 * Theme.gap
                    height: word.implicitHeight + Theme.gap
                    radius: height / 2
                    color: Theme.mix(Theme.raised, ledger.tint, Theme.wash)

                    Label {
                        id: word
                        anchors.centerIn: parent
                        text: chip.modelData
                        font.weight: Font.DemiBold
                    }
                }
            }
        }
    }

    FocusRing {
        visible: ledger.activeFocus
        reach: 0
    }
}
