// What a move has just done, shown for a moment: a piece taken, one crowned, or points scored.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Item {
    id: effects

    required property BoardLayout layout

    function show(design: Component, cell: point, properties: var): void {
        if (!Theme.reducedMotion)
            design.createObject(effects, Object.assign({ x: layout.xOf(cell.x), y: layout.yOf(cell.y), width: layout.cellSize, height: layout.cellSize }, properties));
    }

    component Effect: Item {
        id: effect

        /// From 0 to 1, when it is gone.
        property real age

        NumberAnimation on age {
            from: 0
            to: 1
            duration: Theme.slow
            easing.type: Easing.OutQuad
            onFinished: effect.destroy()
        }
    }

    z: 3

    Component {
        id: capture

        Effect {
            id: loss

            required property string art
            required property int owner

            objectName: "capture"

            Piece {
                y: -0.45 * loss.age * height
                width: loss.width
                height: loss.height
                scale: 1 - 0.6 * loss.age
                rotation: 50 * loss.age
                opacity: 1 - loss.age
                art: loss.art
                owner: loss.owner
            }
        }
    }

    Component {
        id: crowning

        Effect {
            id: crown
            objectName: "crowning"

            Repeater {
                model: 8

                Art {
                    required property int index
                    readonly property real reach: crown.width * (0.3 + 0.55 * crown.age)

                    x: (crown.width - width) / 2 + reach * Math.cos(index * Math.PI / 4)
                    y: (crown.height - height) / 2 + reach * Math.sin(index * Math.PI / 4)
                    width: crown.width / 3
                    height: width
                    opacity: Math.min(1, 3 * (1 - crown.age))
                    name: "star"
                    color: Theme.boardGlow
                }
            }
        }
    }

    Component {
        id: scoring

        Effect {
            id: gain

            required property int points

            objectName: "scoring"

            Label {
                x: (gain.width - width) / 2
                y: gain.height * (0.1 - 0.5 * gain.age)
                opacity: Math.min(1, 3 * (1 - gain.age))
                text: "+%L1".arg(gain.points)
                style: Text.Outline
                styleColor: Theme.background
                font.pixelSize: Math.max(1, 0.4 * gain.height)
                font.weight: Font.Bold
                Accessible.ignored: true
            }
        }
    }

    Connections {
        target: effects.layout.board

        function onTaken(cell: point, art: string, owner: int): void {
            effects.show(capture, cell, { art: art, owner: owner });
        }

        function onCrowned(cell: point): void {
            effects.show(crowning, cell, {});
        }

        function onScored(cell: point, points: int): void {
            effects.show(scoring, cell, { points: points });
        }
    }
}
