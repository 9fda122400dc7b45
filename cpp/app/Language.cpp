#include "Language.h"

#include <QFile>
#include <QFont>
#include <QGuiApplication>
#include <QLibraryInfo>

namespace gameverse {
namespace {

QString pathFor(const QString &code)
{
    return QStringLiteral(":/i18n/gameverse_%1.qm").arg(code);
}

QString codeOf(const QLocale &locale)
{
    return locale.language() == QLocale::C ? "en" : QLocale::languageToCode(locale.language());
}

/// The player's own region where they have named one for that language.
QLocale localeFor(const QString &code)
{
    const QLocale system = QLocale::system();
    for (const QString &name : system.uiLanguages()) {
        // The system's formats may be adjusted to the player's taste, or be in another language.
        if (const QLocale named(name); codeOf(named) == code)
            return named.monthName(1) == system.monthName(1) ? system : named;
    }
    return QLocale(code);
}

/// None when the program has none of the languages that the system asks for.
QString systemsCode()
{
    for (const QString &name : QLocale::system().uiLanguages()) {
        if (QString code = codeOf(QLocale(name)); QFile::exists(pathFor(code)))
            return code;
    }
    return {};
}

} // namespace

Language::Language(QObject *parent) : QObject(parent)
{
    // Inter has no Arabic, and this is drawn to suit lines of its height.
    QFont::insertSubstitution(QStringLiteral("Inter"), QStringLiteral("Noto Sans Arabic UI"));
    use({});
}

void Language::use(const QString &wanted)
{
    const QString known = QFile::exists(pathFor(wanted)) ? wanted : systemsCode();
    const QString code = known.isEmpty() ? QStringLiteral("en") : known;
    const QLocale locale = known.isEmpty() ? QLocale::system() : localeFor(code);
    if (code == m_code && locale == m_locale)
        return;
    m_code = code;
    m_locale = locale;
    QLocale::setDefault(locale);

    // Each is removed before it is destroyed, since another thread may be reading it.
    for (const auto &translator : m_translators)
        QCoreApplication::removeTranslator(translator.get());
    m_translators.clear();
    // Qt's own has the causes of a failure of a file or of the network.
    install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code + ".qm");
    install(pathFor(code));
    QGuiApplication::setLayoutDirection(isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    Q_EMIT changed();
}

void Language::install(const QString &path)
{
    auto translator = std::make_unique<ScriptTranslator>(m_locale);
    if (isRightToLeft())
        translator->isolatePlaces();
    if (translator->load(path))
        QCoreApplication::installTranslator(
            m_translators.emplace_back(std::move(translator)).get());
}

} // namespace gameverse
