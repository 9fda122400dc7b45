// The language of the whole program: its translations, its numbers and dates, and its direction.
#pragma once

#include "services/text/ScriptTranslator.h"

namespace gameverse {

/// There is a language for each gameverse_CODE.qm in its folder.
class Language : public QObject {
    Q_OBJECT

public:
    /// It begins with the system's.
    explicit Language(QString folder = QStringLiteral(":/i18n"), QObject *parent = nullptr);

    /// Such as "es" and "pt_BR", English first.
    QStringList codes() const;
    /// In that language itself.
    QString nameOf(const QString &code) const;

    /// Anything but one of the codes stands for the system's language.
    void use(const QString &wanted);

    QString code() const { return m_code; }
    bool isRightToLeft() const { return QLocale(m_code).textDirection() == Qt::RightToLeft; }

Q_SIGNALS:
    void changed();

private:
    QString bestCodeFor(const QLocale &locale) const;
    void install(ScriptTranslator &translator, const QString &name, const QString &folder);

    QString m_folder;
    QString m_code;
    QLocale m_locale;
    ScriptTranslator m_qtTexts; // Qt's own has the causes of a failure of a file or of the network.
    ScriptTranslator m_texts;
};

} // namespace gameverse
