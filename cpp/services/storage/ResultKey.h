// A result as the database holds it.
#pragma once

#include "core/Outcome.h"
#include "services/text/Translation.h"

namespace gameverse {

/// Any other text is Result::Ongoing.
inline Result resultWithKey(const QString &key)
{
    for (const Result result : {Result::FirstWins, Result::SecondWins, Result::Draw}) {
        if (key == toQString(keyOf(result)))
            return result;
    }
    return Result::Ongoing;
}

} // namespace gameverse
