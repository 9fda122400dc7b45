// What one edit did to a line of text.
#pragma once

#include <QObject>

namespace gameverse {

struct TextEdit {
    int position = 0;
    QString removed;
    QString inserted;

    /// The cursor is where the edit left it. Nothing from `selectedFrom` on is taken to have been
    /// kept, so that a letter typed over a selection counts even if that began with the same one.
    static TextEdit between(const QString &before, const QString &after, qsizetype cursor,
                            qsizetype selectedFrom = -1);

    /// Qt Quick tells of a text that the program sets, but not of one that is typed.
    void tellScreenReader(QObject *field) const;

    bool operator==(const TextEdit &) const = default;
};

} // namespace gameverse
