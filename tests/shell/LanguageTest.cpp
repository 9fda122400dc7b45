// Which language is used, and how it writes plurals, numbers, dates and names.
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/files/TypedPath.h"
#include "support/AppSupport.h"
#include "support/TestSupport.h"

#include <QGuiApplication>
#include <QProcess>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

QString seconds(int count)
{
    return translated(pluralPhrase("Clock", "%n second(s)").counting(count));
}

/// Qt reads the system's language only once, so each is tried in a process of its own.
int printLanguage(const QString &folder)
{
    const Language language(folder);
    QTextStream(stdout) << language.code() << ' ' << Formats::number(12345) << ' '
                        << translated(phrase("Diamond", "25 cells")).left(2);
    return 0;
}

QString reportUnder(const QString &variables, const QString &folder = ":/i18n")
{
    QProcess copy;
    copy.setEnvironment(variables.split(' ') << "QT_QPA_PLATFORM=offscreen");
    copy.start(QCoreApplication::applicationFilePath(), {"--print-language", folder});
    copy.waitForFinished();
    return QString::fromUtf8(copy.readAllStandardOutput());
}

bool addLanguage(const QTemporaryDir &folder, const QString &code, const QString &name)
{
    const QString path = folder.filePath("gameverse_" + code + ".ts");
    writeBytes(
        path,
        QString("<TS version='2.1' language='%1'><context><name>Language</name><message>"
                "<source>English</source><translation>%2</translation></message></context></TS>")
            .arg(code, name)
            .toUtf8());
    return QProcess::execute(qEnvironmentVariable("LRELEASE_PROGRAM"), {"-silent", path}) == 0;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void followsTheSystem()
    {
        QCOMPARE(reportUnder("LANG=es_ES.UTF-8"), "es 12.345 25");
        QCOMPARE(reportUnder("LANG=es_MX.UTF-8"), "es 12,345 25");
        QCOMPARE(reportUnder("LANG=ar_MA.UTF-8").remove(QChar(0x200F)).left(11), "ar 12.345 2");
        QCOMPARE(reportUnder("LANG=ar_EG.UTF-8").remove(QChar(0x200F)).left(11), "ar ١٢٬٣٤٥ ٢");
        QCOMPARE(reportUnder("LANG=de_DE.UTF-8"), "en 12.345 25");
        QCOMPARE(reportUnder("LANG=ca_ES.UTF-8 LANGUAGE=ca:es:en"), "es 12.345 25");
        QCOMPARE(reportUnder("LANG=C LANGUAGE=es"), "es 12.345 25");
    }

    void aLanguageNeedsOnlyItsFile()
    {
        const QTemporaryDir folder;
        for (const auto &[code, name] : {std::pair("en", "English"),
                                         {"he", "עברית"},
                                         {"pt_BR", "Português (Brasil)"},
                                         {"zh_CN", "简体中文"},
                                         {"zh_TW", "繁體中文"}})
            QVERIFY(addLanguage(folder, code, name));
        const auto codeUnder = [&](const QString &locale) {
            return reportUnder("LANG=" + locale + ".UTF-8", folder.path()).section(' ', 0, 0);
        };
        QCOMPARE(codeUnder("pt_BR"), "pt_BR");
        QCOMPARE(codeUnder("zh_TW"), "zh_TW");
        QCOMPARE(codeUnder("zh_CN"), "zh_CN");
        QCOMPARE(codeUnder("he_IL"), "he");
        QCOMPARE(codeUnder("fr_FR"), "en");

        Language language(folder.path());
        QCOMPARE(language.codes().size(), 5);
        QCOMPARE(language.nameOf("zh_TW"), "繁體中文");
        language.use("he");
        QVERIFY(language.isRightToLeft());
        language.use("pt_BR");
        QVERIFY(!language.isRightToLeft());
        QCOMPARE(Formats::number(12345), "12.345");
    }

    void theChoiceIsKept()
    {
        const ScratchFile file;
        RunningApp(file.path()).settings()->language->choice()->chooseKey("es");
        const RunningApp app(file.path());
        QCOMPARE(translated(gameCalled("chess").name), "Ajedrez");
        app.settings()->resetToDefaults();
        QCOMPARE(translated(gameCalled("chess").name), "Chess");
    }

    void theEnginesPluralsHaveEveryForm()
    {
        QCOMPARE(pluralPhrase("Clock", "%n second(s)").counting(1).text(), "1 second");
        QCOMPARE(pluralPhrase("Clock", "%n second(s)").counting(2).text(), "2 seconds");
        Language language;
        QCOMPARE(seconds(1) + ", " + seconds(2), "1 second, 2 seconds");
        language.use("es");
        QCOMPARE(seconds(1) + ", " + seconds(2), "1 segundo, 2 segundos");
        language.use("ar");
        QCOMPARE(withoutDirectionMarks(seconds(2)), "ثانيتان");
        QCOMPARE(withoutDirectionMarks(seconds(3)), "٣ ثوانٍ");
        QCOMPARE(withoutDirectionMarks(seconds(11)), "١١ ثانية");
    }

    void numbersAndDatesAreLocalButSquaresAreNot()
    {
        const qint64 day = QDateTime(QDate(2026, 1, 5), QTime(12, 0)).toMSecsSinceEpoch();
        Language language;
        language.use("es");
        QVERIFY2(Formats::date(day).startsWith("5 ene"), qPrintable(Formats::date(day)));
        QCOMPARE(translated(Message::quantity("6.5")), "6,5");
        language.use("ar");
        QCOMPARE(Formats::date(day), "٥ يناير ٢٠٢٦");
        const QString move =
            translated(positionAfter("draughts", "11-15").lastStep().words.name.aloud());
        QVERIFY2(move.contains("11") && move.contains("15"), qPrintable(move));
    }

    void aLatinNameNeitherTurnsASentenceRoundNorLeaksItsMarks()
    {
        Language language;
        language.use("ar");
        const QString sentence =
            translated(phrase("Match", "%1: %2").with(std::string("Ada")).with(std::string("e4")));
        QVERIFY(sentence.isRightToLeft());
        QCOMPARE(asFileName(sentence), "Ada_ e4");
    }
};

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    if (QCoreApplication::arguments().value(1) == "--print-language")
        return printLanguage(QCoreApplication::arguments().value(2));
    LanguageTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "LanguageTest.moc"
