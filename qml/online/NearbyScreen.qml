// The games that hosts announce on the local network. Enter joins one.
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property NearbyModel model

    screen: model
    title: qsTr("Nearby games")
    Accessible.name: Words.list([title, model.summary])
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Choose"); featured: true; control: table.list },
        KeyHint { name: "enter"; text: qsTr("Join"); featured: true; control: table.list },
        Action { name: "status"; text: qsTr("Status"); featured: true; onTriggered: Voice.sayOnce(Words.paragraph([status.text, table.list.count === 0 ? table.emptyText : ""])) }
    ]

    ColumnLayout {
        anchors.fill: parent
        spacing: (page.compact ? 1 : 2) * Theme.gap

        ModelTable {
            id: table
            objectName: "games"
            Layout.fillWidth: true
            Layout.fillHeight: true
            label: qsTr("Games")
            contents: page.model.table
            list.focus: true
            list.activeFocusOnTab: true
            list.onCurrentIndexChanged: page.model.current = list.currentIndex
            onActivated: page.model.join(list.currentIndex)
        }

        NetworkStatus {
            id: status
            network: page.model.network
            otherwise: page.model.summary
        }
    }

    Connections {
        target: page.model

        function onCurrentMoved(row: int): void {
            table.list.currentIndex = row;
        }
    }
}
