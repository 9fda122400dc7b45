// A newly unlocked achievement. It takes no focus and blocks nothing; a click dismisses it.
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import GameVerse

T.Popup {
    id: toast

    required property ToastQueue queue
    property real arrived: 1

    // Not on the side where a result stands.
    x: Settings.rightToLeft ? parent.width - width - 3 * Theme.gap : 3 * Theme.gap
    y: parent.height - (height + 3 * Theme.gap) * arrived
    z: 10
    width: Math.min(Theme.scaled(380), parent.width - 6 * Theme.gap)
    height: content.implicitHeight + 4 * Theme.gap
    visible: queue.showing
    closePolicy: T.Popup.NoAutoClose

    background: Card {
        color: Theme.raised
        border.color: Theme.firstSide
        border.width: 2
    }

    RowLayout {
        id: content
        x: 2 * Theme.gap
        y: 2 * Theme.gap
        width: toast.width - 2 * x
        spacing: 2 * Theme.gap
        LayoutMirroring.enabled: Settings.rightToLeft
        LayoutMirroring.childrenInherit: true

        Art {
            Layout.preferredWidth: Theme.zoomed(48)
            Layout.preferredHeight: Theme.zoomed(48)
            name: "star"
            color: Theme.firstSide
        }

        ColumnLayout {
            spacing: 2

            Caption {
                Layout.fillWidth: true
                text: qsTr("Achievement unlocked")
            }

            Label {
                Layout.fillWidth: true
                text: toast.queue.name
                font.pixelSize: Theme.leadSize
                font.weight: Font.Bold
                onTextChanged: slide.restart()
            }

            Label {
                Layout.fillWidth: true
                text: toast.queue.condition
                color: Theme.muted
                font.pixelSize: Theme.smallSize
            }
        }
    }

    MouseArea {
        anchors.fill: parent
        onClicked: toast.queue.dismiss()
    }

    NumberAnimation {
        id: slide
        target: toast
        property: "arrived"
        from: 0
        to: 1
        duration: Theme.calm
        easing.type: Easing.OutCubic
    }
}
