// Every game, with a search and a filter.
import QtQuick
import GameVerse

Page {
    id: page

    function typeIntoSearch(event: var): void {
        const erases = event.key === Qt.Key_Backspace;
        const shortcut = event.modifiers & (Qt.ControlModifier | Qt.MetaModifier);
        if (!erases && (shortcut || !/^[^\x00-\x20\x7f]/.test(event.text)))
            return;
        App.library.search = erases ? Array.from(search.text).slice(0, -1).join("") : search.text + event.text;
        search.forceActiveFocus();
        event.accepted = true;
    }

    function enterGrid(): void {
        if (grid.count > 0)
            grid.forceActiveFocus();
    }

    title: qsTr("Game library")
    handlesEscape: true
    escapeAction: search.text === "" ? qsTr("Back") : qsTr("Clear the search")
    keys: [
        KeyHint { keys: qsTr("Arrows"); action: qsTr("Choose"); featured: true },
        KeyHint { keys: qsTr("Enter"); action: qsTr("Open"); featured: true },
        KeyHint { keys: qsTr("Shift+Enter"); action: qsTr("Continue"); featured: true; applies: App.kept.latestKey !== "" },
        KeyHint { keys: qsTr("Ctrl+O"); action: qsTr("Open a game file"); featured: true },
        KeyHint { keys: qsTr("Letters"); action: qsTr("Search by name") },
        KeyHint { keys: qsTr("Page Up, Down"); action: qsTr("A screenful back or on") },
        KeyHint { keys: qsTr("Home, End"); action: qsTr("The first or last game") }
    ]
    Keys.onPressed: event => event.matches(StandardKey.Open) ? App.navigator.go(Navigator.OpenFile) : typeIntoSearch(event) // qmllint disable
    Keys.onReturnPressed: event => (grid.currentItem as GameCard)?.enter(event)
    Keys.onEnterPressed: event => (grid.currentItem as GameCard)?.enter(event)
    onEscaped: {
        if (search.text === "") {
            App.navigator.back();
            return;
        }
        App.library.search = "";
        enterGrid();
    }

    tools: [
        TextField {
            id: search
            objectName: "search"
            width: Theme.scaled(page.compact ? 190 : 280)
            label: qsTr("Search")
            placeholderText: qsTr("Type to search")
            text: App.library.search
            onTextEdited: App.library.search = text
            Keys.onDownPressed: page.enterGrid()
        },
        Chooser {
            objectName: "filter"
            label: qsTr("Show")
            choice: App.library.filter
        }
    ]

    GameGrid {
        id: grid
        objectName: "games"
        anchors.fill: parent
        anchors.leftMargin: -Theme.gap
        anchors.rightMargin: -Theme.gap
        focus: true
        pointerOnlyHighlights: search.activeFocus
    }

    Label {
        id: nothing
        anchors.centerIn: parent
        width: parent.width
        visible: grid.count === 0
        horizontalAlignment: Text.AlignHCenter
        text: search.text === "" ? qsTr("There are no games of this kind.") : qsTr("No game matches “%1”.").arg(search.text)
        color: Theme.muted
        font.pixelSize: Theme.leadSize
    }

    // Speaks once the typing has paused, as each key would cut it off.
    Timer {
        id: hitCount
        interval: 350
        onTriggered: {
            const first = App.library.games.get(0).name;
            if (page.visible)
                App.voice.sayOnce(grid.count === 0 ? nothing.text : qsTr("%n game(s), starting with %1.", "", grid.count).arg(first));
        }
    }

    Connections {
        target: App.library

        function onNarrowed(): void {
            grid.forceLayout();
            grid.moveTo(0);
            hitCount.restart();
        }
    }
}
