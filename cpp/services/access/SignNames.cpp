#include "services/access/SignNames.h"

#include <QHash>

namespace gameverse {

QString SignNames::of(const QString &text)
{
    const QHash<QString, QString> names{
        {" ", tr("space")},
        {".", tr("dot")},
        {",", tr("comma")},
        {"،", tr("comma")},
        {"-", tr("dash")},
        {"_", tr("underscore")},
        {"/", tr("slash")},
        {"\\", tr("backslash")},
        {":", tr("colon")},
        {";", tr("semicolon")},
        {"'", tr("apostrophe")},
        {"\"", tr("quote")},
        {"=", tr("equals")},
        {"?", tr("question mark")},
        {"؟", tr("question mark")},
        {"!", tr("exclamation mark")},
        {"(", tr("left parenthesis")},
        {")", tr("right parenthesis")},
        {"[", tr("left bracket")},
        {"]", tr("right bracket")},
    };
    return names.value(text, text);
}

} // namespace gameverse
