// What the screen of every game has: the questions that come before play is thrown away.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Page {
    id: page

    required property Session session
    property string leaveTitle: qsTr("Leave this match?")

    screen: session
    showsBack: false
    takesPastedGames: false

    ScreenDialog {
        screen: page.session
        name: "leave"
        design: WaysToLeave {
            title: page.leaveTitle
            session: page.session
        }
    }

    ScreenDialog {
        screen: page.session
        name: "resign"
        design: ResignDialog {
            resigners: page.session.resigners
            onResigned: side => page.session.resign(side)
        }
    }

    ScreenDialog {
        screen: page.session
        name: "restart"
        design: RestartDialog {
            onConfirmed: page.session.restart()
        }
    }
}
