// The games, players and times of network play, in words and as options.
#pragma once

#include "services/net/LobbyMessages.h"
#include "shell/models/ChoiceModel.h"

#include <QCoreApplication>

namespace gameverse {

class OnlineWords {
    Q_DECLARE_TR_FUNCTIONS(OnlineWords)

public:
    /// With its variant and handicap.
    static QString game(const OnlineSetup &setup);
    static QString clock(const OnlineSetup &setup);
    /// The game and its clock, as sentences.
    static QString describe(const OnlineSetup &setup);
    /// The same, and whether it is rated.
    static QString describe(const protocol::Listing &game);
    /// Of a game that is waiting.
    static protocol::Person creatorOf(const protocol::Listing &game);
    /// With the side that they have taken.
    static QString creatorAndSide(const protocol::Listing &game, const QString &name);
    static QString withTag(const protocol::Person &person);
    static int secondsIn(std::chrono::nanoseconds time);
    /// When a tournament starts, or how it stands.
    static QString stageOf(const protocol::TournamentListing &tournament,
                           std::chrono::milliseconds wait);

    /// Each variant of each board game.
    static QList<ChoiceModel::Option> gameOptions();
    static QString keyOf(const OnlineSetup &setup);
    /// For a key of those options, and one of boardGameClocks().
    static OnlineSetup setupWith(const QString &gameKey, const QString &clockKey);
};

/// Gives a name its tag where someone else in the same list has that name too.
class NameList {
public:
    void add(const protocol::Person &person)
    {
        m_tagsOf[foldedName(person.name)].insert(person.tag);
    }
    QString nameOf(const protocol::Person &person) const;
    /// It is the same for names that a player could take for each other.
    static QString foldedName(const std::string &name);

private:
    QHash<QString, QSet<QString>> m_tagsOf;
};

} // namespace gameverse
