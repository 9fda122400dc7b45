#include "services/text/KeyNames.h"

#include <QRegularExpression>

namespace gameverse {
namespace {

std::function<QString(const QString &)> &keyNames()
{
    static std::function<QString(const QString &)> nameOf = std::identity();
    return nameOf;
}

} // namespace

void useKeyNames(std::function<QString(const QString &)> nameOf)
{
    keyNames() = std::move(nameOf);
}

QString withKeyNames(QString text)
{
    if (!text.contains(u'{'))
        return text;
    static const QRegularExpression braced(R"(\{([A-Z][A-Za-z0-9+ ]*)\})");
    for (QRegularExpressionMatch found = braced.match(text); found.hasMatch();) {
        const QString name = keyNames()(found.captured(1));
        text.replace(found.capturedStart(), found.capturedLength(), name);
        found = braced.match(text, found.capturedStart() + name.size());
    }
    return text;
}

} // namespace gameverse
