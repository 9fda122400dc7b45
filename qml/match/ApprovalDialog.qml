// Shows an engine's command and options that came with the data file, before it is ever run.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property BoardSession match
    readonly property string warning: match.unapprovedOptions.length > 0 ? qsTr("The data file asks to run this as the engine, with options that you have not given it on this computer. It can do all that you can, and an option can name a file to overwrite.") : qsTr("The data file asks to run this as the engine. You have not used it on this computer, and it can do all that you can.")

    title: qsTr("Run this program?")
    spoken: Words.paragraph([warning, match.unapprovedCommand, Words.list(Array.from(match.unapprovedOptions))])
    firstFocus: later
    closesOnEscape: false
    onEscaped: match.keepForLater()

    buttons: [
        ChoiceButton {
            id: later
            text: qsTr("Keep for Later")
            primary: true
            onActivated: dialog.match.keepForLater()
        },
        ChoiceButton {
            text: qsTr("Let Master Play")
            onActivated: dialog.match.replaceEngine()
        },
        ChoiceButton {
            text: qsTr("Run It")
            onActivated: dialog.match.approveEngine()
        }
    ]

    Label {
        Layout.fillWidth: true
        text: dialog.warning
        color: Theme.muted
    }

    Paragraph {
        text: dialog.match.unapprovedCommand
        font.weight: Font.DemiBold
        LayoutMirroring.enabled: false
    }

    Repeater {
        model: dialog.match.unapprovedOptions

        Paragraph {
            required property string modelData
            text: modelData
            LayoutMirroring.enabled: false
        }
    }
}
