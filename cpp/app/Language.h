// Installs the program's translation for as long as it lives.
#pragma once

#include <QTranslator>

namespace gameverse {

class Language {
public:
    Language();

private:
    QTranslator m_english; // The source texts need it for their plural forms.
};

} // namespace gameverse
