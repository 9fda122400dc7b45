// A modal panel: a title, a body that scrolls, and buttons. Escape closes it.
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import GameVerse

T.Popup {
    id: dialog

    default property alias body: pane.content
    property alias buttons: buttonFlow.data
    property alias emblem: emblemSlot.data
    required property string title
    /// Read out after the title when the dialog opens.
    property string spoken
    required property Item firstFocus
    property real preferredWidth: Theme.scaled(560)
    property bool closesOnEscape: true
    /// Those of the screen behind it that work in the dialog too.
    property list<Action> screenActions

    signal escaped

    function backOut(): void {
        Sounds.back();
        closesOnEscape ? close() : escaped();
    }

    parent: T.Overlay.overlay // qmllint disable
    anchors.centerIn: parent
    width: Math.min(preferredWidth, (parent?.width ?? 0) - 4 * Theme.gap)
    height: Math.min(layout.implicitHeight + 2 * padding, (parent?.height ?? 0) - 4 * Theme.gap)
    padding: 3 * Theme.gap
    modal: true
    focus: true
    closePolicy: T.Popup.NoAutoClose
    onAboutToShow: {
        const popupItem = contentItem.parent;
        popupItem.Accessible.role = Accessible.Dialog;
        popupItem.Accessible.name = title;
        popupItem.Accessible.description = spoken;
        pane.contentY = 0;
        firstFocus.forceActiveFocus();
    }
    // Orca says nothing of a dialog that has opened in a window at the back, even on its return.
    onOpened: {
        if (!layout.Window.active)
            Voice.introduce(dialog, Words.list([title, spoken, firstFocus.Accessible.name]));
    }

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }

    background: Card {
        radius: 1.5 * Theme.radius
        border.color: Theme.edge
        border.width: 1
    }

    ArrowScope {
        id: scope
        anchors.fill: parent
        focus: true
        LayoutMirroring.enabled: Settings.rightToLeft
        LayoutMirroring.childrenInherit: true

        KeyHandler {
            target: scope

            Action { name: "escape"; onTriggered: dialog.backOut() }
            Action { name: "repeat"; onTriggered: Voice.repeat() }
        }

        KeyHandler {
            target: scope
            actions: Array.from(dialog.screenActions)
        }

        ColumnLayout {
            id: layout
            anchors.fill: parent
            spacing: Theme.gap

            RowLayout {
                Layout.margins: Theme.gap
                Layout.bottomMargin: 0
                spacing: 2 * Theme.gap

                Row {
                    id: emblemSlot
                    visible: children.length > 0 && children[0].width > 0
                }

                Heading {
                    Layout.fillWidth: true
                    text: dialog.title
                    font.pixelSize: Theme.scaled(26)
                }
            }

            ScrollPane {
                id: pane
                Layout.fillWidth: true
                Layout.fillHeight: true
            }

            Flow {
                id: buttonFlow
                Layout.fillWidth: true
                Layout.margins: Theme.gap
                spacing: 1.5 * Theme.gap
            }
        }
    }
}
