// The board of a match, with its coordinates: one Tab stop, with a cursor inside.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

FocusScope {
    id: view

    required property BoardInput input
    /// The piece that the preview shows.
    property string moverArt
    property int mover: -1
    readonly property BoardModel board: input.board
    readonly property int padding: 2 * Theme.gap
    readonly property int labelRoom: Theme.smallSize + 2.5 * Theme.gap
    readonly property PointerWatch pointer: PointerWatch {}
    readonly property BoardLayout layout: BoardLayout {
        board: view.board
        roomWidth: view.width - view.labelRoom - view.padding
        roomHeight: view.height - view.labelRoom - view.padding
        largestPitch: 240
    }

    component Coordinate: Label {
        required property int index
        required property string modelData

        text: modelData
        color: Theme.muted
        font.pixelSize: Theme.smallSize
        font.weight: Font.DemiBold
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
    }

    activeFocusOnTab: true
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Board")
    Keys.onLeftPressed: input.moveCursor(-1, 0)
    Keys.onRightPressed: input.moveCursor(1, 0)
    Keys.onUpPressed: input.moveCursor(0, 1)
    Keys.onDownPressed: input.moveCursor(0, -1)
    Keys.onReturnPressed: input.pickAtCursor()
    Keys.onEnterPressed: input.pickAtCursor()
    Keys.onSpacePressed: input.pickAtCursor()

    Card {
        anchors.centerIn: parent
        width: view.layout.width + view.labelRoom + view.padding
        height: view.layout.height + view.labelRoom + view.padding
        radius: 1.5 * Theme.radius

        BoardPicture {
            id: picture
            x: view.labelRoom
            y: view.padding
            layout: view.layout
            animated: true
            litColumn: view.input.open ? view.input.cursorColumn : -1

            Repeater {
                model: view.board.rowLabels

                Coordinate {
                    x: -width
                    y: view.layout.yOf(index)
                    width: view.labelRoom
                    height: view.layout.cellSize
                }
            }

            Repeater {
                model: view.board.columnLabels

                Coordinate {
                    x: view.layout.xOf(index)
                    y: picture.height
                    width: view.layout.cellSize
                    height: view.labelRoom
                }
            }

            Piece {
                objectName: "preview"
                x: view.layout.xOf(view.input.cursorColumn)
                y: view.layout.yOf(view.input.landingRow)
                width: view.layout.cellSize
                height: view.layout.cellSize
                visible: view.input.landingRow >= 0
                scale: 0.7
                opacity: Theme.faded
                art: view.moverArt
                owner: view.mover
            }

            Repeater {
                model: view.board.cells

                BoardCell {
                    input: view.input
                    layout: view.layout
                    onPressed: view.forceActiveFocus()
                    onHovered: position => {
                        if (view.pointer.hasMovedTo(position))
                            input.pointAt(boardColumn, boardRow);
                    }
                }
            }
        }
    }
}
