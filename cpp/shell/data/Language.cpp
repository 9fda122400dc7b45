#include "shell/data/Language.h"

#include <QDir>
#include <QFont>
#include <QGuiApplication>
#include <QLibraryInfo>

namespace gameverse {
namespace {

constexpr QLatin1String catalogueName("gameverse");
constexpr QLatin1String english("en");
//: The name of this file's language, in that language.
constexpr const char *ownName = QT_TRANSLATE_NOOP("Language", "English");

QString codeInName(const QString &path)
{
    return QFileInfo(path).baseName().section('_', 1);
}

/// The player's own region where they have named one for that language.
QLocale localeFor(const QString &code)
{
    const QLocale system = QLocale::system();
    for (const QString &name : system.uiLanguages()) {
        // The system's formats may be adjusted to the player's taste, or be in another language.
        if (const QLocale named(name); named.language() == QLocale(code).language())
            return named.monthName(1) == system.monthName(1) ? system : named;
    }
    return QLocale(code);
}

} // namespace

Language::Language(QString folder, QObject *parent) : QObject(parent), m_folder(std::move(folder))
{
    // Inter has no Arabic, and this is drawn to suit lines of its height.
    QFont::insertSubstitution(QStringLiteral("Inter"), QStringLiteral("Noto Sans Arabic UI"));
    use({});
}

QStringList Language::codes() const
{
    QStringList codes;
    for (const QString &file : QDir(m_folder).entryList({catalogueName + "_*.qm"}))
        codes << codeInName(file);
    std::ranges::sort(codes, {}, [this](const QString &code) {
        return std::pair(code != english, nameOf(code));
    });
    return codes;
}

QString Language::nameOf(const QString &code) const
{
    QTranslator texts;
    const QString name = texts.load(catalogueName + '_' + code, m_folder)
        ? texts.translate("Language", ownName)
        : QString();
    return name.isEmpty() ? QString::fromLatin1(ownName) : name;
}

QString Language::bestCodeFor(const QLocale &locale) const
{
    QTranslator texts;
    return texts.load(locale, catalogueName, "_", m_folder) ? codeInName(texts.filePath())
                                                            : QString();
}

void Language::use(const QString &wanted)
{
    const QString known = codes().contains(wanted) ? wanted : bestCodeFor(QLocale::system());
    const QString code = known.isEmpty() ? english : known;
    const QLocale locale = known.isEmpty() ? QLocale::system() : localeFor(code);
    if (code == m_code && locale == m_locale)
        return;
    m_code = code;
    m_locale = locale;
    QLocale::setDefault(locale);
    install(m_qtTexts, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install(m_texts, catalogueName, m_folder);
    QGuiApplication::setLayoutDirection(isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    Q_EMIT changed();
}

void Language::install(ScriptTranslator &translator, const QString &name, const QString &folder)
{
    // It is removed while it changes, since another thread may be reading it.
    QCoreApplication::removeTranslator(&translator);
    translator.fitTo(m_locale, isRightToLeft());
    if (translator.load(name + '_' + m_code, folder))
        QCoreApplication::installTranslator(&translator);
}

} // namespace gameverse
