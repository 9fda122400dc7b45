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
    /// Orca says nothing of a dialog that has opened in a window at the back, even on its return.
    property bool unheard
    readonly property Timer lateIntroduction: Timer {
        interval: 300
        running: dialog.unheard && dialog.visible && layout.Window.active
        onTriggered: {
            dialog.unheard = false;
            App.voice.sayOnce(Words.list([dialog.title, dialog.spoken, dialog.firstFocus.Accessible.name]));
        }
    }

    signal escaped
    /// A key that the dialog has no use for.
    signal keyPassedOn(var event)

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
    onOpened: unheard = !layout.Window.active

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }

    background: Card {
        radius: 1.5 * Theme.radius
        border.color: Theme.edge
        border.width: 1
    }

    ArrowScope {
        anchors.fill: parent
        focus: true
        LayoutMirroring.enabled: App.language.rightToLeft
        LayoutMirroring.childrenInherit: true
        Keys.onPressed: event => {
            if (event.key === Qt.Key_F4 && event.modifiers === Qt.NoModifier)
                App.voice.repeat();
            else
                dialog.keyPassedOn(event);
        }
        Keys.onEscapePressed: {
            App.sound.back();
            dialog.closesOnEscape ? dialog.close() : dialog.escaped();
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
