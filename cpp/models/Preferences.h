// Small named values that the program remembers.
#pragma once

#include <QMap>
#include <QObject>

namespace gameverse {

class Preferences : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Null when nothing is remembered under that key.
    QString value(const QString &key) const { return m_values.value(key); }
    void set(const QString &key, const QString &value);

Q_SIGNALS:
    void changed(const QString &key, const QString &value);

private:
    QMap<QString, QString> m_values;
};

} // namespace gameverse
