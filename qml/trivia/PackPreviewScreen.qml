// The first questions of a file as they were read, beside the settings that change the reading.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property PackPreviewModel model

    screen: model
    title: qsTr("Check the questions")
    subtitle: model.fileName
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Move"); featured: true },
        KeyHint { name: "leftRight"; text: qsTr("Change"); featured: true },
        // Leaving rows out takes the button that says so.
        Action { name: "enter"; text: qsTr("Import"); featured: true; enabled: !page.model.hasBadRows; onTriggered: page.model.accept() }
    ]

    ColumnLayout {
        anchors.fill: parent
        spacing: (page.compact ? 1 : 2) * Theme.gap

        // The summary is read first, but is not above the settings, which would move as it changes.
        GridLayout {
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            ScrollPane {
                Layout.column: 1
                Layout.row: 0
                Layout.fillWidth: true
                Layout.preferredWidth: 11
                Layout.maximumHeight: 0.26 * page.height

                Paragraph {
                    objectName: "summary"
                    focus: true
                    text: page.model.summary
                    color: page.model.hasQuestions && !page.model.hasBadRows ? Theme.text : Theme.warning
                }
            }

            ScrollPane {
                id: settings
                Layout.column: 0
                Layout.row: 0
                Layout.rowSpan: 2
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 9
                Layout.preferredHeight: 1
                padding: 2 * Theme.gap

                // Layouts within layouts do not settle on the heights of texts that wrap.
                Column {
                    spacing: Theme.gap

                    Repeater {
                        model: page.model.settings

                        Grid {
                            id: setting

                            required property string label
                            required property string example
                            required property ChoiceModel options
                            readonly property real room: settings.width - 2 * settings.padding

                            columns: page.narrow ? 1 : 2
                            spacing: Theme.gap / 2
                            verticalItemAlignment: Grid.AlignVCenter

                            Column {
                                width: page.narrow ? setting.room : setting.room - stepper.width - setting.spacing

                                Label {
                                    width: parent.width
                                    text: setting.label
                                    font.pixelSize: Theme.smallSize
                                    font.weight: Font.DemiBold
                                }

                                Label {
                                    width: parent.width
                                    visible: text !== ""
                                    text: setting.example
                                    color: Theme.muted
                                    font.pixelSize: Theme.captionSize
                                }
                            }

                            Stepper {
                                id: stepper
                                width: Math.round((page.narrow ? 1 : 0.57) * setting.room)
                                label: setting.example === "" ? setting.label : qsTr("%1, such as %2").arg(setting.label).arg(setting.example)
                                choice: setting.options
                                sideways: true
                            }
                        }
                    }
                }
            }

            ColumnLayout {
                Layout.column: 1
                Layout.row: 1
                Layout.preferredWidth: 11
                Layout.preferredHeight: 1
                spacing: Theme.gap

                Table {
                    objectName: "questions"
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredHeight: 3
                    label: qsTr("The first questions")
                    rows: page.model.questions
                    headers: [qsTr("Question"), qsTr("Right answer"), qsTr("Wrong answers")]
                    shares: [0.44, 0.26, 0.3]
                    leastWidth: Theme.scaled(440)
                    emptyText: qsTr("No question can be read yet.")
                }

                Table {
                    objectName: "notes"
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredHeight: 2
                    visible: page.model.notes.count > 0
                    label: qsTr("Notes")
                    rows: page.model.notes
                    headers: [label]
                    shares: [1]
                    leastWidth: page.narrow ? page.width : 0
                    rowPadding: 6
                }
            }
        }

        Button {
            objectName: "import"
            Layout.bottomMargin: Theme.gap / 2
            text: page.model.hasQuestions && page.model.hasBadRows ? qsTr("Import Without the Bad Rows") : qsTr("Import")
            primary: true
            available: page.model.hasQuestions
            onActivated: page.model.accept()
        }
    }

    ScreenDialog {
        screen: page.model
        name: "replace"
        design: ConfirmDialog {
            title: qsTr("Replace the pack?")
            spoken: qsTr("You already have a pack called %1.").arg(page.model.packName)
            confirmText: qsTr("Replace")
            onConfirmed: page.model.replace()
        }
    }
}
