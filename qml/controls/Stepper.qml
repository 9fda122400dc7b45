// One choice among too many to show. A click or Down steps on; a right click or Up steps back.
import QtQuick
import GameVerse

Pill {
    id: stepper

    required property ChoiceModel choice
    required property string label
    /// In a form, where Up and Down go from line to line, Left and Right change it.
    property bool sideways

    function step(by: int): void {
        choice.step(by);
        Sounds.focusMoved();
        if (!Voice.readsNewNames())
            Voice.sayOnce(choice.name);
    }

    implicitWidth: name.implicitWidth + arrows.width + 6 * Theme.gap
    implicitHeight: Math.max(Theme.controlHeight, name.implicitHeight + 2 * Theme.gap)
    lit: pointer.containsMouse
    activeFocusOnTab: true
    Accessible.role: Roles.choice
    Accessible.name: qsTr("%1: %2").arg(label).arg(choice.name)
    Accessible.description: Settings.brief ? "" : sideways ? qsTr("Left and Right change it.") : qsTr("Up and Down change it.")

    KeyHandler {
        target: stepper

        Action { name: "upDown"; text: qsTr("Change"); enabled: !stepper.sideways; onTriggered: step => stepper.step(step) }
        Action { name: "leftRight"; text: qsTr("Change"); enabled: stepper.sideways; onTriggered: step => stepper.step(stepper.LayoutMirroring.enabled ? -step : step) }
        Action { name: "space"; text: qsTr("Press or choose"); onTriggered: stepper.step(1) }
    }

    Label {
        id: name
        anchors.verticalCenter: parent.verticalCenter
        anchors.left: parent.left
        anchors.leftMargin: 2.5 * Theme.gap
        anchors.right: arrows.left
        text: stepper.choice.name
        font.weight: Font.DemiBold
    }

    Art {
        id: arrows
        anchors.verticalCenter: parent.verticalCenter
        anchors.right: parent.right
        anchors.rightMargin: 2 * Theme.gap
        width: Theme.scaled(18)
        height: width
        name: "up-down"
        rotation: stepper.sideways ? 90 : 0
        color: Theme.muted
    }

    FocusRing {
        visible: stepper.activeFocus
    }

    MouseArea {
        id: pointer

        readonly property bool takesRunsOfClicks: true

        anchors.fill: parent
        hoverEnabled: true
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        onClicked: mouse => {
            stepper.forceActiveFocus();
            const pastMiddle = (mouse.x - arrows.x - arrows.width / 2) * (stepper.LayoutMirroring.enabled ? -1 : 1);
            const isOnBackArrow = stepper.sideways && pastMiddle < 0 && pastMiddle > -arrows.width;
            stepper.step(mouse.button === Qt.RightButton || isOnBackArrow ? -1 : 1);
        }
    }
}
