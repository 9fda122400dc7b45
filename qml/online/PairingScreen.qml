// The wait for quick pairing, for the answer to a challenge, or for a tournament's opponent.
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property PairingModel model

    screen: model
    title: model.title
    showsBack: false
    escapeText: model.cancelText
    actions: [
        Action { name: "status"; text: qsTr("Status"); featured: true; onTriggered: page.model.sayStatus() },
        Action { name: "continue"; text: pane.call.actionText; featured: true; enabled: pane.call.stands; onTriggered: pane.call.goTo() }
    ]

    WaitingPane {
        id: pane
        calls: page.model.network.calls
        successor: games

        RowLayout {
            spacing: 5 * Theme.gap

            Thumbnail {
                Layout.preferredWidth: Theme.zoomed(page.compact ? 240 : 300)
                Layout.preferredHeight: Layout.preferredWidth
                visible: !page.narrow
                gameKey: page.model.gameKey
            }

            ColumnLayout {
                spacing: 2 * Theme.gap

                // It has the focus, so that a second Enter does not undo what the first has asked for.
                Paragraph {
                    id: games
                    text: Words.joined(page.model.games, "\n")
                    font.pixelSize: Theme.leadSize
                    font.weight: Font.DemiBold
                    focus: true
                }

                NetworkStatus {
                    network: page.model.network
                    otherwise: page.model.progress
                    font.pixelSize: Theme.bodySize
                }

                Button {
                    text: page.model.cancelText
                    goesBack: true
                    onActivated: page.model.escape()
                }
            }
        }
    }

    MissTournamentQuestion {
        screen: page.model
        onConfirmed: page.model.network.missTournament()
    }
}
