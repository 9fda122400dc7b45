// All that the window holds. A screen is loaded when it opens, and lives while it is on the stack.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Rectangle {
    id: shell

    readonly property Item focused: Window.activeFocusItem

    signal quitConfirmed

    function mayQuit(): bool {
        return App.network.quitGuard.mayQuit() && dataWatch.mayQuit();
    }

    function greet(): void {
        const page = (screens.itemAt(screens.count - 1) as Loader).item as Page;
        App.voice.sayOnce(Words.list(["GameVerse Arena", page.title]));
        // This is found before there is a window for a screen reader to listen to.
        App.voice.sayOnce(App.kept.damage);
        App.voice.sayOnce(App.network.problem);
        if (App.kept.latestKey !== "" && App.navigator.current === Navigator.Menu)
            App.voice.say(qsTr("Your match of %1 can be continued.").arg(App.kept.latestName));
    }

    color: Theme.background
    LayoutMirroring.enabled: App.language.rightToLeft
    LayoutMirroring.childrenInherit: true
    onFocusedChanged: App.sound.focusMoved()

    Voice {}

    DataWatch {
        id: dataWatch
        anchors.fill: parent
        onQuitConfirmed: shell.quitConfirmed()
    }

    FocusScope {
        id: stage
        anchors.fill: parent
        focus: true

        Repeater {
            id: screens
            model: App.navigator.stack

            Loader {
                required property int index
                required property string name
                property bool hasLoaded

                // Orca cannot tell that this is a new place when the last one has been destroyed.
                function sayWhere(): void {
                    if (visible && item)
                        App.voice.sayOnce((item as Page).Accessible.name);
                }

                width: shell.width
                height: shell.height
                source: `screens/${name}Screen.qml`
                visible: index === App.navigator.stack.count - 1
                enabled: visible
                focus: visible
                onVisibleChanged: sayWhere()
                onLoaded: {
                    if (hasLoaded)
                        sayWhere();
                    hasLoaded = true;
                }
            }
        }
    }

    Connections {
        target: App.network.quitGuard

        function onQuitWanted(): void {
            shell.quitConfirmed();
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
