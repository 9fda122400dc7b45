// One choice among too many to show. A click or Down steps on; a right click or Up steps back.
// A finger has an arrow at each end.
pragma ComponentBehavior: Bound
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

    component End: Item {
        id: end

        required property int by

        width: Theme.leastTarget
        height: stepper.height
        visible: Touch.inUse

        Art {
            anchors.centerIn: parent
            width: 2 * Theme.gap
            height: width
            name: "chevron"
            rotation: (end.by < 0) !== stepper.LayoutMirroring.enabled ? 180 : 0
            color: Theme.muted
        }
    }

    implicitWidth: name.implicitWidth + arrows.width + 6 * Theme.gap
    implicitHeight: Math.max(Theme.controlHeight, name.implicitHeight + 2 * Theme.gap)
    lit: pointer.lit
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
        anchors.leftMargin: (Touch.inUse ? 4 : 2.5) * Theme.gap
        anchors.right: Touch.inUse ? parent.right : arrows.left
        anchors.rightMargin: Touch.inUse ? anchors.leftMargin : 0
        horizontalAlignment: Touch.inUse ? Text.AlignHCenter : Text.AlignLeft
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
        visible: !Touch.inUse
        name: "up-down"
        rotation: stepper.sideways ? 90 : 0
        color: Theme.muted
    }

    End {
        id: back
        anchors.left: parent.left
        by: -1
    }

    End {
        anchors.right: parent.right
        by: 1
    }

    FocusRing {
        visible: stepper.activeFocus
    }

    PointerArea {
        id: pointer

        readonly property bool takesRunsOfClicks: true
        readonly property bool takesDoubleTaps: true

        acceptedButtons: Qt.LeftButton | Qt.RightButton
        onClicked: mouse => {
            stepper.forceActiveFocus();
            const pastMiddle = (mouse.x - arrows.x - arrows.width / 2) * (stepper.LayoutMirroring.enabled ? -1 : 1);
            const isOnBackArrow = Touch.inUse ? back.contains(mapToItem(back, mouse.x, mouse.y)) : stepper.sideways && pastMiddle < 0 && pastMiddle > -arrows.width;
            stepper.step(mouse.button === Qt.RightButton || isOnBackArrow ? -1 : 1);
        }
    }
}
