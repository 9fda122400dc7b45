// A ladder as a slider with the names on it. Standard or Engine stands apart, one step past its end.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import GameVerse

RowLayout {
    id: control

    required property LevelChoice level
    required property string label
    readonly property bool onLadder: level.index < level.rungCount

    function announce(): void {
        Sounds.focusMoved();
        if (!Voice.readsNewNames())
            Voice.sayOnce(level.spokenName);
    }

    function moveTo(index: int): void {
        level.choose(index);
        announce();
    }

    function moveToName(direction: int): void {
        level.stepToName(direction);
        announce();
    }

    function pick(index: int): void {
        level.choose(index);
        forceActiveFocus();
        Sounds.focusMoved();
    }

    spacing: 2 * Theme.gap
    activeFocusOnTab: true
    // A screen reader would say a slider's raw value, which here is only a count of steps.
    Accessible.role: Roles.choice
    Accessible.name: qsTr("%1: %2").arg(label).arg(level.spokenName)
    Accessible.description: Settings.brief ? "" : qsTr("Left and Right change it by a step, and the Page keys by a name.")

    KeyHandler {
        target: control

        Action { name: "leftRight"; text: qsTr("Change"); onTriggered: step => control.moveTo(control.level.index + (slider.mirrored ? -step : step)) }
        Action { name: "page"; text: qsTr("The name before or after"); onTriggered: step => control.moveToName(step) }
        Action { name: "ends"; text: qsTr("The weakest or strongest"); onTriggered: step => control.moveTo(step < 0 ? 0 : control.level.rungCount - 1) }
        Action { name: "space"; text: qsTr("Press or choose"); onTriggered: control.moveTo((control.level.index + 1) % control.level.names.length) }
    }

    T.Slider {
        id: slider

        function centreOf(rung: int): real {
            const along = rung / Math.max(1, to);
            return knob.width / 2 + (mirrored ? 1 - along : along) * (width - knob.width);
        }

        Layout.fillWidth: true
        implicitHeight: reading.height + knob.height + names.height + 1.25 * Theme.gap
        to: control.level.rungCount - 1
        stepSize: 1
        snapMode: T.Slider.SnapAlways
        // Off the ladder it waits between two rungs, so that a press on any rung is a move.
        value: control.onLadder ? control.level.index : 0.5
        handle: knob
        focusPolicy: Qt.NoFocus
        Accessible.ignored: true
        onMoved: control.pick(Math.round(value))

        Rectangle {
            id: knob
            x: slider.visualPosition * (slider.width - width)
            y: reading.height + 0.625 * Theme.gap
            z: 1
            width: 2.5 * Theme.gap
            height: width
            radius: width / 2
            visible: control.onLadder
            color: Theme.accent

            FocusRing {
                visible: control.activeFocus
            }
        }

        Label {
            id: reading
            objectName: "levelReading"
            width: slider.width
            text: Words.list([control.level.name, control.level.rating])
            font.weight: Font.DemiBold
            wrapMode: Text.NoWrap
        }

        Rectangle {
            id: track
            y: knob.y + (knob.height - height) / 2
            width: slider.width
            height: Theme.gap
            radius: height / 2
            color: Theme.raised
            border.color: Theme.edge

            Repeater {
                model: control.level.rungCount

                Rectangle {
                    required property int index
                    readonly property bool named: Array.from(control.level.namedRungs).includes(index)

                    x: slider.centreOf(index) - width / 2
                    y: (track.height - height) / 2
                    width: 2
                    height: named ? 2.25 * Theme.gap : Theme.gap
                    color: named ? Theme.text : Theme.muted
                }
            }
        }

        SpacedLabels {
            id: names
            y: knob.y + knob.height + 0.625 * Theme.gap
            width: slider.width
            labels: Array.from(control.level.namedRungs, rung => ({ text: control.level.names[rung] ?? "", centre: slider.centreOf(rung) }))
        }
    }

    Repeater {
        model: Array.from(control.level.names).slice(control.level.rungCount)

        OptionPill {
            required property int index
            required property string modelData

            text: modelData
            padding: 1.5 * Theme.gap
            filled: control.level.index === control.level.rungCount + index
            ringed: filled && control.activeFocus
            onClicked: control.pick(control.level.rungCount + index)
        }
    }
}
