// What the player would do next: things to go on with, games to play again, and their ratings.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

// Not layouts: in Qt 6.4 nested ones do not settle when their cards come and go.
Column {
    id: home

    required property MenuModel menu
    /// Takes the focus from a card that has been used.
    required property Item successor
    /// One of its cards has been pressed.
    property bool wasUsed
    readonly property HomeModel model: menu.home
    readonly property bool compact: width < Theme.scaled(700)
    readonly property bool narrow: width < Theme.scaled(480)

    component Cards: Flow {
        id: cards

        required property int columns
        readonly property int cardWidth: (width + spacing) / columns - spacing
        readonly property int cardHeight: Math.max(...Array.from(cards.children).map(card => card.implicitHeight))

        width: parent.width
        spacing: 1.5 * Theme.gap
    }

    component Title: Caption {
        width: parent.width
        topPadding: Theme.gap
    }

    spacing: Theme.gap

    Title {
        text: qsTr("Up next")
    }

    Cards {
        id: steps
        columns: home.narrow ? 1 : 2

        Repeater {
            model: home.model.steps

            HomeCard {
                required property int index

                objectName: `step ${key}`
                width: index % 2 === 0 && index === home.model.steps.count - 1 ? steps.width : steps.cardWidth
                height: steps.cardHeight
                art: ({ name: "person", tournament: "trophy", puzzle: "lightbulb" })[key] ?? ""
                pictureSize: Theme.zoomed(home.compact ? 56 : 72)
                onActivated: {
                    home.wasUsed = true;
                    home.model.takeStep(key);
                }
            }
        }
    }

    Title {
        text: home.model.newcomer ? qsTr("Start with a classic") : qsTr("Play again")
    }

    Cards {
        id: games
        columns: home.narrow ? 2 : 4

        Repeater {
            model: home.model.games

            HomeCard {
                objectName: `game ${key}`
                width: games.cardWidth
                height: games.cardHeight
                upright: true
                pictureSize: Math.min(games.cardWidth - 4 * Theme.gap, Theme.zoomed(home.model.steps.count > 2 ? 96 : 160))
                onActivated: {
                    home.wasUsed = true;
                    Games.resumeOrSetUp(key);
                }
            }
        }
    }

    Title {
        visible: ratings.visible
        text: qsTr("Your ratings")
    }

    Cards {
        id: ratings
        visible: home.model.ratings.count > 0
        columns: home.narrow ? 2 : 4

        Repeater {
            model: home.model.ratings

            HomeCard {
                objectName: `rating ${key}`
                width: ratings.cardWidth
                height: ratings.cardHeight
                text: qsTr("Your rating in %1: %2").arg(caption).arg(title)
                onActivated: home.menu.openStatistics()
            }
        }
    }

    ScreenDialog {
        screen: home.menu
        name: "name"
        design: PromptDialog {
            id: prompt
            title: qsTr("What is your name?")
            spoken: qsTr("Your matches and ratings are kept under it. Profiles has room for everyone else.")
            label: qsTr("Name")
            submitText: qsTr("Save")
            onSubmitted: name => home.menu.profiles.rename(home.menu.profiles.activeRow, name)

            Connections {
                target: home.menu

                function onNameRefused(reason: string): void {
                    prompt.refuse(reason);
                }
            }
        }
    }

    Connections {
        target: home.menu

        function onCardsSpent(): void {
            if (home.wasUsed)
                home.successor.forceActiveFocus();
            home.wasUsed = false;
        }
    }
}
