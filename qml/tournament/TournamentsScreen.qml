// The household's tournaments.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Page {
    id: page

    required property TournamentsModel model

    screen: model
    title: qsTr("Tournaments")
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Choose"); featured: true },
        KeyHint { name: "enter"; text: qsTr("Open"); featured: true },
        Action { name: "delete"; text: qsTr("Delete"); onTriggered: page.model.askToDelete(table.list.currentIndex) }
    ]

    tools: [
        Button {
            id: create
            text: qsTr("New Tournament")
            primary: true
            onActivated: page.model.create()
        },
        Button {
            text: qsTr("Open")
            available: table.list.count > 0
            onActivated: page.model.openTournament(table.list.currentIndex)
        },
        Button {
            text: qsTr("Delete")
            available: table.list.count > 0
            onActivated: page.model.askToDelete(table.list.currentIndex)
        }
    ]

    ModelTable {
        id: table
        objectName: "tournaments"
        anchors.fill: parent
        label: page.title
        contents: page.model.table
        list.focus: true
        onActivated: page.model.openTournament(list.currentIndex)
    }

    Connections {
        target: page.model

        function onLoaded(): void {
            if (!page.visible)
                return;
            table.list.currentIndex = 0;
            page.offerFocus(page.model.table.rows.count > 0 ? table.list as Item : create as Item);
        }
    }

    ScreenDialog {
        screen: page.model
        name: "delete"
        design: ConfirmDialog {
            title: qsTr("Delete %1?").arg(page.model.chosenName)
            spoken: qsTr("Its table and any game in progress are lost. Finished matches stay in the players' history.")
            confirmText: qsTr("Delete")
            onConfirmed: page.model.remove()
        }
    }
}
