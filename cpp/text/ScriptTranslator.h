// A translator that fits its texts to the locale's script, so that no translation has to.
#pragma once

#include <QLocale>
#include <QTranslator>

namespace gameverse {

/// In a right-to-left language, a name or a move must neither turn its sentence round nor be
/// reordered by it, so each place is isolated. Digits become the locale's own.
class ScriptTranslator : public QTranslator {
public:
    explicit ScriptTranslator(const QLocale &locale) : m_zero(locale.zeroDigit().front()) {}

    /// Only for a language that is written from right to left.
    void isolatePlaces() { m_isolatesPlaces = true; }

    QString translate(const char *context, const char *source, const char *disambiguation,
                      int count) const override;

private:
    QChar m_zero;
    bool m_isolatesPlaces = false;
};

/// For text that is stored, spoken or compared, where the marks of direction would be in the way.
QString withoutDirectionMarks(QString text);

} // namespace gameverse
