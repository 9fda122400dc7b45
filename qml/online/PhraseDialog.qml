// The phrases that a player can say, and the switch that mutes other players'.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property PhraseModel phrases

    title: qsTr("Say a phrase")
    firstFocus: choices.count > 0 ? choices.itemAt(0) : cancel as Item

    buttons: Button {
        id: cancel
        text: qsTr("Close")
        onActivated: dialog.close()
    }

    GridLayout {
        columns: dialog.width < Theme.scaled(520) ? 1 : 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Repeater {
            id: choices
            model: dialog.phrases.choices

            Button {
                required property int index
                required property string modelData

                Layout.fillWidth: true
                Layout.preferredWidth: 1
                horizontalPadding: Theme.gap
                text: modelData
                onActivated: {
                    dialog.phrases.say(index);
                    dialog.close();
                }
            }
        }
    }

    FormRow {
        Layout.topMargin: Theme.gap
        label: Settings.phrasesMuted.name
        labelWidth: Theme.scaled(150)

        Toggle {
            setting: Settings.phrasesMuted
            Accessible.description: qsTr("Hides what other players say.")
        }
    }
}
