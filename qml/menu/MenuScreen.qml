// The main menu, beside what the player would do next.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property MenuModel model
    readonly property int entryWidth: Theme.scaled(compact ? 300 : 340)

    component Entry: Button {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        Layout.preferredHeight: Math.max(implicitHeight, Theme.controlHeight + (page.compact ? 0 : Theme.gap))
        horizontalPadding: Theme.gap
    }

    screen: model
    title: qsTr("Main menu")
    showsHeader: false
    stepsByPlace: !narrow
    escapeText: qsTr("Quit")
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Choose"); featured: true },
        KeyHint { name: "enter"; text: qsTr("Open"); featured: true },
        Action { name: "continue"; text: qsTr("Continue"); featured: true; enabled: page.model.kept.latestKey !== ""; onTriggered: page.model.home.takeStep("match") }
    ]

    ScrollPane {
        // From the top, so that the buttons stay put as the cards arrive.
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.max(0, Math.round((parent.height - Theme.scaled(590)) / 2))
        width: Math.min(parent.width + 2 * padding, Theme.scaled(1240))
        height: parent.height - y

        Item {
            id: columns
            Layout.fillWidth: true
            implicitHeight: Math.max(entries.height, suggestions.y + suggestions.height)

            ColumnLayout {
                id: entries
                anchors.left: parent.left
                width: page.narrow ? columns.width : page.entryWidth
                spacing: (page.compact ? 1 : 1.5) * Theme.gap

                Heading {
                    Layout.fillWidth: true
                    text: "GameVerse Arena"
                    font.pixelSize: Theme.scaled(page.compact ? 32 : 37)
                }

                Label {
                    Layout.fillWidth: true
                    Layout.bottomMargin: Theme.gap
                    text: qsTr("Play a friend or the computer, by sight or by ear.")
                    color: Theme.muted
                    font.pixelSize: Theme.smallSize
                }

                Notice {
                    text: page.model.recorder.failed ? page.model.recorder.status
                        : page.model.dataFile.problem === "" ? "" : Words.paragraph([qsTr("Nothing is being saved."), page.model.dataFile.problem])
                    actionText: page.model.recorder.retryText
                    onActivated: {
                        play.forceActiveFocus();
                        page.model.retrySaving();
                    }
                }

                KeepingNotice {
                    kept: page.model.kept
                    successor: play
                }

                Notice {
                    text: page.model.kept.damage
                    actionText: qsTr("Dismiss")
                    onActivated: {
                        play.forceActiveFocus();
                        page.model.kept.dismissDamage();
                    }
                }

                Entry {
                    id: play
                    text: qsTr("Play")
                    primary: true
                    focus: true
                    onActivated: page.model.routes.openLibrary()
                }

                Entry {
                    text: qsTr("Study")
                    onActivated: page.model.routes.openStudy()
                }

                // Down goes through the first column and then the second.
                GridLayout {
                    flow: GridLayout.TopToBottom
                    rows: 4
                    rowSpacing: (page.compact ? 1 : 1.5) * Theme.gap
                    columnSpacing: rowSpacing

                    Entry {
                        text: qsTr("Tournaments")
                        onActivated: page.model.routes.openTournaments()
                    }

                    Entry {
                        text: qsTr("Network Play")
                        onActivated: page.model.routes.openNetworkPlay()
                    }

                    Entry {
                        text: qsTr("Statistics")
                        onActivated: page.model.openStatistics()
                    }

                    Entry {
                        text: qsTr("History")
                        onActivated: page.model.openHistory()
                    }

                    Entry {
                        text: qsTr("Profiles")
                        onActivated: page.model.routes.openProfiles()
                    }

                    Entry {
                        text: qsTr("Settings")
                        onActivated: page.model.routes.openSettings()
                    }

                    Entry {
                        text: qsTr("About")
                        onActivated: page.model.routes.openAbout()
                    }

                    Entry {
                        text: qsTr("Quit")
                        onActivated: page.model.goBack()
                    }
                }

                Label {
                    Layout.fillWidth: true
                    Layout.topMargin: Theme.gap
                    text: page.model.profiles.activeName === "" ? " " : qsTr("Playing as %1").arg(page.model.profiles.activeName)
                    color: Theme.muted
                }
            }

            AfterFirstFrame {
                id: suggestions
                anchors.right: parent.right
                y: page.narrow ? entries.height + Theme.gap : 0
                width: page.narrow ? columns.width : columns.width - entries.width - (page.compact ? 3 : 6) * Theme.gap
                onDue: load("menu/Home.qml", { menu: page.model, successor: play })
            }
        }
    }
}
