#include "PartingWords.h"

#include "Translation.h"

#include <QCoreApplication>

namespace gameverse {
namespace {

using protocol::Farewell;
using Kind = Parting::Kind;

struct PartingWords {
    Q_DECLARE_TR_FUNCTIONS(PartingWords)

public:
    static QString causeOf(const Parting &parting)
    {
        if (parting.kind == Kind::Nonsense)
            return parting.cause;
        if (parting.kind == Kind::Refused)
            return tr("The referee no longer has this game.");
        if (parting.kind != Kind::Farewell)
            return tr("The referee cannot be reached.");
        switch (parting.farewell) {
        case Farewell::Deserted:
            return tr("Both players lost the connection.");
        case Farewell::Interrupted:
            return tr("The referee was away for too long, and a player did not come back.");
        case Farewell::TooLong:
            return tr("The match has reached the limit on its length.");
        case Farewell::Displaced:
            return tr("Your seat has been taken up by another program.");
        default:
            return tr("The game is closed.");
        }
    }
};

} // namespace

QString whyNoResult(const Parting &parting, bool wasSeated)
{
    const bool mayFollow = wasSeated && parting.mayBeThereStill;
    return paragraphOf({PartingWords::causeOf(parting),
                        wasSeated ? PartingWords::tr("Nothing is recorded.") : QString(),
                        mayFollow ? PartingWords::tr(
                            "If it has a result, you get that when you next connect to it.")
                                  : QString()});
}

QString whyNoGame(const Parting &parting, const QString &address)
{
    if (parting.kind == Kind::Unsent || parting.kind == Kind::Unreachable)
        return paragraphOf(
            {PartingWords::tr("There is no connection to %1.").arg(address), parting.cause});
    return parting.kind == Kind::Farewell ? PartingWords::causeOf(parting) : parting.cause;
}

} // namespace gameverse
