// Shows how far the upgrade of an older data file has come. It takes no focus and blocks nothing.
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import GameVerse

T.Popup {
    id: banner

    required property DataFileModel dataFile
    readonly property string news: dataFile.upgradeNews

    x: Settings.rightToLeft ? 3 * Theme.gap : parent.width - width - 3 * Theme.gap
    y: parent.height - height - 3 * Theme.gap
    width: Math.min(Theme.scaled(440), parent.width - 6 * Theme.gap)
    height: content.implicitHeight + 4 * Theme.gap
    visible: news !== ""
    closePolicy: T.Popup.NoAutoClose

    background: Card {
        color: Theme.raised
        border.color: Theme.accent
        border.width: 2
    }

    ColumnLayout {
        id: content
        x: 2 * Theme.gap
        y: 2 * Theme.gap
        width: banner.width - 2 * x
        spacing: Theme.gap
        LayoutMirroring.enabled: Settings.rightToLeft
        LayoutMirroring.childrenInherit: true

        Label {
            Layout.fillWidth: true
            text: banner.news
        }

        ProgressBar {
            Layout.fillWidth: true
            label: banner.news
            value: banner.dataFile.upgradeProgress
        }
    }
}
