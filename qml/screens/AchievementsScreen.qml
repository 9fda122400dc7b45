// What a profile has unlocked, and how near it is to the rest.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    readonly property AchievementsModel achievements: App.achievements

    function stepFilter(by: int): void {
        filter.step(by);
        list.currentIndex = 0;
        App.voice.sayOnce(list.currentItem.Accessible.name);
    }

    title: qsTr("Achievements")
    subtitle: qsTr("%L1 / %L2").arg(achievements.unlockedCount).arg(achievements.total)
    keys: [
        KeyHint { keys: qsTr("Up, Down"); action: qsTr("Read"); featured: true },
        KeyHint { keys: qsTr("Left, Right"); action: qsTr("Change the category"); featured: true },
        KeyHint { keys: qsTr("Page Up, Down"); action: qsTr("A screenful back or on") }
    ]

    tools: Chooser {
        id: filter
        label: qsTr("Show")
        choice: page.achievements.filter
        Keys.onDownPressed: list.forceActiveFocus()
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
        model: page.achievements.rows
        Keys.onLeftPressed: page.stepFilter(LayoutMirroring.enabled ? 1 : -1)
        Keys.onRightPressed: page.stepFilter(LayoutMirroring.enabled ? -1 : 1)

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
                    Layout.preferredWidth: 44
                    Layout.preferredHeight: 44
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
