// The Trivia questions that players have imported.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property PacksModel model

    screen: model
    title: qsTr("Question packs")
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Choose"); featured: true },
        Action { name: "delete"; text: qsTr("Remove"); featured: true; onTriggered: remove.press() }
    ]

    ColumnLayout {
        anchors.fill: parent
        spacing: (page.compact ? 1 : 2) * Theme.gap

        Table {
            id: table
            objectName: "packs"
            Layout.fillWidth: true
            Layout.fillHeight: true
            label: qsTr("Question packs")
            rows: page.model.rows
            headers: [qsTr("Name"), qsTr("Questions"), qsTr("Categories")]
            shares: [0.6, 0.2, 0.2]
            leastWidth: Theme.scaled(700)
            emptyText: qsTr("Save the template, fill it in with a spreadsheet, save it as CSV, and import it.")
        }

        Label {
            objectName: "status"
            Layout.fillWidth: true
            visible: text !== ""
            text: page.model.news
            font.pixelSize: Theme.smallSize
        }

        Flow {
            Layout.fillWidth: true
            Layout.bottomMargin: Theme.gap / 2
            spacing: 1.5 * Theme.gap

            Button {
                id: importButton
                text: qsTr("Import")
                primary: true
                focus: true
                Accessible.description: table.list.count === 0 ? table.emptyText : ""
                onActivated: page.model.openImport()
            }

            Button {
                text: qsTr("Save Template")
                onActivated: saving.open()
            }

            Button {
                id: remove
                text: qsTr("Remove")
                available: table.list.count > 0
                onActivated: removing.open()
            }
        }
    }

    DialogSlot {
        id: saving
        design: SaveDialog {
            title: qsTr("Save the template")
            spoken: qsTr("It has the headings and three example questions.")
            saver: page.model.templateSaver
            onSaved: news => page.model.report(news)
        }
    }

    DialogSlot {
        id: removing
        design: ConfirmDialog {
            title: qsTr("Remove the pack?")
            spoken: qsTr("%1 will be removed for every profile. The file that it came from is not touched.").arg(page.model.rows.get(table.list.currentIndex)?.cells[0] ?? "")
            confirmText: qsTr("Remove")
            onConfirmed: {
                importButton.forceActiveFocus();
                page.model.remove(table.list.currentIndex);
            }
        }
    }
}
