// What a setup screen decides before a match begins.
#pragma once

#include "match/Match.h"
#include "match/Seat.h"
#include "services/external/EngineSettings.h"

#include <QStringList>

namespace gameverse {

struct Team {
    QString name;
    std::optional<Level> level; ///< None for people.
    std::optional<ProfileKey> profile;
    bool matchesLevel = false;
    std::string difficulty; ///< Of its questions. Empty for a mix.

    static Team of(const Seat &seat);
};

struct MatchPlan {
    const GameEntry *game = nullptr;
    std::string variant;
    MatchFormat format = MatchFormat::Single;
    std::string clock; ///< A key from the game's clocks, if it has any.
    Seats seats;
    Side playerOne = Side::First; ///< The side that the board faces: a person's, if any plays.
    bool isPractice = false;
    GameOptions options;
    std::string startPosition;
    std::vector<std::string> givenMoves; ///< From a file.
    QString engineCommand;               ///< For a seat at Level::Engine.
    EngineSettings engineSettings;
    std::string difficulty; ///< This and the next are for a game for one player.
    int firstLevel = 1;
    bool isLesson = false; ///< A practice that teaches such a game by ear.
    /// For a game that takes teams in place of the seats.
    QList<Team> teams;
    QString packName;     ///< Empty for the built-in questions.
    bool isRated = false; ///< Until a hint or an undo.

    /// The plan that led to a board game's match, but for its players.
    static MatchPlan of(const Match &match);
    /// A board game's match, before any move of its own.
    Match newMatch(std::uint64_t seed) const;

    /// Takes the players in that order, but for a person in a game that has them on its first side.
    void seat(const Seats &players);
    void exchangeSides();

    /// The teams, or else the two sides.
    QList<Seat> players() const;
    qsizetype people() const;
    /// It is an even game between two, each a profile or a level with a rating, and not both
    /// levels.
    bool canBeRated() const;
    bool hasTwoPeople() const { return !seats.first.isComputer() && !seats.second.isComputer(); }
    /// For a kept match: "Ada against Bo, last played %3."
    Message keptSummary() const;
    /// The name of each side's player, or the empty text for the computer, which decides itself.
    QStringList resigners() const;
};

} // namespace gameverse
