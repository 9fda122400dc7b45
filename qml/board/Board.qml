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
    /// The right button draws, from one cell to another.
    property bool drawable
    property bool takesPremoves
    readonly property BoardModel board: input.board
    /// The part of its room that it fills.
    readonly property Item drawing: card
    readonly property int padding: 2 * Theme.gap
    readonly property int labelRoom: board.numbered ? padding : Theme.smallSize + 2.5 * Theme.gap
    readonly property BoardLayout layout: BoardLayout {
        board: view.board
        roomWidth: view.width - view.labelRoom - view.padding
        roomHeight: view.height - view.labelRoom - view.padding
        largestPitch: Settings.largeBoard.on ? Infinity : Theme.zoomed(240)
    }

    signal drawn(point from, point to)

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
        id: card
        anchors.centerIn: parent
        width: view.layout.width + view.labelRoom + view.padding
        height: view.layout.height + view.labelRoom + view.padding
        radius: 1.5 * Theme.radius

        BoardPicture {
            id: picture
            x: view.labelRoom
            y: view.padding
            layout: view.layout
            animated: !pointer.carrying
            marked: true
            lifted: pointer.lifted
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
                scale: view.layout.lined ? 1 : 0.7
                opacity: Theme.faded
                art: view.moverArt
                owner: view.mover
            }

            Repeater {
                model: view.board.cells

                BoardCell {
                    input: view.input
                    layout: view.layout
                    boardHasFocus: view.activeFocus
                }
            }

            Repeater {
                model: view.marks

                Markup {
                    layout: view.layout
                }
            }

            MoveEffects {
                layout: view.layout
            }

            CellPointer {
                id: pointer
                input: view.input
                layout: view.layout
                takesPremoves: view.takesPremoves
                drawable: view.drawable
                onDrawn: (from, to) => view.drawn(from, to)
                onEngaged: view.forceActiveFocus()
            }
        }
    }
}
