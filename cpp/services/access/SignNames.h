// Words for signs, as a voice passes over one that stands alone.
#pragma once

#include <QCoreApplication>

namespace gameverse {

class SignNames {
    Q_DECLARE_TR_FUNCTIONS(SignNames)

public:
    /// Any other text stays as it is.
    static QString of(const QString &text);
};

} // namespace gameverse
