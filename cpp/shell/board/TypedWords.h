// Matches what a player types against lists of words, in the window's language and in English.
#pragma once

#include "core/Message.h"

#include <QStringList>

namespace gameverse {

/// In lower case, with Western digits, and without accents, vowel signs or marks of direction.
QString plainWord(const QString &typed);

/// A message that lists words, with spaces between.
QStringList ownWordsOf(const Message &words);
QStringList englishWordsOf(const Message &words);
bool hasWord(const QStringList &words, const QString &typed);
/// Whether a slip of the hand, or stopping early, may have made the one of the other.
bool isNearMiss(const QString &typed, const QString &word);

/// The entry whose `words` have that word. The window's language comes first: Spanish R is a king.
template <class Entry>
const Entry *findByWord(const std::vector<Entry> &entries, const QString &typed)
{
    for (const auto wordsOf : {ownWordsOf, englishWordsOf}) {
        for (const Entry &entry : entries) {
            if (hasWord(wordsOf(entry.words), typed))
                return &entry;
        }
    }
    return nullptr;
}

/// The same, as a cell's or a column's name. A letter of the language's own keyboard layout stands
/// for the Latin one on its key.
std::string placeName(const QString &typed);

} // namespace gameverse
