#include "services/text/Translation.h"

#include "services/text/KeyNames.h"

#include <QCoreApplication>
#include <QLocale>

namespace gameverse {

QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

QString translated(const Message &message)
{
    static const Idiom idiom{
        [](const char *context, const char *source, std::optional<int> count) {
            return withKeyNames(
                       QCoreApplication::translate(context, source, nullptr, count.value_or(-1)))
                .toStdString();
        },
        [](const std::string &number) {
            return QLocale()
                .toString(toQString(number).toDouble(), 'f', QLocale::FloatingPointShortest)
                .toStdString();
        }};
    return toQString(message.textIn(idiom));
}

QStringList translated(const std::vector<Message> &messages)
{
    QStringList texts;
    for (const Message &message : messages)
        texts.append(translated(message));
    return texts;
}

Wording Wording::of(const std::vector<Message> &sentences)
{
    QStringList spoken;
    for (const Message &sentence : sentences)
        spoken.append(translated(sentence.aloud()));
    return {paragraphOf(translated(sentences)), paragraphOf(spoken)};
}

QString paragraphOf(QStringList sentences)
{
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

} // namespace gameverse
