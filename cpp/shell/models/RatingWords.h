// Ratings in words.
#pragma once

#include "rating/Glicko2.h"

#include <QCoreApplication>

namespace gameverse {

class RatingWords {
    Q_DECLARE_TR_FUNCTIONS(RatingWords)

public:
    /// Without a separator of thousands.
    static QString figure(double value);
    /// An unsure one says so.
    static QString of(const Rating &rating);
    static QString change(const QString &name, const Rating &before, const Rating &after);
};

} // namespace gameverse
