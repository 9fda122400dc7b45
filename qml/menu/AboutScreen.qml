// What the program is, and what it is made with.
import QtQuick
import GameVerse

Page {
    id: page

    required property AboutModel model

    screen: model
    title: qsTr("About")
    actions: KeyHint { name: "upDown"; text: qsTr("Read"); featured: true }

    Card {
        anchors.centerIn: parent
        width: Math.min(parent.width, Theme.scaled(720))
        height: Math.min(parent.height, pane.implicitHeight)

        ScrollPane {
            id: pane
            anchors.fill: parent
            padding: 4 * Theme.gap

            Image {
                source: "qrc:/art/icon.svg"
                sourceSize.width: Theme.zoomed(96)
                sourceSize.height: Theme.zoomed(96)
            }

            Paragraph {
                text: qsTr("GameVerse Arena %1").arg(page.model.version)
                font.pixelSize: Theme.scaled(24)
                font.weight: Font.Bold
                focus: true
            }

            Paragraph {
                text: qsTr("A collection of games to play against a friend or the computer. It works with a keyboard, a mouse, a gamepad or a touch screen, and every game can be played by ear. The help lists the keys of any screen.")
            }

            Paragraph {
                text: qsTr("Profiles, history and settings stay on this computer, in %1").arg(page.model.dataPath)
            }

            Paragraph {
                text: qsTr("Free software under the MIT licence. It runs on Qt %1, and its text is set in Inter, by Rasmus Andersson, and in Noto. The words of Subwords are from SCOWL, by Kevin Atkinson and others. The quiz questions and the translations were made by language models.").arg(page.model.qtVersion)
                color: Theme.muted
            }

            Paragraph {
                text: qsTr("Gamepads are read through SDL, by Sam Lantinga and others. Built-in speech uses Qt TextToSpeech and this computer's voices.")
                color: Theme.muted
            }
        }
    }
}
