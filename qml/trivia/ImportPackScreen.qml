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

            title: qsTr("Nothing was imported")
            spoken: Words.paragraph([qsTr("%1 is refused.").arg(page.model.fileName()), page.model.cause()])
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

            Paragraph {
                text: page.model.cause()
            }
        }
    }
}
