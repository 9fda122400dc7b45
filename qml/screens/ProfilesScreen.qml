// Creates, chooses, renames and deletes profiles.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    readonly property ProfilesModel profiles: App.profiles
    readonly property int chosenRow: list.currentIndex
    readonly property string chosenName: list.currentItem?.objectName ?? ""
    property bool renaming
    property string problem

    component Action: Button {
        Layout.fillWidth: true
        available: App.dataFile.ready
    }

    function askForName(toRename: bool): void {
        renaming = toRename;
        naming.open();
    }

    title: qsTr("Profiles")
    keys: [
        KeyHint { keys: qsTr("Up, Down"); action: qsTr("Choose"); featured: true },
        KeyHint { keys: qsTr("Enter"); action: qsTr("Set active"); featured: true },
        KeyHint { keys: qsTr("Del"); action: qsTr("Delete the chosen profile") }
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
                text: App.dataFile.problem || page.problem
                actionText: App.dataFile.ready ? "" : qsTr("Retry")
                onActivated: {
                    list.forceActiveFocus();
                    App.dataFile.retry();
                }
            }

            Label {
                visible: !App.dataFile.ready && App.dataFile.problem === ""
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
                Keys.onDeletePressed: count > 0 ? deleting.open() : App.sound.error()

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

            Action {
                text: qsTr("View Stats")
                primary: true
                onActivated: page.profiles.viewStatistics(page.chosenRow)
            }

            Action {
                text: qsTr("Set Active")
                onActivated: page.profiles.activate(page.chosenRow)
            }

            Action {
                text: qsTr("Rename")
                onActivated: page.askForName(true)
            }

            Action {
                text: qsTr("Delete")
                onActivated: deleting.open()
            }

            Action {
                Layout.topMargin: 2 * Theme.gap
                text: qsTr("New Profile")
                onActivated: page.askForName(false)
            }
        }
    }

    DialogSlot {
        id: naming
        design: PromptDialog {
            title: page.renaming ? qsTr("Rename the profile") : qsTr("New profile")
            label: qsTr("Name")
            submitText: page.renaming ? qsTr("Rename") : qsTr("Create")
            text: page.renaming ? page.chosenName : ""
            onSubmitted: name => page.renaming ? page.profiles.rename(page.chosenRow, name) : page.profiles.create(name)
        }
    }

    DialogSlot {
        id: deleting
        design: ConfirmDialog {
            title: qsTr("Delete %1?").arg(page.chosenName)
            spoken: qsTr("Its match history and achievements go with it. This cannot be undone.")
            confirmText: qsTr("Delete")
            onConfirmed: page.profiles.remove(page.chosenRow)
        }
    }

    Connections {
        target: App.dataFile

        function onChanged(): void {
            list.currentIndex = Math.max(0, page.profiles.activeRow);
        }
    }

    Connections {
        target: page.profiles

        function onSucceeded(news: string): void {
            const renamed = naming.dialog && page.renaming;
            page.problem = "";
            naming.close();
            list.pointAt(renamed ? page.chosenRow : page.profiles.activeRow);
            App.sound.confirm();
            App.voice.say(news);
        }

        function onRefused(reason: string): void {
            const prompt = naming.dialog as PromptDialog;
            if (prompt) {
                prompt.refuse(reason);
                return;
            }
            page.problem = reason;
            App.sound.error();
            App.voice.say(reason);
        }
    }
}
