// Reads the fields of a message from another computer, in which anything may be wrong.
#pragma once

#include "core/Side.h"
#include "online/ProtocolError.h"

#include <QJsonArray>
#include <QJsonObject>

#include <chrono>

namespace gameverse {

/// Whatever is missing, of the wrong type or out of range is thrown as a ProtocolError.
class Fields {
public:
    explicit Fields(QJsonObject object) : m_object(std::move(object)) {}

    /// A whole message, which must be of this protocol's version.
    static Fields ofMessage(const QString &json);
    [[noreturn]] static void objectTo(const char *name);

    /// Null counts as absent.
    bool has(const char *name) const;
    QString text(const char *name) const;
    std::string textOrEmpty(const char *name) const;
    bool flag(const char *name) const;
    int count(const char *name) const;
    int countOrZero(const char *name) const { return has(name) ? count(name) : 0; }
    std::chrono::milliseconds time(const char *name) const;
    /// Milliseconds since 1970.
    qint64 moment(const char *name) const;
    /// A number that a rating or its deviation could be.
    double rating(const char *name) const;
    /// So many bytes, in hexadecimal.
    QByteArray bytes(const char *name, qsizetype count) const;
    /// Text that obeys the rule for players' names.
    std::string name(const char *name) const;
    std::optional<Side> side(const char *name) const;
    Fields object(const char *name) const;
    QList<Fields> objects(const char *name) const;
    std::vector<std::string> texts(const char *name) const;

    /// The enumerator at whose place the text stands among the keys.
    template <class Enum, std::size_t Size>
    Enum choice(const char *name, const std::array<std::string_view, Size> &keys) const
    {
        const auto found = std::ranges::find(keys, text(name).toStdString());
        if (found == keys.end())
            objectTo(name);
        return static_cast<Enum>(found - keys.begin());
    }

private:
    QJsonValue value(const char *name, QJsonValue::Type type) const;

    QJsonObject m_object;
};

} // namespace gameverse
