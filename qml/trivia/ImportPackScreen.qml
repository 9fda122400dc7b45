// Chooses a CSV file of Trivia questions, and tells what is wrong with one that is refused.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

FileChooserPage {
    id: page

    required property ImportPackModel model

    folder: model
    title: qsTr("Import a question pack")
    subtitle: "CSV"
    listLabel: qsTr("Folders and CSV files")

    ScreenDialog {
        screen: page.model
        name: "refusal"
        design: Dialog {
            id: dialog

            readonly property var causes: page.model.causes()

            title: qsTr("Nothing was imported")
            spoken: Words.paragraph([qsTr("%1 is refused.").arg(page.model.fileName()), causes[0], causes.length > 1 ? qsTr("Tab reads the other causes.") : ""])
            firstFocus: close
            preferredWidth: Theme.scaled(680)

            buttons: ChoiceButton {
                id: close
                closes: dialog
                text: qsTr("Close")
                primary: true
            }

            Paragraph {
                text: page.model.fileName()
                color: Theme.muted
            }

            Repeater {
                model: dialog.causes

                Paragraph {
                    required property string modelData
                    text: modelData
                }
            }
        }
    }

    ScreenDialog {
        screen: page.model
        name: "replace"
        design: ConfirmDialog {
            title: qsTr("Replace the pack?")
            spoken: qsTr("You already have a pack called %1.").arg(page.model.packName())
            confirmText: qsTr("Replace")
            onConfirmed: page.model.replace()
        }
    }
}
