// How the player likes a match to be spoken.
#pragma once

#include <QCoreApplication>

namespace gameverse {

struct SpeechStyle {
    Q_DECLARE_TR_FUNCTIONS(SpeechStyle)

public:
    bool brief = false;
    bool natoColumns = false;

    /// Puts the notation in a text into words that a synthesiser says clearly.
    QString pronounced(const QString &text) const;
    /// One letter at a time, named as columns are.
    QString spelled(const QString &letters) const;
};

/// One text, with a pause after each part.
QString spokenTogether(const QStringList &parts);

} // namespace gameverse
