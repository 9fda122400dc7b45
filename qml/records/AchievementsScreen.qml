// What a profile has unlocked, and how near it is to the rest.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property AchievementsModel model

    function stepFilter(by: int): void {
        filter.step(by);
        list.currentIndex = 0;
        Voice.sayOnce(list.currentItem.Accessible.name);
    }

    screen: model
    title: qsTr("Achievements")
    subtitle: qsTr("%L1 / %L2").arg(model.unlockedCount).arg(model.total)
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Read"); featured: true },
        KeyHint { name: "leftRight"; text: qsTr("Change the category"); featured: true }
    ]

    tools: Chooser {
        id: filter
        label: qsTr("Show")
        choice: page.model.filter

        KeyHandler {
            target: filter

            Action { name: "down"; text: qsTr("Read"); onTriggered: list.forceActiveFocus() }
        }
    }

    RowList {
        id: list
        objectName: "achievements"
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width, Theme.scaled(880))
        height: parent.height
        focus: true
        spacing: Theme.gap
        label: page.title
        model: page.model.rows

        KeyHandler {
            target: list

            Action { name: "leftRight"; text: qsTr("Change the category"); onTriggered: step => page.stepFilter(page.LayoutMirroring.enabled ? -step : step) }
        }

        delegate: ListRow {
            id: row

            required property string name
            required property string condition
            required property string standing
            required property bool unlocked
            required property real share

            height: content.implicitHeight + 4 * Theme.gap
            marksCurrent: false
            restingColor: Theme.surface
            Accessible.name: qsTr("%1. %2 %3.").arg(name).arg(condition).arg(standing)

            RowLayout {
                id: content
                anchors.centerIn: parent
                width: row.width - 5 * Theme.gap
                spacing: 2 * Theme.gap

                Art {
                    Layout.preferredWidth: Theme.zoomed(44)
                    Layout.preferredHeight: Theme.zoomed(44)
                    name: row.unlocked ? "star" : "lock"
                    color: row.unlocked ? Theme.firstSide : Theme.edge
                }

                ColumnLayout {
                    spacing: 2

                    Label {
                        Layout.fillWidth: true
                        text: row.name
                        font.pixelSize: Theme.leadSize
                        font.weight: Font.Bold
                    }

                    Label {
                        Layout.fillWidth: true
                        text: row.condition
                        color: Theme.muted
                        font.pixelSize: Theme.smallSize
                    }
                }

                ColumnLayout {
                    Layout.fillWidth: false
                    Layout.preferredWidth: Theme.scaled(220)
                    spacing: Theme.gap

                    Label {
                        Layout.fillWidth: true
                        text: row.standing
                        color: row.unlocked ? Theme.firstSide : Theme.muted
                        font.pixelSize: Theme.smallSize
                    }

                    ProgressBar {
                        Layout.fillWidth: true
                        visible: row.share >= 0
                        label: row.standing
                        value: row.share
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
