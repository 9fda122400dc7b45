// The main menu.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property MenuModel model
    readonly property int entryWidth: Theme.scaled(narrow ? 320 : 400)

    component Entry: Button {
        Layout.preferredWidth: page.entryWidth
        Layout.preferredHeight: Math.max(implicitHeight, Theme.controlHeight + (page.compact ? 0 : Theme.gap))
    }

    component HalfEntry: Entry {
        Layout.preferredWidth: page.narrow ? page.entryWidth : (page.entryWidth - places.columnSpacing) / 2
        horizontalPadding: Theme.gap
    }

    screen: model
    title: qsTr("Main menu")
    showsHeader: false
    escapeText: qsTr("Quit")
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Choose"); featured: true },
        KeyHint { name: "enter"; text: qsTr("Open"); featured: true }
    ]

    RowLayout {
        anchors.centerIn: parent
        width: Math.min(parent.width, Theme.scaled(1120))
        height: parent.height
        spacing: 4 * Theme.gap

        ScrollPane {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.maximumHeight: implicitHeight
            spacing: (page.compact ? 1 : 1.5) * Theme.gap

            Heading {
                Layout.fillWidth: true
                text: "GameVerse Arena"
                font.pixelSize: page.compact ? Theme.scaled(42) : Theme.heroSize
            }

            Label {
                Layout.fillWidth: true
                Layout.bottomMargin: (page.compact ? 1 : 2) * Theme.gap
                text: qsTr("Play a friend or the computer, by sight or by ear.")
                color: Theme.muted
                font.pixelSize: Theme.leadSize
            }

            Notice {
                Layout.rightMargin: Theme.gap
                text: page.model.recorder.failed ? page.model.recorder.status
                    : page.model.dataFile.problem === "" ? "" : Words.paragraph([qsTr("Nothing is being saved."), page.model.dataFile.problem])
                actionText: page.model.recorder.retryText
                onActivated: {
                    play.forceActiveFocus();
                    page.model.retrySaving();
                }
            }

            KeepingNotice {
                Layout.rightMargin: Theme.gap
                kept: page.model.kept
                successor: play
            }

            Notice {
                Layout.rightMargin: Theme.gap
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
                visible: page.model.kept.latestKey !== ""
                text: qsTr("Continue %1").arg(page.model.kept.latestName)
                Accessible.description: page.model.kept.summaries[page.model.kept.latestKey] ?? ""
                onActivated: {
                    play.forceActiveFocus();
                    page.model.continueLatest();
                }
            }

            Entry {
                text: qsTr("Study")
                onActivated: page.model.routes.openStudy()
            }

            // Down goes through the first column and then the second.
            GridLayout {
                id: places
                Layout.fillWidth: false
                flow: GridLayout.TopToBottom
                rows: page.narrow ? 8 : 4
                rowSpacing: (page.compact ? 1 : 1.5) * Theme.gap
                columnSpacing: rowSpacing

                HalfEntry {
                    text: qsTr("Tournaments")
                    onActivated: page.model.routes.openTournaments()
                }

                HalfEntry {
                    text: qsTr("Network Play")
                    onActivated: page.model.routes.openNetworkPlay()
                }

                HalfEntry {
                    text: qsTr("Statistics")
                    onActivated: page.model.openStatistics()
                }

                HalfEntry {
                    text: qsTr("History")
                    onActivated: page.model.openHistory()
                }

                HalfEntry {
                    text: qsTr("Profiles")
                    onActivated: page.model.routes.openProfiles()
                }

                HalfEntry {
                    text: qsTr("Settings")
                    onActivated: page.model.routes.openSettings()
                }

                HalfEntry {
                    text: qsTr("About")
                    onActivated: page.model.routes.openAbout()
                }

                HalfEntry {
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

        Grid {
            id: gallery

            readonly property int side: Math.min(page.width * 0.21, page.height * 0.34, 260)

            visible: page.width > Theme.scaled(900)
            columns: 2
            spacing: 2 * Theme.gap

            Repeater {
                model: ["classic_tic_tac_toe", "four_in_a_row", "ping_pong", "word_tic_tac_toe"]

                Card {
                    id: tile

                    required property string modelData

                    width: gallery.side
                    height: gallery.side
                    radius: 1.5 * Theme.radius

                    Thumbnail {
                        anchors.fill: parent
                        anchors.margins: 2.5 * Theme.gap
                        gameKey: tile.modelData
                    }
                }
            }
        }
    }
}
