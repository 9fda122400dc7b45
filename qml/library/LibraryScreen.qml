// Every game, with a search and a filter.
import QtQuick
import GameVerse

Page {
    id: page

    required property LibraryModel model
    readonly property GameCard card: grid.currentItem as GameCard

    function searchFor(text: string): void {
        model.search = text;
        search.forceActiveFocus();
    }

    function enterGrid(): void {
        if (grid.count > 0)
            grid.forceActiveFocus();
    }

    screen: model
    title: qsTr("Game library")
    escapeText: search.text === "" ? qsTr("Back") : qsTr("Clear the search")
    actions: [
        KeyHint { name: "arrows"; text: qsTr("Choose"); featured: true },
        Action { name: "enter"; text: qsTr("Open"); featured: true; onTriggered: page.card?.open() },
        Action { name: "continue"; text: qsTr("Continue"); featured: page.model.kept.latestKey !== ""; onTriggered: page.card?.resume() },
        Action { name: "favourite"; text: qsTr("Favourite"); featured: true; onTriggered: if (page.card) page.model.toggleFavourite(page.card.key) },
        Action { name: "openFile"; text: qsTr("Open a game file"); featured: !page.compact; onTriggered: page.model.routes.openGameFile() },
        Action { name: "search"; text: qsTr("Search by name"); onTriggered: (step, typed) => page.searchFor(page.model.search + typed) },
        Action { name: "backspace"; text: qsTr("Erase a letter"); onTriggered: page.searchFor(Array.from(page.model.search).slice(0, -1).join("")) }
    ]

    tools: [
        TextField {
            id: search
            objectName: "search"
            width: Theme.scaled(page.compact ? 190 : 280)
            label: qsTr("Search")
            placeholderText: qsTr("Type to search")
            text: page.model.search
            onTextEdited: page.model.search = text

            KeyHandler {
                target: search

                Action { name: "down"; text: qsTr("Choose"); onTriggered: page.enterGrid() }
            }
        },
        Stepper {
            objectName: "shortFilter"
            visible: page.narrow
            width: Theme.scaled(190)
            label: qsTr("Show")
            choice: page.model.filter
            sideways: true
        }
    ]

    Chooser {
        id: filter
        objectName: "filter"
        width: parent.width
        visible: !page.narrow
        label: qsTr("Show")
        choice: page.model.filter
    }

    GameGrid {
        id: grid
        objectName: "games"
        anchors.fill: parent
        anchors.topMargin: filter.visible ? filter.height + Theme.gap : 0
        anchors.leftMargin: -Theme.gap
        anchors.rightMargin: -Theme.gap
        focus: true
        library: page.model
        pointerOnlyHighlights: search.activeFocus
    }

    Label {
        anchors.centerIn: parent
        width: parent.width
        visible: grid.count === 0
        horizontalAlignment: Text.AlignHCenter
        text: page.model.emptyText
        color: Theme.muted
        font.pixelSize: Theme.leadSize
    }

    Connections {
        target: page.model

        function onNarrowed(): void {
            grid.forceLayout();
            grid.moveTo(0);
        }

        function onSearchCleared(): void {
            page.enterGrid();
        }
    }
}
