#include "features/library/GameSearch.h"

#include "services/text/Translation.h"

#include <QRegularExpression>

namespace gameverse {
namespace {

/// Only the letters and digits, without case or accents, so that "tic tac" finds "Tic-Tac-Toe".
QString searchable(const QString &text)
{
    QString plain = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    plain.replace(u'×', u'x');
    for (QChar &character : plain) {
        if (character.isDigit())
            character = QChar(u'0' + character.digitValue());
    }
    plain.removeIf([](QChar character) { return !character.isLetterOrNumber(); });
    return plain;
}

/// Only from the start of a word, so that "go" does not find "igo" and the like.
bool beginsWordOf(const QString &names, const QString &wanted)
{
    static const QRegularExpression comma("[,،]");
    for (const QString &name : names.split(comma)) {
        for (QStringList words = name.split(u' '); !words.isEmpty(); words.removeFirst()) {
            if (searchable(words.join(u' ')).startsWith(wanted))
                return true;
        }
    }
    return false;
}

SearchHit hitIn(const QString &name, const QString &otherNames, const QString &search)
{
    const QString wanted = searchable(search);
    if (wanted.isEmpty())
        return name.contains(search.trimmed()) ? SearchHit::PartOfName : SearchHit::None;
    if (const QString plain = searchable(name); plain.contains(wanted))
        return plain == wanted ? SearchHit::WholeName : SearchHit::PartOfName;
    return beginsWordOf(otherNames, wanted) ? SearchHit::OtherName : SearchHit::None;
}

} // namespace

SearchHit searchHit(const GameEntry &game, const QString &search)
{
    return std::min(hitIn(translated(game.name), translated(game.otherNames), search),
                    hitIn(toQString(game.name.text()), toQString(game.otherNames.text()), search));
}

} // namespace gameverse
