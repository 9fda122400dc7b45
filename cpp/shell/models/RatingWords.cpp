#include "shell/models/RatingWords.h"

#include "services/text/Formats.h"

namespace gameverse {

QString RatingWords::figure(double value)
{
    return Formats::digits(QString::number(qRound(value)));
}

QString RatingWords::of(const Rating &rating)
{
    //: A rating that rests on too few recent matches.
    return rating.isSure() ? figure(rating.value) : tr("%1 (unsure)").arg(figure(rating.value));
}

QString RatingWords::change(const QString &name, const Rating &before, const Rating &after)
{
    const int gain = qRound(after.value) - qRound(before.value);
    if (gain == 0)
        return tr("The rating of %1 stays at %2.").arg(name, of(after));
    return (gain > 0 ? tr("The rating of %1 rises by %2, to %3.")
                     : tr("The rating of %1 falls by %2, to %3."))
        .arg(name, figure(std::abs(gain)), of(after));
}

} // namespace gameverse
