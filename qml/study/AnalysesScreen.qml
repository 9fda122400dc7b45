// The active profile's saved analyses.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Page {
    id: page

    required property AnalysesModel model

    screen: model
    title: qsTr("Saved analyses")
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Choose"); featured: true },
        KeyHint { name: "enter"; text: qsTr("Open"); featured: true },
        Action { name: "delete"; text: qsTr("Delete"); onTriggered: page.model.askToDelete(table.list.currentIndex) }
    ]

    tools: [
        Button {
            id: opener
            text: qsTr("Open")
            primary: true
            available: table.list.count > 0
            onActivated: page.model.openAnalysis(table.list.currentIndex)
        },
        Button {
            text: qsTr("Delete")
            available: table.list.count > 0
            onActivated: page.model.askToDelete(table.list.currentIndex)
        }
    ]

    ModelTable {
        id: table
        objectName: "analyses"
        anchors.fill: parent
        label: page.title
        contents: page.model.table
        list.focus: true
        onActivated: page.model.openAnalysis(list.currentIndex)
    }

    Connections {
        target: page.model

        function onLoaded(): void {
            table.list.currentIndex = 0;
            page.offerFocus(table.list.count > 0 ? table.list as Item : opener as Item);
        }
    }

    ScreenDialog {
        screen: page.model
        name: "delete"
        design: ConfirmDialog {
            title: qsTr("Delete %1?").arg(page.model.chosenTitle)
            spoken: qsTr("Its variations, comments and marks are lost.")
            confirmText: qsTr("Delete")
            onConfirmed: page.model.remove()
        }
    }
}
