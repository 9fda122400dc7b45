// The language of the whole program: its translations, its numbers and dates, and its direction.
#pragma once

#include "ScriptTranslator.h"

#include <QtQml/qqmlregistration.h>

#include <memory>
#include <vector>

namespace gameverse {

class Language : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.language")
    Q_PROPERTY(QString code READ code NOTIFY changed)
    Q_PROPERTY(bool rightToLeft READ isRightToLeft NOTIFY changed)

public:
    /// It begins with the system's.
    explicit Language(QObject *parent = nullptr);

    /// A code such as "es". Anything that has no translation stands for the system's language.
    void use(const QString &wanted);

    QString code() const { return m_code; }
    bool isRightToLeft() const { return QLocale(m_code).textDirection() == Qt::RightToLeft; }

Q_SIGNALS:
    void changed();

private:
    void install(const QString &path);

    QString m_code;
    QLocale m_locale;
    std::vector<std::unique_ptr<ScriptTranslator>> m_translators;
};

} // namespace gameverse
