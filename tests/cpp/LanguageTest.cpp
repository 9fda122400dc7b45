// Which language is used, and how it writes plurals, numbers, dates and names.
#include "AppSupport.h"
#include "Formats.h"
#include "TestSupport.h"
#include "Translation.h"
#include "TypedPath.h"

#include <QProcess>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

QString seconds(int count)
{
    return translated(pluralPhrase("Clock", "%n second(s)").counting(count));
}

/// What this program, run again with that environment, says of its language.
QString reportUnder(const QString &variables)
{
    QProcess copy;
    copy.setEnvironment(variables.split(' ') << "QT_QPA_PLATFORM=offscreen"
                                             << "REPORT=1");
    copy.start(QCoreApplication::applicationFilePath(), {"report"});
    copy.waitForFinished();
    return QString::fromUtf8(copy.readAllStandardOutput()).section('|', 1, 1);
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void report()
    {
        if (!qEnvironmentVariableIsSet("REPORT"))
            QSKIP("It is for followsTheSystem");
        const Language language;
        qInfo().noquote() << QStringLiteral("|%1 %2 %3|")
                                 .arg(language.code(), Formats::number(12345),
                                      translated(phrase("Diamond", "25 cells")).left(2));
    }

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

    void theChoiceIsKept()
    {
        const ScratchFile file;
        RunningApp(file.path()).settings()->language->choice()->chooseKey("es");
        RunningApp app(file.path());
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

QTEST_MAIN(LanguageTest)
#include "LanguageTest.moc"
