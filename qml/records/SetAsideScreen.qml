// The matches that were set aside, because they are damaged or another has taken their place.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property SetAsideModel model
    readonly property int row: table.list.currentIndex

    component Tool: Button {
        available: table.list.count > 0
    }

    screen: model
    title: qsTr("Set-aside matches")
    subtitle: model.profileName
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Choose"); featured: true },
        KeyHint { name: "enter"; text: qsTr("Recover"); featured: true; control: table.list },
        Action { name: "delete"; text: qsTr("Delete"); onTriggered: page.model.askToDelete(page.row) }
    ]

    tools: [
        Tool {
            text: qsTr("Recover")
            Accessible.description: qsTr("Plays on from the last move that can be read.")
            onActivated: page.model.recover(page.row)
        },
        Tool {
            text: qsTr("Export")
            onActivated: page.model.askToExport(page.row)
        },
        Tool {
            text: qsTr("Delete")
            onActivated: page.model.askToDelete(page.row)
        }
    ]

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        ModelTable {
            id: table
            objectName: "setAside"
            Layout.fillWidth: true
            Layout.fillHeight: true
            label: page.title
            contents: page.model.table
            list.focus: true
            onActivated: page.model.recover(page.row)
        }

        Label {
            Layout.fillWidth: true
            text: page.model.news || qsTr("A damaged match is recovered as far as it can be read, unrated, and also stays here as it is.")
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }
    }

    ScreenDialog {
        screen: page.model
        name: "export"
        design: ExportDialog {
            title: qsTr("Export as JSON")
            spoken: qsTr("The file has all that is stored of this match.")
            saver: page.model.exporter
        }
    }

    ScreenDialog {
        screen: page.model
        name: "delete"
        design: ConfirmDialog {
            title: qsTr("Delete this match?")
            spoken: qsTr("It cannot be recovered after that.")
            confirmText: qsTr("Delete")
            onConfirmed: page.model.remove()
        }
    }
}
