#include "services/net/Fields.h"

#include "match/PlayerName.h"
#include "services/net/Protocol.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace gameverse {

using enum ProtocolError::Code;

Fields Fields::ofMessage(const QString &json)
{
    const QJsonDocument document = QJsonDocument::fromJson(json.toUtf8());
    if (!document.isObject())
        throw ProtocolError{BadJson};
    if (document["v"] != protocol::version)
        throw ProtocolError{
            BadVersion, phrase("Referee", "The field \"v\" must be %1.").with(protocol::version)};
    return Fields(document.object());
}

void Fields::objectTo(const char *name)
{
    throw ProtocolError{
        BadRequest,
        phrase("Referee", "The field \"%1\" is missing or not valid.").with(std::string(name))};
}

bool Fields::has(const char *name) const
{
    const QJsonValue found = m_object[QLatin1String(name)];
    return !found.isUndefined() && !found.isNull();
}

QJsonValue Fields::value(const char *name, QJsonValue::Type type) const
{
    QJsonValue found = m_object[QLatin1String(name)];
    if (found.type() != type)
        objectTo(name);
    return found;
}

QString Fields::text(const char *name) const
{
    return value(name, QJsonValue::String).toString();
}

std::string Fields::textOrEmpty(const char *name) const
{
    return has(name) ? text(name).toStdString() : std::string();
}

bool Fields::flag(const char *name) const
{
    return has(name) && value(name, QJsonValue::Bool).toBool();
}

int Fields::count(const char *name) const
{
    const int number = value(name, QJsonValue::Double).toInt(-1);
    if (number < 0)
        objectTo(name);
    return number;
}

std::chrono::milliseconds Fields::time(const char *name) const
{
    const std::chrono::milliseconds length(value(name, QJsonValue::Double).toInteger(-1));
    if (length.count() < 0 || length > std::chrono::years(10))
        objectTo(name);
    return length;
}

qint64 Fields::moment(const char *name) const
{
    const qint64 time = value(name, QJsonValue::Double).toInteger(-1);
    if (time < 0 || std::chrono::milliseconds(time) > std::chrono::years(1000))
        objectTo(name);
    return time;
}

double Fields::rating(const char *name) const
{
    const double number = value(name, QJsonValue::Double).toDouble();
    if (std::abs(number) > 100'000)
        objectTo(name);
    return number;
}

QByteArray Fields::bytes(const char *name, qsizetype count) const
{
    const QByteArray digits = text(name).toLatin1().toLower();
    QByteArray decoded = QByteArray::fromHex(digits);
    if (decoded.size() != count || decoded.toHex() != digits)
        objectTo(name);
    return decoded;
}

std::string Fields::name(const char *name) const
{
    // These would turn round the words that follow the name on everyone else's screen.
    static const QRegularExpression reordering(R"([\x{202A}-\x{202E}\x{2066}-\x{2069}])");
    static const QRegularExpression unseen(R"(^[\p{Cf}\p{Z}]*$)");
    std::string utf8 = text(name).remove(reordering).trimmed().remove(unseen).toStdString();
    if (const auto refusal = checkPlayerName(utf8))
        throw ProtocolError{BadName, refusal->reason};
    return utf8;
}

std::optional<Side> Fields::side(const char *name) const
{
    const std::optional<Side> named = sideWithKey(textOrEmpty(name));
    if (has(name) && !named)
        objectTo(name);
    return named;
}

Fields Fields::object(const char *name) const
{
    return Fields(value(name, QJsonValue::Object).toObject());
}

QList<Fields> Fields::objects(const char *name) const
{
    QList<Fields> all;
    for (const auto &item : value(name, QJsonValue::Array).toArray())
        all.append(Fields(item.toObject()));
    return all;
}

std::vector<std::string> Fields::texts(const char *name) const
{
    std::vector<std::string> all;
    for (const auto &item : value(name, QJsonValue::Array).toArray()) {
        if (!item.isString())
            objectTo(name);
        all.push_back(item.toString().toStdString());
    }
    return all;
}

} // namespace gameverse
