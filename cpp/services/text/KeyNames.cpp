#include "services/text/KeyNames.h"

namespace gameverse {
namespace {

QHash<char, QString> &keyNames()
{
    static QHash<char, QString> names;
    return names;
}

} // namespace

void useKeyNames(const QHash<char, QString> &names)
{
    keyNames() = names;
}

QString withKeyNames(QString text)
{
    for (qsizetype at = text.indexOf('{'); at >= 0 && at + 2 < text.size();
         at = text.indexOf('{', at + 1)) {
        if (const QChar letter = text[at + 1]; letter.isUpper() && text[at + 2] == '}')
            text.replace(at, 3, keyNames().value(letter.toLatin1(), letter));
    }
    return text;
}

} // namespace gameverse
