// Question packs, as spreadsheets and people write them.
#include "core/Random.h"
#include "fuzz/CheckPack.h"
#include "support/TestSupport.h"

#include <QStringEncoder>
#include <QTest>

using namespace gameverse;
using trivia::Difficulty;
using trivia::Pack;

namespace {

using Cells = QList<QStringList>;

constexpr auto header = "Question,Answer,Wrong 1,Wrong 2,Wrong 3\n";

Cells sample()
{
    return {{"Category", "Difficulty", "Question", "Answer", "Wrong 1", "Wrong 2", "Wrong 3"},
            {"Café", "Easy", "Which costs €2, or “less”; say?", "Thé", "1,5", "a;b", "<b>x</b>"},
            {"CAFÉ", "", "Who said\n\"Eureka\"?", "=1+1", "\"Nobody\"", "%1", "0"}};
}

Pack samplePack()
{
    return Pack(
        {{"Café",
          Difficulty::Easy,
          "Which costs €2, or “less”; say?",
          "Thé",
          {"1,5", "a;b", "<b>x</b>"}},
         {"Café", Difficulty::Medium, "Who said \"Eureka\"?", "=1+1", {"\"Nobody\"", "%1", "0"}}});
}

QString saved(const Cells &rows, QChar separator, const QString &lineEnd, bool quotesAll)
{
    QString text;
    for (QStringList cells : rows) {
        for (QString &cell : cells) {
            if (quotesAll || cell.contains(separator) || cell.contains('"') || cell.contains('\n'))
                cell = '"' + cell.replace("\"", "\"\"") + '"';
        }
        text += cells.join(separator) + '\n';
    }
    return text.replace('\n', lineEnd);
}

QByteArrayList encodingsOf(QString text)
{
    using enum QStringConverter::Encoding;
    QByteArrayList files{text.toUtf8()};
    for (const auto encoding : {Utf8, Utf16LE, Utf16BE})
        files << QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text);
    return files
        << text.replace(u'€', u'\x80').replace(u'“', u'\x93').replace(u'”', u'\x94').toLatin1();
}

QList<Cells> layouts()
{
    Cells reversed = sample();
    for (QStringList &row : reversed)
        std::ranges::reverse(row);
    Cells shouted = sample();
    shouted.first() = {"CATEGORY", " difficulty ",   "QUESTION", "Correct answer",
                       "wrong_1",  "Wrong Answer 2", "WRONG3"};
    Cells spaced = sample();
    spaced.insert(2, QStringList(7));
    spaced.insert(1, QStringList());
    Cells annotated = sample();
    for (QStringList &row : annotated)
        row = QStringList{""} + row + QStringList{"Notes", ""};
    return {sample(),
            reversed,
            shouted,
            spaced + Cells{{}, {" "}},
            annotated,
            Cells{{"Year 5, \"Question\"; time"}, {"Question", "", ""}, {}} + sample(),
            shouted.first(2) + reversed.first(1) + reversed.last(1)};
}

QString faultsOf(const std::string &bytes)
{
    const auto reading = readQuestionPack(bytes);
    if (const auto *refusal = std::get_if<Refusal>(&reading))
        return testing::reasonOf(*refusal);
    return testing::english(std::get<PackReading>(reading).faults);
}

Pack packIn(const std::string &bytes, const PackOptions &options = {})
{
    return std::get<PackReading>(readQuestionPack(bytes, options)).pack;
}

} // namespace

class QuestionPackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyWayOfSavingGivesTheSamePack()
    {
        QStringList texts;
        for (const Cells &layout : layouts()) {
            for (const QChar separator : {u',', u';', u'\t'}) {
                for (const char *lineEnd : {"\n", "\r\n", "\r"}) {
                    const QString whole = saved(layout, separator, lineEnd, false);
                    texts << whole << whole.chopped(static_cast<qsizetype>(qstrlen(lineEnd)))
                          << saved(layout, separator, lineEnd, true);
                }
            }
        }
        for (const QString &text : texts) {
            for (const QByteArray &bytes : encodingsOf(text)) {
                QCOMPARE(faultsOf(bytes.toStdString()), "");
                QVERIFY2(packIn(bytes.toStdString()) == samplePack(), qPrintable(text));
            }
        }
    }

    void takesWhatWasTypedByHand()
    {
        const Pack pack = packIn(
            header
            + std::string("\"Emma\" is by  whom?, \"Austen, J.\" , 5\" ,\xC2\xA0y\x1B, z\n"));
        QVERIFY(
            (pack.at(0)
             == trivia::Question{
                 "", Difficulty::Medium, "\"Emma\" is by whom?", "Austen, J.", {"5\"", "y", "z"}}));
    }

    void aStrayByteSpoilsNoOtherCharacterAndIsToldOf()
    {
        const auto reading = std::get<PackReading>(
            readQuestionPack("\xEF\xBB\xBF" + std::string(header) + "Café?,na\xEFve,b,c,d"));
        QCOMPARE(reading.pack.at(0).text + reading.pack.at(0).answer, "Café?na\uFFFDve");
        QVERIFY(reading.decoding.isDamaged);
    }

    void headingsAreFoundInTheChosenEncoding()
    {
        const std::string bytes =
            encodedAs("السؤال,الإجابة,خطأ 1\nما أكبر كوكب؟,المشتري,المريخ", "Windows-1256").value();
        QVERIFY(faultsOf(bytes).startsWith("No header was found."));
        QVERIFY(std::get<PackReading>(readQuestionPack(bytes)).decoding.isAssumed);
        QCOMPARE(packIn(bytes, {.encoding = "Windows-1256"}).at(0).answer, "المشتري");
    }

    void thePlayerSaysWhatUnknownColumnsHold()
    {
        using enum PackColumn;
        const std::string rows = "1;Wie viel ist 1+1?;3;2;1\n2;Wie viel ist 2+2?;4;1;1\n";
        const std::string file = "Quiz\nNr;Frage;Erste;Zweite;Lösung\n" + rows;
        const auto unknown = std::get<PackReading>(readQuestionPack(file));
        QVERIFY(!unknown.isHeaderRecognised && unknown.pack.size() == 0);
        QCOMPARE(unknown.columns.at(4).name.text(), "Lösung");
        QCOMPARE(unknown.columns.at(1).example, "Wie viel ist 1+1?");

        const std::vector columns{Unused, Question, Choice, Choice, Key};
        const Pack pack = packIn(file, {.columns = columns});
        QCOMPARE(pack.at(0).answer + pack.at(1).answer, "34");
        QVERIFY(packIn(rows, {.columns = columns, .hasHeader = false}) == pack);
        QCOMPARE(packIn(file, {.columns = {Unused, Question, Choice, Wrong, Key}}).size(), 0U);
    }

    void whatIsStoredReadsBackTheSame()
    {
        const Pack pack =
            packIn(header + std::string("\"&amp;lt; is, \"\"x\"\"?\",a;b,<\nTwo,True"));
        QCOMPARE(pack.at(0).text, "&lt; is, \"x\"?");
        const Pack likeAHeader({{"", Difficulty::Easy, "Pregunta", "Respuesta", {"A", "B"}}});
        for (const Pack &each : {pack, samplePack(), likeAHeader})
            QVERIFY(packIn(questionPackAsCsv(each), {.decodesEntities = false}) == each);
    }

    void aReadingCanBeStopped()
    {
        std::stop_source source; // NOLINT(misc-const-correctness): only libstdc++ allows const.
        source.request_stop();
        const auto reading =
            readQuestionPack(header + std::string("q,a,b"), {}, source.get_token());
        QCOMPARE(std::get<PackReading>(reading).pack.size(), 0U);
    }

    void aBadRowIsReportedWithItsNumberAndCause_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no question") << ",a,b,c,d"
                                     << "The cell under \"Question\" is empty.";
        QTest::newRow("short") << "q,a"
                               << "It has no wrong answer.";
        QTest::newRow("no answer") << "q,,b,c"
                                   << "The cell under \"Answer\" is empty.";
        QTest::newRow("cut") << "q,a,b" + QString(5000, ' ') + 'x'
                             << "The cell under \"Wrong 1\" is longer than 100 characters.";
        QTest::newRow("far") << "q,a,b" + QString(5000, ',') + "x,,"
                             << "\"x\" is beyond the last heading.";
        QTest::newRow("twins") << "q,a,b,c, a"
                               << "\"a\" is given twice among the choices.";
        QTest::newRow("repeat") << "one two,a,x,y,z"
                                << "It has the same question and answer as row 4.";
        QTest::newRow("difficulty") << "q,a,b,c,d,tricky"
                                    << "The difficulty is \"tricky\". Use easy, medium or hard.";
        QTest::newRow("open quote") << "\"q,a,b,c,d"
                                    << "A quotation mark is opened and not closed.";
        QTest::newRow("long") << QString(301, u'é') + ",a,b,c,d"
                              << "The cell under \"Question\" is longer than 300 characters.";
        QTest::newRow("split") << "In Paris, which river?,a,b,c,d"
                               << "The question runs on into the next cell.";
        QTest::newRow("wide") << "q,1,000,b,c,d,easy"
                              << "\"easy\" is beyond the last heading.";
    }

    void aBadRowIsReportedWithItsNumberAndCause()
    {
        QFETCH(const QString, row);
        QFETCH(const QString, cause);
        const QString faults =
            faultsOf("Title\n\nQuestion,Answer,Wrong 1,Wrong 2,Wrong 3,Difficulty\n"
                     "\"one\ntwo\",a,b,c,d\n\n"
                     + row.toStdString() + "\n\"good, too\",a,b,c,d\n,,,,d\n");
        QVERIFY2(faults.startsWith("Row 6: " + cause), qPrintable(faults));
        QVERIFY2(faults.endsWith("Row 8: The cell under \"Question\" is empty.")
                     && faults.count("Row ") == 2,
                 qPrintable(faults));
    }

    void aFileThatIsNoPackIsToldWhy()
    {
        QCOMPARE(faultsOf(" \r\n"), "The file is empty.");
        QCOMPARE(faultsOf(header), "There is no question under the header.");
        QVERIFY(faultsOf("q,a,b,c,d\n").startsWith("No header was found."));
        QVERIFY(faultsOf("PK\x03\x04...").contains("xlsx"));
        for (const char *json :
             {"{\"results\": []}", " [\n {\"question\": 1}]", R"([["Question","Answer"]])"})
            QVERIFY2(faultsOf(json).contains("JSON"), json);
        QCOMPARE(faultsOf("[Year 5]\n" + std::string(header) + "q,a,b"), "");
        QVERIFY(faultsOf(std::string("Q\0,\0A\0", 6)).contains("UTF-16"));
        QCOMPARE(faultsOf("Quiz\nquestion;wrong 1;wrong 3\n"),
                 "Row 2: There is no column for \"Right answer\".");
        QCOMPARE(faultsOf("Correct," + std::string(header)),
                 "Row 1: There is more than one column for \"Right answer\".");
    }

    void aFloodOfBadRowsIsCounted()
    {
        const QString faults = faultsOf(header + QString("x\n").repeated(103).toStdString());
        QCOMPARE(faults.count("Row "), 100);
        QVERIFY(faults.endsWith("And 3 more bad rows."));
    }

    void tenMegabytesIsTheLimit()
    {
        QCOMPARE(testing::reasonOf(refusalOfPackSize(largestQuestionPack)), "");
        QCOMPARE(testing::reasonOf(refusalOfPackSize(largestQuestionPack + 1)),
                 "The file is larger than 10 MB.");
        for (const char filler : {' ', ',', '\n'}) {
            std::string bytes = header + std::string("q,a,b,c,d");
            bytes.resize(largestQuestionPack, filler);
            QCOMPARE(faultsOf(bytes), "");
        }
    }

    void aDamagedFileGivesCleanTextOrACause()
    {
        const QByteArrayList files = encodingsOf(saved(sample(), ',', "\r\n", false));
        Random random(1);
        for (int round = 0; round < testing::repetitions(5000, 500'000); ++round) {
            std::string bytes = random.among(files).toStdString();
            for (int damage = random.below(4); damage >= 0; --damage)
                bytes[static_cast<std::size_t>(random.below(static_cast<int>(bytes.size())))] =
                    static_cast<char>(random.below(256));
            QCOMPARE(testing::flawInReadingPack(bytes), "");
        }
    }
};

QTEST_APPLESS_MAIN(QuestionPackTest)
#include "QuestionPackTest.moc"
