#include "Language.h"

#include <QCoreApplication>

namespace gameverse {

Language::Language()
{
    if (m_english.load(QStringLiteral(":/i18n/gameverse_en.qm")))
        QCoreApplication::installTranslator(&m_english);
}

} // namespace gameverse
