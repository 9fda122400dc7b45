// The dialogs that every screen has.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Item {
    id: dialogs

    required property Page page

    ScreenDialog {
        screen: dialogs.page.screen
        name: "help"
        design: HelpDialog {
            screen: dialogs.page.screen
            rules: dialogs.page.rules
            Component.onCompleted: actions = dialogs.page.actionsForHelp()
        }
    }

    ScreenDialog {
        screen: dialogs.page.screen
        name: "rules"
        design: HelpDialog {
            screen: dialogs.page.screen
            rules: dialogs.page.rules
            rulesFirst: true
            Component.onCompleted: actions = dialogs.page.actionsForHelp()
        }
    }

    ScreenDialog {
        screen: dialogs.page.screen
        name: "announcements"
        design: AnnouncementsDialog {}
    }
}
