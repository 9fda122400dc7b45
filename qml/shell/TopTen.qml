// A profile's best scores at one game. It is one Tab stop, and is read out whole.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Item {
    id: topTen

    required property RowModel rows
    readonly property int columns: width > Theme.scaled(520) && rows.count > 5 ? 2 : 1

    function sentences(): string {
        return Words.paragraph(Array.from(Array(rows.count).keys(), row => rows.get(row).spoken));
    }

    objectName: "topTen"
    Layout.fillWidth: true
    implicitHeight: content.implicitHeight
    visible: rows.count > 0
    activeFocusOnTab: true
    Accessible.role: Accessible.Paragraph
    Accessible.name: activeFocus ? qsTr("Top ten. %1").arg(sentences()) : qsTr("Top ten")

    ColumnLayout {
        id: content
        width: topTen.width
        spacing: Theme.gap

        Caption {
            text: qsTr("Top ten")
        }

        Grid {
            id: lines
            flow: Grid.TopToBottom
            rows: topTen.columns === 1 ? 10 : 5
            rowSpacing: Theme.gap / 2
            columnSpacing: 3 * Theme.gap

            Repeater {
                model: topTen.rows

                RowLayout {
                    id: line

                    required property var cells
                    required property bool faint

                    width: Math.floor((topTen.width + lines.columnSpacing) / topTen.columns) - lines.columnSpacing
                    spacing: 1.5 * Theme.gap

                    Label {
                        Layout.preferredWidth: Theme.scaled(20)
                        horizontalAlignment: Text.AlignRight
                        text: line.cells[0]
                        color: Theme.muted
                        font.pixelSize: Theme.smallSize
                    }

                    Label {
                        Layout.minimumWidth: Math.max(implicitWidth, Theme.scaled(72))
                        horizontalAlignment: Text.AlignRight
                        text: line.cells[1]
                        color: line.faint ? Theme.muted : Theme.text
                        font.weight: line.faint ? Font.Normal : Font.Bold
                    }

                    Label {
                        Layout.fillWidth: true
                        text: line.cells[2]
                        color: Theme.muted
                        font.pixelSize: Theme.smallSize
                    }
                }
            }
        }
    }

    FocusRing {
        visible: topTen.activeFocus
        innerRadius: 2
    }
}
