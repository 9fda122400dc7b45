// JSON as it is stored and sent.
#pragma once

#include <QJsonDocument>
#include <QJsonObject>

namespace gameverse {

inline QString jsonText(const QJsonObject &object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

inline std::string textIn(const QJsonValue &value)
{
    return value.toString().toStdString();
}

} // namespace gameverse
