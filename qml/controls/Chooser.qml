// A row of options with one Tab stop. Left and Right change the choice.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Item {
    id: chooser

    required property ChoiceModel choice
    required property string label
    /// Said after the choice.
    property string note
    /// Otherwise Enter is left to the form around it.
    property bool takesEnter
    /// As it was when the focus came, or a change of language would turn the arrows round on the way.
    property int rightwards: 1

    function step(by: int): void {
        choice.step(by);
        Sounds.focusMoved();
        Voice.sayOnce(Voice.readsNewNames() ? note : Words.list([choice.spokenName, note]));
    }

    /// Not in the option itself, which a change of language replaces.
    function pick(index: int): void {
        choice.choose(index);
        forceActiveFocus();
        Sounds.focusMoved();
    }

    implicitWidth: options.naturalWidth
    implicitHeight: options.implicitHeight
    activeFocusOnTab: true
    Accessible.role: Roles.choice
    Accessible.name: qsTr("%1: %2").arg(label).arg(choice.spokenName)
    Accessible.description: Words.paragraph([note, Settings.brief ? "" : qsTr("Left and Right change it.")])
    onActiveFocusChanged: rightwards = Settings.rightToLeft ? -1 : 1
    onImplicitHeightChanged: afterLayout.restart()

    KeyHandler {
        target: chooser

        Action { name: "leftRight"; text: qsTr("Change"); onTriggered: step => chooser.step(step * chooser.rightwards) }
        Action { name: "space"; text: qsTr("Press or choose"); onTriggered: chooser.step(1) }
        Action { name: "enter"; text: qsTr("Press or choose"); enabled: chooser.takesEnter; onTriggered: chooser.step(1) }
    }

    // The options wrap while a layout is placing them, and Qt 6.4 overlooks a new height just then.
    Timer {
        id: afterLayout
        interval: 0
        onTriggered: {
            for (let ancestor = chooser.parent; ancestor; ancestor = ancestor.parent)
                ancestor.ensurePolished();
        }
    }

    WrapRow {
        id: options
        width: chooser.width
        spacing: Theme.gap

        Repeater {
            model: chooser.choice.names

            OptionPill {
                required property int index
                required property string modelData

                text: modelData
                padding: (chooser.choice.names.length > 5 ? 1.375 : 2.5) * Theme.gap
                filled: index === chooser.choice.index
                ringed: filled && chooser.activeFocus
                onClicked: chooser.pick(index)
            }
        }
    }
}
