#include "shell/files/EncodingChoice.h"

#include "services/text/Translation.h"

namespace gameverse {

void EncodingChoice::offerAfter(const Decoding &decoding)
{
    QString current = toQString(decoding.encoding);
    QList<Option> options;
    bool isCommon = false;
    for (const Encoding &encoding : commonEncodings()) {
        const QString name = toQString(encoding.name);
        options.append({name, tr("%1 (%2)").arg(translated(encoding.script), name)});
        if (name.compare(current, Qt::CaseInsensitive) == 0) {
            current = name;
            isCommon = true;
        }
    }
    if (!isCommon)
        options.prepend({current, current});
    offer(options, {current});
}

} // namespace gameverse
