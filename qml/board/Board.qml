// The board of a match, with its coordinates: one Tab stop, with a cursor inside.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

BoardTable {
    id: view

    /// The piece that the preview shows.
    property string moverArt
    property int mover: -1
    /// The labels, shapes and arrows of an annotator.
    property RowModel marks
    readonly property BoardModel board: input.board
    readonly property int padding: 2 * Theme.gap
    readonly property int labelRoom: board.numbered ? padding : Theme.smallSize + 2.5 * Theme.gap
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
        font.pixelSize: Math.min(Theme.smallSize, Math.max(1, view.layout.pitch * 0.62))
        wrapMode: Text.NoWrap
        font.weight: Font.DemiBold
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
    }

    function carry(cell: BoardCell, place: point): void {
        carried.cell = cell;
        carried.x = place.x - carried.width / 2;
        carried.y = place.y - carried.height / 2;
    }

    // Where it cannot go, the piece returns to its cell, still picked.
    function drop(place: point): void {
        const target = layout.cellAt(place);
        const hasMoved = target.x !== carried.cell.boardColumn || target.y !== carried.cell.boardRow;
        if (target.x >= 0 && target.y >= 0)
            input.pointAt(target.x, target.y);
        if (hasMoved && input.cursorColumn === target.x && input.cursorRow === target.y)
            input.pickAtCursor();
        carried.cell = null;
    }

    activeFocusOnTab: true
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true
    voice: Voice
    areaOf: (column, row) => picture.mapToItem(view, layout.xOf(column), layout.yOf(row), layout.cellSize, layout.cellSize)
    Accessible.role: Accessible.Table

    CursorKeys {
        target: view
        input: view.input
    }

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
            animated: !carried.visible
            marked: true
            lifted: Qt.point(carried.cell?.boardColumn ?? -1, carried.cell?.boardRow ?? -1)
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
                    id: boardCell
                    input: view.input
                    layout: view.layout
                    boardHasFocus: view.activeFocus
                    onPressed: view.forceActiveFocus()
                    onHovered: position => {
                        if (view.pointer.hasMovedTo(position))
                            input.pointAt(boardColumn, boardRow);
                    }
                    onDragged: place => view.carry(boardCell, place)
                    onDropped: place => view.drop(place)
                    onDragCancelled: carried.cell = null
                }
            }

            Repeater {
                model: view.marks

                Markup {
                    layout: view.layout
                }
            }

            Piece {
                id: carried

                property BoardCell cell

                objectName: "carried"
                z: 4
                width: view.layout.cellSize
                height: view.layout.cellSize
                visible: cell !== null
                art: cell?.art ?? ""
                symbol: cell?.symbol ?? ""
                owner: cell?.owner ?? -1
            }
        }
    }
}
