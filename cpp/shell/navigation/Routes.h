// How one feature opens the screens of another. The program knows them all, and implements it.
#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace gameverse {

class Match;
struct GameEntry;
struct PastMatch;
struct Profile;
struct StoredTournament;

class Routes : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use a screen's routes")

public:
    using QObject::QObject;

    // These close every screen that is not on the way to theirs.
    Q_INVOKABLE virtual void openMenu() = 0;
    Q_INVOKABLE virtual void openLibrary() = 0;
    Q_INVOKABLE virtual void openSetup(const QString &gameKey) = 0;
    /// To play on from a file's moves.
    virtual void openSetupAfter(const Match &match) = 0;
    Q_INVOKABLE virtual void openStudy() = 0;
    /// Of the game that was last studied.
    virtual void openDailyPuzzle() = 0;
    Q_INVOKABLE virtual void openTournaments() = 0;
    virtual void openTournament(const StoredTournament &tournament) = 0;
    Q_INVOKABLE virtual void openProfiles() = 0;
    Q_INVOKABLE virtual void openSettings() = 0;
    Q_INVOKABLE virtual void openNetworkPlay() = 0;
    Q_INVOKABLE virtual void openAbout() = 0;
    /// To import that file as Trivia's questions.
    virtual void openPackImport(const QString &path) = 0;

    // These open over the screen that is showing.
    Q_INVOKABLE virtual void openGameFile() = 0;
    Q_INVOKABLE virtual void openLesson(const QString &gameKey) = 0;
    virtual void openReplay(const PastMatch &past) = 0;
    /// The same, with the computer's review started.
    virtual void openReview(const PastMatch &past) = 0;
    virtual void openStatistics(const Profile &profile) = 0;
    virtual void openHistory(const Profile &profile) = 0;

    /// The command of the engine that is installed for that game, if it is approved. Otherwise
    /// empty.
    virtual QString approvedEngine(const GameEntry &game) const = 0;

    /// Opens the games on the clipboard, unless that would end a match unasked.
    Q_INVOKABLE virtual void pasteGame() = 0;
};

} // namespace gameverse
