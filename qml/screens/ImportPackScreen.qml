// Chooses a CSV file of Trivia questions, and tells what is wrong with one that is refused.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

FileChooserPage {
    id: page

    property string subject
    property var causes: []

    title: qsTr("Import a question pack")
    subtitle: "CSV"
    folder: App.packs.browser
    listLabel: qsTr("Folders and CSV files")
    reading: App.packs.reading

    DialogSlot {
        id: refusal
        design: Dialog {
            id: dialog

            title: qsTr("Nothing was imported")
            spoken: Words.paragraph([qsTr("%1 is refused.").arg(page.subject), page.causes[0], page.causes.length > 1 ? qsTr("Tab reads the other causes.") : ""])
            firstFocus: close
            preferredWidth: Theme.scaled(680)

            buttons: ChoiceButton {
                id: close
                closes: dialog
                text: qsTr("Close")
                primary: true
            }

            Paragraph {
                text: page.subject
                color: Theme.muted
            }

            Repeater {
                model: page.causes

                Paragraph {
                    required property string modelData
                    text: modelData
                }
            }
        }
    }

    DialogSlot {
        id: replacing
        design: ConfirmDialog {
            title: qsTr("Replace the pack?")
            spoken: qsTr("You already have a pack called %1.").arg(page.subject)
            confirmText: qsTr("Replace")
            onConfirmed: App.packs.replace()
        }
    }

    Connections {
        target: App.packs

        function onRefused(fileName: string, causes: var): void {
            page.subject = fileName;
            page.causes = Array.from(causes);
            App.sound.error();
            refusal.open();
        }

        function onReplacementAsked(name: string): void {
            page.subject = name;
            replacing.open();
        }
    }
}
