// The stack of screens, from the main menu to the one that is showing.
#pragma once

#include "RowModel.h"

namespace gameverse {

struct ScreenRow {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)

public:
    QString name; ///< Screen X is drawn by XScreen.qml.
};

class Navigator : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.navigator")
    Q_PROPERTY(gameverse::RowModel *stack READ stack CONSTANT)
    Q_PROPERTY(Screen current READ current NOTIFY currentChanged)

public:
    enum Screen {
        Menu,
        About,
        Settings,
        Library,
        Setup,
        Match,
        Arcade,
        Profiles,
        Statistics,
        History,
        Achievements,
        Replay,
        Subwords,
        OpenFile,
        GameFile,
        Network,
        NewGame,
        Lobby,
        Waiting,
        Returning,
        NetworkMatch,
        Trivia,
        Packs,
        ImportPack
    };
    Q_ENUM(Screen)

    explicit Navigator(QObject *parent = nullptr);

    RowModel *stack() { return &m_rows; }
    Screen current() const { return m_screens.last(); }

    /// Returns to the screen if it is on the stack, and otherwise opens it on top.
    Q_INVOKABLE void go(gameverse::Navigator::Screen screen);
    /// Makes these the screens above the main menu, in one step.
    void show(const QList<Screen> &screens);
    /// On the main menu, this asks to quit.
    Q_INVOKABLE void back();

Q_SIGNALS:
    void currentChanged();
    /// Comes before the screen is made, so that its model can get ready.
    void opening(gameverse::Navigator::Screen screen);
    void closed(gameverse::Navigator::Screen screen);
    void quitRequested();

private:
    void publish();

    QList<Screen> m_screens{Menu};
    Rows<ScreenRow> m_rows{this};
};

} // namespace gameverse
