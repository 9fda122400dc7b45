// A question and its choices. Once it is closed, they show which was right.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

ColumnLayout {
    id: panel

    required property TriviaSession game
    required property bool compact
    readonly property TriviaView view: game.view
    readonly property Item question: question

    spacing: (compact ? 1 : 2) * Theme.gap

    RowLayout {
        spacing: 1.5 * Theme.gap

        TopicBadge {
            implicitWidth: Theme.scaled(panel.compact ? 28 : 36)
            topic: panel.view.topic
        }

        Label {
            Layout.fillWidth: true
            text: panel.view.heading
            font.weight: Font.DemiBold
        }

        Caption {
            text: panel.view.difficulty
            color: Theme.muted
        }

        TimerRing {
            objectName: "timer"
            visible: panel.game.timed
            implicitWidth: Theme.scaled(panel.compact ? 44 : 60)
            total: panel.game.secondsInAll
            remaining: panel.game.secondsLeft
        }
    }

    Paragraph {
        id: question
        objectName: "question"
        text: panel.view.question
        padding: Theme.gap / 2
        // It goes by its own script, which need not be the window's.
        LayoutMirroring.enabled: /^[^A-Za-z]*[\u0590-\u08FF]/.test(text)
        font.pixelSize: Theme.scaled(panel.compact || text.length > 140 ? 17 : panel.view.hasWheel ? 21 : 26)
        font.weight: Font.Medium
        Accessible.name: panel.view.spokenQuestion
    }

    Column {
        id: answers
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        spacing: (panel.compact ? 0.75 : 1.25) * Theme.gap

        Repeater {
            model: panel.view.answers

            WideButton {
                id: choice

                required property int index
                required property string letter
                required property string answer
                required property bool isRight
                required property bool isWrong

                objectName: `answer ${letter}`
                width: answers.width
                enabled: panel.game.state === TriviaSession.Asking
                text: answer
                mark: isRight ? TriviaPalette.right : isWrong ? TriviaPalette.wrong : "transparent"
                dimmed: panel.game.state !== TriviaSession.Asking && panel.game.state !== TriviaSession.Watching && !isRight
                Accessible.name: qsTr("%1: %2").arg(letter).arg(answer)
                onActivated: panel.game.answer(index)

                emblem: Rectangle {
                    width: Theme.scaled(28)
                    height: width
                    radius: width / 2
                    color: choice.mark.a > 0 ? choice.mark : Theme.raised

                    Label {
                        anchors.centerIn: parent
                        visible: choice.mark.a === 0
                        text: choice.letter
                        font.weight: Font.Bold
                    }

                    Art {
                        anchors.fill: parent
                        anchors.margins: 0.2 * parent.width
                        visible: choice.mark.a > 0
                        name: choice.isRight ? "tick" : "cross"
                        color: TriviaPalette.ink
                    }
                }
            }
        }
    }
}
