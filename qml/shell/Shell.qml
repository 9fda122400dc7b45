// All that the window holds. A screen is loaded when it opens, and lives while it is on the stack.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Rectangle {
    id: shell

    readonly property Item focused: Window.activeFocusItem
    readonly property bool windowIsActive: Window.active
    readonly property bool focusIsHidden: focused !== null && !focused.visible
    property bool hasGreeted

    // A control that a new layout hides would keep the focus, and take keys unseen.
    function rescueFocus(): void {
        if (focusIsHidden)
            focused.nextItemInFocusChain().forceActiveFocus();
    }

    color: Theme.background
    LayoutMirroring.enabled: Settings.rightToLeft
    LayoutMirroring.childrenInherit: true
    onFocusedChanged: Sounds.focusMoved()
    onFocusIsHiddenChanged: Qt.callLater(rescueFocus) // qmllint disable
    Window.onWindowChanged: {
        App.window.follow(Window.window);
        Voice.builtIn.follow(Window.window);
        App.pads.follow(Window.window);
    }
    // Orca names a screen when the focus enters it, but not the one that the window opens on.
    onWindowIsActiveChanged: {
        const page = (screens.itemAt(screens.count - 1) as Loader)?.item as Page;
        if (windowIsActive && page && !hasGreeted)
            Voice.introduce(page, Words.list(["GameVerse Arena", page.title]));
        hasGreeted = hasGreeted || windowIsActive;
    }

    Binding {
        target: Theme
        property: "room"
        value: Qt.size(shell.width, shell.height)
    }

    AfterFirstFrame {
        anchors.fill: parent
        onDue: load("shell/DataNotices.qml", { watch: App.dataWatch, toasts: App.toasts })
    }

    FocusScope {
        id: stage
        anchors.fill: parent
        focus: true

        Repeater {
            id: screens
            model: App.navigator.stack

            Part {
                required property int index
                required property ScreenModel screen
                property bool hasLoaded

                // A page that had the focus while it was built would announce each step on the way.
                function loadPage(): void {
                    hasLoaded = false;
                    load(`${screen.page}Screen.qml`, { model: screen });
                    hasLoaded = true;
                }

                // Orca cannot tell that this is a new place when the last one has been destroyed.
                function sayWhere(): void {
                    if (visible && item)
                        Voice.introduce(item, (item as Page).Accessible.name);
                }

                width: shell.width
                height: shell.height
                visible: index === App.navigator.stack.count - 1
                enabled: visible
                focus: visible && hasLoaded
                onVisibleChanged: sayWhere()
                onScreenChanged: {
                    if (hasLoaded && screen) {
                        loadPage();
                        sayWhere();
                    }
                }
                Component.onCompleted: loadPage()
            }
        }
    }

    AfterFirstFrame {
        anchors.fill: parent
        onDue: load("study/InboxView.qml", { inbox: App.inbox })
    }

    Part {
        // It is made when it is first wanted.
        readonly property bool wanted: App.pads.keyboard.open

        anchors.fill: parent
        onWantedChanged: {
            if (!item)
                load("shell/KeyboardPanel.qml", { keyboard: App.pads.keyboard });
        }
    }

    // A dialog that closes leaves the focus with the window. The screen remembers where it was.
    Connections {
        target: shell.Window.window

        function onActiveFocusItemChanged(): void {
            if (shell.Window.window.activeFocusItem === shell.Window.contentItem)
                stage.forceActiveFocus();
        }
    }
}
