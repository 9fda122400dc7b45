// Text that the keyboard can stop on, so that it is scrolled into sight and read out.
import QtQuick
import QtQuick.Layouts
import GameVerse

Label {
    id: paragraph

    Layout.fillWidth: true
    lineHeight: 1.15
    activeFocusOnTab: true
    Accessible.role: Accessible.Paragraph
    Accessible.name: text

    FocusRing {
        visible: paragraph.activeFocus
        innerRadius: 2
        anchors.leftMargin: -Theme.gap
        anchors.rightMargin: -Theme.gap
    }
}
