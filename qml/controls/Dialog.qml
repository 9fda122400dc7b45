// A modal panel: a title, a body that scrolls, and buttons. Escape closes it.
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import GameVerse

T.Popup {
    id: dialog

    default property alias body: pane.content
    property alias buttons: buttonFlow.data
    required property string title
    /// Read out after the title when the dialog opens.
    property string spoken
    required property Item firstFocus
    property real preferredWidth: Theme.scaled(560)
    property bool closesOnEscape: true
    /// Those of the screen behind it that work in the dialog too.
    property list<Action> screenActions
    /// What is to stay in full view, if there is room for the dialog on either side of it.
    property Item spared
    property bool celebrates
    property rect sparedArea
    readonly property real roomBefore: sparedArea.x
    readonly property real roomAfter: (parent?.width ?? 0) - sparedArea.x - sparedArea.width
    readonly property real sideRoom: Math.max(roomBefore, roomAfter)
    readonly property bool standsAside: sparedArea.width > 0 && sideRoom >= Theme.scaled(170)
    /// Of two equal sides, it takes that of the moves, and leaves the players in view.
    readonly property bool standsRight: roomAfter + (Settings.rightToLeft ? -1 : 1) * Theme.gap > roomBefore

    signal escaped

    function findSpared(): void {
        if (spared)
            sparedArea = spared.mapToItem(null, 0, 0, spared.width, spared.height);
    }

    function backOut(): void {
        Sounds.back();
        closesOnEscape ? close() : escaped();
    }

    parent: T.Overlay.overlay // qmllint disable
    x: Math.round(!standsAside ? ((parent?.width ?? 0) - width) / 2 : standsRight ? parent.width - (sideRoom + width) / 2 : (sideRoom - width) / 2)
    y: Math.round(((parent?.height ?? 0) - height) / 2)
    width: standsAside ? Math.min(Theme.scaled(360), sideRoom - 3 * Theme.gap) : Math.min(preferredWidth, (parent?.width ?? 0) - 4 * Theme.gap)
    height: Math.min(layout.implicitHeight + 2 * padding, (parent?.height ?? 0) - 4 * Theme.gap)
    padding: (standsAside ? 1.5 : 3) * Theme.gap
    modal: true
    focus: true
    closePolicy: T.Popup.NoAutoClose
    onAboutToShow: {
        findSpared();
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

    T.Overlay.modal: Scrim {
        hole: dialog.standsAside ? dialog.sparedArea : Qt.rect(0, 0, 0, 0) // qmllint disable unqualified
    }

    background: Card {
        radius: 1.5 * Theme.radius
        border.color: dialog.celebrates ? Theme.firstSide : Theme.edge
        border.width: dialog.celebrates ? 2 : 1

        Loader {
            anchors.fill: parent
            active: dialog.celebrates && !Theme.reducedMotion
            source: "Confetti.qml"
        }
    }

    // The layouts that place what is spared settle only after the window has its new size.
    Connections {
        target: dialog.spared?.Window.window ?? null

        function onAfterAnimating(): void {
            dialog.findSpared();
        }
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

            Art {
                objectName: "trophy"
                Layout.alignment: Qt.AlignHCenter
                Layout.preferredWidth: Theme.zoomed(64)
                Layout.preferredHeight: Layout.preferredWidth
                visible: dialog.celebrates && (dialog.parent?.height ?? 0) >= Theme.scaled(640)
                name: visible ? "trophy" : ""
                color: Theme.firstSide
            }

            Heading {
                Layout.fillWidth: true
                Layout.margins: Theme.gap
                Layout.bottomMargin: 0
                horizontalAlignment: dialog.celebrates ? Text.AlignHCenter : Text.AlignLeft
                text: dialog.title
                font.pixelSize: Theme.scaled(dialog.width < Theme.scaled(300) ? 20 : 26)
            }

            ScrollPane {
                id: pane
                Layout.fillWidth: true
                Layout.fillHeight: true
            }

            ButtonFlow {
                id: buttonFlow
                stacks: dialog.standsAside
                // A column of them may not fit under the text, and so scrolls with it.
                parent: stacks ? pane.column : layout
                Layout.fillWidth: true
                Layout.margins: stacks ? 0 : Theme.gap
                spacing: (stacks ? 1.25 : 1.5) * Theme.gap
            }
        }
    }
}
