// Clicks, taps and drags on a board. Where cells are too small for a finger, a tap aims and the next plays.
import QtQuick
import GameVerse

MouseArea {
    id: pointer

    required property BoardInput input
    required property BoardLayout layout
    property bool takesPremoves
    /// A drag with the right button draws.
    property bool drawable
    /// The column and row of the piece that is being dragged.
    property point lifted: nowhere
    readonly property bool carrying: lifted.x >= 0
    readonly property bool confirmsTaps: Touch.byFinger && layout.pitch < Touch.targetSize
    readonly property bool takesDoubleTaps: confirmsTaps

    readonly property point nowhere: Qt.point(-1, -1)
    readonly property PointerWatch watch: PointerWatch {}
    /// From the middle of the aimed cell, as far as a tap confirms it. That is short of the next cell's middle.
    readonly property real reach: Math.min(Touch.targetSize / 2, 0.8 * layout.pitch)
    property point pressedAt
    property bool aimed
    /// This press began on the aimed cell.
    property bool confirming
    property bool travelled

    signal engaged
    signal drawn(point from, point to)

    function cellAt(place: point): point {
        return layout.cellAt(mapToItem(parent, place));
    }

    /// False where the board has no cell.
    function pointAt(cell: point): bool {
        if (cell.x < 0 || cell.y < 0)
            return false;
        input.pointAt(cell.x, cell.y);
        return input.cursorColumn === cell.x && input.cursorRow === cell.y;
    }

    function factsAt(cell: point): var {
        const cells = input.board.cells;
        for (let row = 0; row < cells.count; ++row) {
            const facts = cells.get(row);
            if (facts.boardColumn === cell.x && facts.boardRow === cell.y)
                return facts;
        }
        return null;
    }

    function aimAt(place: point): void {
        const wasAimed = aimed;
        aimed = pointAt(cellAt(place)) || wasAimed;
    }

    function begin(place: point): void {
        const onBoard = mapToItem(parent, place);
        pressedAt = place;
        travelled = false;
        confirming = sight.visible && Math.max(Math.abs(onBoard.x - sight.centre.x), Math.abs(onBoard.y - sight.centre.y)) <= reach;
        if (confirmsTaps && !confirming)
            aimAt(place);
    }

    function follow(place: point): void {
        const slack = Touch.byFinger ? Math.max(reach / 2, layout.cellSize / 4) : layout.cellSize / 4;
        if (!travelled && Math.hypot(place.x - pressedAt.x, place.y - pressedAt.y) > slack) {
            travelled = true;
            lift(cellAt(pressedAt));
        }
        if (travelled && confirmsTaps)
            aimAt(place);
    }

    function lift(cell: point): void {
        engaged();
        if (!pointAt(cell) || !input.liftAtCursor())
            return;
        const facts = factsAt(cell);
        carried.art = facts.art;
        carried.symbol = facts.symbol;
        carried.owner = facts.owner;
        lifted = cell;
    }

    function finish(place: point): void {
        const cell = cellAt(place);
        const endsWhereItBegan = cell === cellAt(pressedAt);
        engaged();
        if (carrying) {
            // Where it cannot go, the piece returns to its cell, still picked.
            if (pointAt(cell) && !endsWhereItBegan)
                input.pickAtCursor();
            aimed = false;
            lifted = nowhere;
        } else if (takesPremoves && !endsWhereItBegan) {
            for (const end of [cellAt(pressedAt), cell]) {
                if (pointAt(end))
                    input.pickAtCursor();
            }
        } else if (!confirmsTaps) {
            if (endsWhereItBegan && pointAt(cell))
                input.pickAtCursor();
        } else if (confirming && !travelled) {
            aimed = false;
            input.pickAtCursor();
        } else if (!travelled && pointAt(cellAt(pressedAt))) {
            // Picking a piece up commits to nothing, and so needs no second tap.
            // A capture in draughts may end where it began.
            aimed = (input.board.numbered && factsAt(cellAt(pressedAt)).destination) || !input.liftAtCursor();
        }
    }

    objectName: "cells"
    anchors.fill: parent
    anchors.margins: -layout.spacing / 2
    z: 4
    hoverEnabled: true
    acceptedButtons: drawable ? Qt.LeftButton | Qt.RightButton : Qt.LeftButton
    onPressed: mouse => begin(Qt.point(mouse.x, mouse.y))
    onPositionChanged: mouse => {
        if (pressedButtons === Qt.LeftButton)
            follow(Qt.point(mouse.x, mouse.y));
        else if (!Touch.byFinger && watch.hasMovedTo(mapToItem(null, mouse.x, mouse.y)))
            pointAt(cellAt(Qt.point(mouse.x, mouse.y)));
    }
    onReleased: mouse => {
        if (mouse.button === Qt.RightButton)
            drawn(cellAt(pressedAt), cellAt(Qt.point(mouse.x, mouse.y)));
        else
            finish(Qt.point(mouse.x, mouse.y));
    }
    onCanceled: {
        aimed = false;
        lifted = nowhere;
    }

    // An aim is spent once anything else has moved the cursor, as a move or a hint does.
    Connections {
        target: pointer.input

        function onCursorChanged(): void {
            pointer.aimed = false;
            pointer.confirming = false;
        }
    }

    Sight {
        id: sight

        readonly property point cell: Qt.point(pointer.input.cursorColumn, pointer.input.cursorRow)

        x: -pointer.x
        y: -pointer.y
        width: pointer.layout.width
        height: pointer.layout.height
        visible: pointer.aimed && pointer.confirmsTaps
        centre: Qt.point(pointer.layout.xOf(cell.x) + pointer.layout.cellSize / 2, pointer.layout.yOf(cell.y) + pointer.layout.cellSize / 2)
        reach: pointer.reach
        name: !visible ? "" : pointer.input.board.numbered ? pointer.factsAt(cell)?.number ?? "" : `${pointer.input.board.columnLabels[cell.x] ?? ""}${pointer.input.board.rowLabels[cell.y] ?? ""}`
        asks: !pointer.pressed || (pointer.confirming && !pointer.travelled)
    }

    Piece {
        id: carried
        objectName: "carried"
        x: visible ? pointer.mouseX - width / 2 : 0
        y: visible ? pointer.mouseY - height / 2 : 0
        width: pointer.layout.cellSize
        height: pointer.layout.cellSize
        visible: pointer.carrying
    }
}
