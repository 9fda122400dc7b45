// Creates, chooses, renames and deletes profiles.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property ProfilesModel model
    readonly property Profiles profiles: model.profiles
    readonly property int chosenRow: list.currentIndex
    readonly property string chosenName: list.currentItem?.objectName ?? ""

    component Command: Button {
        Layout.fillWidth: true
        available: page.model.dataFile.ready
    }

    component NamePrompt: PromptDialog {
        id: prompt

        label: qsTr("Name")

        Connections {
            target: page.model

            function onNameRefused(reason: string): void {
                prompt.refuse(reason);
            }
        }
    }

    screen: model
    title: qsTr("Profiles")
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Choose"); featured: true; control: list },
        KeyHint { name: "enter"; text: qsTr("Set active"); featured: true; control: list }
    ]

    RowLayout {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width, Theme.scaled(880))
        height: parent.height
        spacing: 2 * Theme.gap

        ColumnLayout {
            Layout.topMargin: Theme.gap
            spacing: 2 * Theme.gap

            Notice {
                text: page.model.dataFile.problem || page.model.problem
                actionText: page.model.dataFile.ready ? "" : qsTr("Retry")
                onActivated: {
                    list.forceActiveFocus();
                    page.model.dataFile.retry();
                }
            }

            Label {
                visible: !page.model.dataFile.ready && page.model.dataFile.problem === ""
                text: qsTr("Opening your data…")
                color: Theme.muted
            }

            RowList {
                id: list
                objectName: "profiles"
                Layout.fillWidth: true
                Layout.fillHeight: true
                focus: true
                spacing: Theme.gap
                label: page.title
                model: page.profiles.rows
                Component.onCompleted: currentIndex = Math.max(0, page.profiles.activeRow)

                KeyHandler {
                    target: list

                    Action { name: "delete"; text: qsTr("Delete the chosen profile"); onTriggered: page.model.askToDelete() }
                }

                delegate: ListRow {
                    id: row

                    required property string name
                    required property string since
                    required property bool active

                    objectName: name
                    height: content.implicitHeight + 4 * Theme.gap
                    restingColor: Theme.surface
                    Accessible.name: Words.list([name, active ? qsTr("active") : ""])
                    onActivated: page.profiles.activate(index)

                    GridLayout {
                        id: content
                        anchors.centerIn: parent
                        width: row.width - 6 * Theme.gap
                        columns: 2
                        rowSpacing: 2

                        Label {
                            Layout.fillWidth: true
                            text: row.name
                            font.pixelSize: Theme.scaled(20)
                            font.weight: Font.Bold
                        }

                        Caption {
                            Layout.rowSpan: 2
                            text: row.active ? qsTr("Active") : ""
                        }

                        Label {
                            Layout.fillWidth: true
                            text: qsTr("Since %1").arg(row.since)
                            color: Theme.muted
                            font.pixelSize: Theme.smallSize
                        }
                    }
                }
            }
        }

        ScrollPane {
            Layout.preferredWidth: Theme.scaled(220)
            Layout.fillHeight: true
            spacing: 1.5 * Theme.gap

            Command {
                text: qsTr("View Stats")
                primary: true
                onActivated: page.model.viewStatistics(page.chosenRow)
            }

            Command {
                text: qsTr("Set Active")
                onActivated: page.profiles.activate(page.chosenRow)
            }

            Command {
                text: qsTr("Rename")
                onActivated: page.model.openDialog("rename")
            }

            Command {
                text: qsTr("Delete")
                onActivated: page.model.askToDelete()
            }

            Command {
                Layout.topMargin: 2 * Theme.gap
                text: qsTr("New Profile")
                onActivated: page.model.openDialog("create")
            }
        }
    }

    ScreenDialog {
        screen: page.model
        name: "create"
        design: NamePrompt {
            title: qsTr("New profile")
            submitText: qsTr("Create")
            onSubmitted: name => page.profiles.create(name)
        }
    }

    ScreenDialog {
        screen: page.model
        name: "rename"
        design: NamePrompt {
            title: qsTr("Rename the profile")
            submitText: qsTr("Rename")
            text: page.chosenName
            onSubmitted: name => page.profiles.rename(page.chosenRow, name)
        }
    }

    ScreenDialog {
        screen: page.model
        name: "delete"
        design: ConfirmDialog {
            title: qsTr("Delete %1?").arg(page.chosenName)
            spoken: qsTr("Its match history and achievements go with it. This cannot be undone.")
            confirmText: qsTr("Delete")
            onConfirmed: page.profiles.remove(page.chosenRow)
        }
    }

    Connections {
        target: page.model.dataFile

        function onChanged(): void {
            list.currentIndex = Math.max(0, page.profiles.activeRow);
        }
    }

    Connections {
        target: page.model

        function onListWanted(staysOnItsRow: bool): void {
            list.pointAt(staysOnItsRow ? page.chosenRow : page.profiles.activeRow);
        }
    }
}
