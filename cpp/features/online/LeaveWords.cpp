#include "features/online/LeaveWords.h"

#include "services/text/Translation.h"

#include <QCoreApplication>

namespace gameverse {
namespace {

using Kind = Departure::Kind;

struct LeaveWords {
    Q_DECLARE_TR_FUNCTIONS(LeaveWords)

public:
    static QString causeOf(const Departure &departure)
    {
        if (departure.kind == Kind::Nonsense)
            return departure.cause;
        if (departure.kind == Kind::Refused)
            return tr("The referee no longer has this game.");
        if (departure.kind != Kind::Closed)
            return tr("The referee cannot be reached.");
        switch (departure.reason) {
        case LeaveReason::Deserted:
            return tr("Both players lost the connection.");
        case LeaveReason::Interrupted:
            return tr("The referee was away for too long, and a player did not come back.");
        case LeaveReason::TooLong:
            return tr("The match has reached the limit on its length.");
        case LeaveReason::Displaced:
            return tr("Your seat has been taken up by another program.");
        case LeaveReason::Declined:
            return tr("Your challenge is declined.");
        case LeaveReason::Forfeited:
            return tr("You win the game by forfeit.");
        case LeaveReason::CalledOff:
            return tr("The game is called off.");
        default:
            return tr("The game is closed.");
        }
    }
};

} // namespace

QString whyNoResult(const Departure &departure, bool wasSeated)
{
    const bool mayFollow = wasSeated && departure.mayBeThereStill;
    return paragraphOf(
        {LeaveWords::causeOf(departure),
         wasSeated ? LeaveWords::tr("Nothing is recorded.") : QString(),
         mayFollow ? LeaveWords::tr("If it has a result, you get that when you next connect to it.")
                   : QString()});
}

QString whyNoGame(const Departure &departure, const QString &address)
{
    if (departure.kind == Kind::Unsent || departure.kind == Kind::Unreachable)
        return paragraphOf(
            {LeaveWords::tr("There is no connection to %1.").arg(address), departure.cause});
    return departure.kind == Kind::Closed ? LeaveWords::causeOf(departure) : departure.cause;
}

} // namespace gameverse
