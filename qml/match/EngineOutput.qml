// The last of what an installed engine has printed. The keyboard stops on each line.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

ColumnLayout {
    id: output

    required property var lines
    /// For a dialog to say as it opens.
    readonly property string summary: lines.length > 0 ? Words.paragraph([qsTr("Its last line was “%1”.").arg(lines[lines.length - 1]), qsTr("Up reads what it printed.")]) : heading.text

    Layout.fillWidth: true
    spacing: Theme.gap

    Caption {
        id: heading
        Layout.fillWidth: true
        text: output.lines.length > 0 ? qsTr("What it printed last") : qsTr("It has printed nothing else.")
    }

    Repeater {
        model: output.lines

        Paragraph {
            required property string modelData
            text: modelData
            font.pixelSize: Theme.smallSize
            LayoutMirroring.enabled: false
        }
    }
}
