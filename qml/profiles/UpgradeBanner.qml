// Shows how far the upgrade of an older data file has come. It takes no focus and blocks nothing.
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import GameVerse

T.Popup {
    id: banner

    readonly property string news: App.dataFile.upgradeNews
    property string lastSpoken

    // Most upgrades are over before they could be read.
    readonly property Timer speaking: Timer {
        interval: 1500
        running: banner.visible
        repeat: true
        onTriggered: {
            if (banner.lastSpoken !== banner.news)
                App.voice.say(banner.news);
            banner.lastSpoken = banner.news;
        }
    }

    x: App.language.rightToLeft ? 3 * Theme.gap : parent.width - width - 3 * Theme.gap
    y: parent.height - height - 3 * Theme.gap
    width: Math.min(Theme.scaled(440), parent.width - 6 * Theme.gap)
    height: content.implicitHeight + 4 * Theme.gap
    visible: news !== ""
    closePolicy: T.Popup.NoAutoClose
    onClosed: {
        if (lastSpoken !== "" && App.dataFile.ready)
            App.voice.say(qsTr("Your data is upgraded."));
        lastSpoken = "";
    }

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
        LayoutMirroring.enabled: App.language.rightToLeft
        LayoutMirroring.childrenInherit: true

        Label {
            Layout.fillWidth: true
            text: banner.news
        }

        ProgressBar {
            Layout.fillWidth: true
            label: banner.news
            value: App.dataFile.upgradeProgress
        }
    }
}
