// Has the focus while a long answer is read, a line at a time.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Item {
    id: reading

    required property Readout readout
    readonly property bool holdsFocus: one.focus || other.focus

    /// The focus is to go back.
    signal ended

    // A screen reader says nothing when the focused item is renamed, so two items take turns.
    component Line: Item {
        id: line

        property string spoken

        anchors.fill: parent
        Accessible.role: Accessible.ListItem
        Accessible.name: spoken
        Accessible.description: reading.readout.atFirstLine && !Settings.brief ? qsTr("Down reads on, and Escape goes back.") : ""
        Accessible.focusable: true
        onFocusChanged: spoken = focus ? spoken : ""

        FocusRing {
            visible: line.activeFocus
            innerRadius: Theme.gap / 2
            reach: Theme.ringWidth
        }
    }

    visible: readout.open
    onHoldsFocusChanged: {
        if (!holdsFocus)
            readout.close();
    }

    KeyHandler {
        target: reading

        Action { name: "upDown"; text: qsTr("Previous or next line"); onTriggered: step => reading.readout.step(step) }
        Action { name: "ends"; text: qsTr("The start or the end"); onTriggered: step => reading.readout.goToEnd(step) }
        Action { name: "escape"; text: qsTr("Back"); onTriggered: reading.ended() }
        Action { name: "enter"; text: qsTr("Back"); onTriggered: reading.ended() }
        Action { name: "space"; text: qsTr("Back"); onTriggered: reading.ended() }
        Action { name: "leftRight"; text: qsTr("Back"); onTriggered: reading.ended() }
    }

    Line {
        id: one
    }

    Line {
        id: other
    }

    Connections {
        target: reading.readout

        function onLineReached(): void {
            const next = one.focus ? other : one;
            next.spoken = reading.readout.spokenLine();
            next.forceActiveFocus();
        }

        function onLineRevised(): void {
            (one.focus ? one : other).spoken = reading.readout.spokenLine();
        }

        function onChanged(): void {
            if (!reading.readout.open && reading.holdsFocus)
                reading.ended();
        }
    }
}
