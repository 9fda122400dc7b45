// The main menu.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    component Entry: Button {
        Layout.preferredWidth: Theme.scaled(320)
        Layout.preferredHeight: Math.max(implicitHeight, Theme.controlHeight + (page.compact ? 0 : Theme.gap))
    }

    title: qsTr("Main menu")
    showsHeader: false
    escapeAction: qsTr("Quit")
    keys: [
        KeyHint { keys: qsTr("Up, Down"); action: qsTr("Choose"); featured: true },
        KeyHint { keys: qsTr("Enter"); action: qsTr("Open"); featured: true }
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
                text: App.recorder.failed ? App.recorder.status
                    : App.dataFile.problem === "" ? "" : Words.paragraph([qsTr("Nothing is being saved."), App.dataFile.problem])
                actionText: App.recorder.retryText
                onActivated: {
                    play.forceActiveFocus();
                    App.recorder.failed ? App.recorder.retry() : App.dataFile.retry();
                }
            }

            KeepingNotice {
                Layout.rightMargin: Theme.gap
                successor: play
            }

            Notice {
                Layout.rightMargin: Theme.gap
                text: App.kept.damage
                actionText: qsTr("Dismiss")
                onActivated: {
                    play.forceActiveFocus();
                    App.kept.dismissDamage();
                }
            }

            Entry {
                id: play
                text: qsTr("Play")
                primary: true
                focus: true
                onActivated: App.navigator.go(Navigator.Library)
            }

            Entry {
                visible: App.kept.latestKey !== ""
                text: qsTr("Continue %1").arg(App.kept.latestName)
                Accessible.description: App.kept.summaries[App.kept.latestKey] ?? ""
                onActivated: {
                    play.forceActiveFocus();
                    App.kept.resume(App.kept.latestKey);
                }
            }

            Entry {
                text: qsTr("Profiles")
                onActivated: App.navigator.go(Navigator.Profiles)
            }

            Entry {
                text: qsTr("Settings")
                onActivated: App.navigator.go(Navigator.Settings)
            }

            Entry {
                text: qsTr("Network Play")
                onActivated: App.navigator.go(Navigator.Network)
            }

            Entry {
                text: qsTr("About")
                onActivated: App.navigator.go(Navigator.About)
            }

            Entry {
                text: qsTr("Quit")
                onActivated: App.navigator.back()
            }

            Label {
                Layout.fillWidth: true
                Layout.topMargin: Theme.gap
                text: App.profiles.activeName === "" ? " " : qsTr("Playing as %1").arg(App.profiles.activeName)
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
