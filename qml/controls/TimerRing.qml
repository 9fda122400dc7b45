// The time that is left, as a number inside a ring of marks that go out.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Item {
    id: ring

    required property int total
    required property int remaining
    /// It is the computer's turn, which is not timed.
    property bool watching
    readonly property int marks: 30
    readonly property color lit: total > 0 && remaining <= 10 ? Theme.warning : Theme.accent

    implicitHeight: implicitWidth
    Accessible.role: Accessible.StaticText
    Accessible.name: total > 0 ? qsTr("%n second(s) left.", "", remaining) : qsTr("No time limit.")

    Repeater {
        model: ring.marks

        Item {
            id: spoke

            required property int index
            readonly property bool on: ring.total === 0 || index < ring.marks * ring.remaining / ring.total

            anchors.fill: parent
            rotation: 360 * index / ring.marks

            Rectangle {
                anchors.horizontalCenter: parent.horizontalCenter
                width: (spoke.on ? 0.055 : 0.025) * ring.width
                height: 0.11 * ring.width
                radius: width / 2
                antialiasing: true
                color: spoke.on ? ring.lit : Theme.edge
            }
        }
    }

    Label {
        anchors.centerIn: parent
        text: ring.total > 0 ? ring.remaining.toLocaleString(Qt.locale(), "f", 0) : ring.watching ? "…" : "∞"
        font.pixelSize: 0.3 * ring.width
        font.weight: Font.Bold
    }
}
