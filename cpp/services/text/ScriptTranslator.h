// A translator that fits its texts to the locale's script, so that no translation has to.
#pragma once

#include <QLocale>
#include <QTranslator>

namespace gameverse {

/// In a right-to-left language, a name or a move must neither turn its sentence round nor be
/// reordered by it, so each place is isolated. Digits become the locale's own.
class ScriptTranslator : public QTranslator {
public:
    /// The locale has the digits, and need not be that of the language.
    void fitTo(const QLocale &locale, bool isRightToLeft)
    {
        m_isolatesPlaces = isRightToLeft;
        m_zero = locale.zeroDigit().front();
    }

    QString translate(const char *context, const char *source, const char *disambiguation,
                      int count) const override;
    QString fitted(QString text) const;

private:
    QChar m_zero;
    bool m_isolatesPlaces = false;
};

/// For text that is stored, spoken or compared, where the marks of direction would be in the way.
QString withoutDirectionMarks(QString text);

} // namespace gameverse
