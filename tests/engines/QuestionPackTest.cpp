// Question packs, as spreadsheets and people write them.
#include "formats/QuestionPack.h"
#include "core/Random.h"
#include "formats/Unicode.h"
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
    return {
        {"Café",
         Difficulty::Easy,
         "Which costs €2, or “less”; say?",
         "Thé",
         {"1,5", "a;b", "<b>x</b>"}},
        {"Café", Difficulty::Medium, "Who said \"Eureka\"?", "=1+1", {"\"Nobody\"", "%1", "0"}}};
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
    QByteArrayList files;
    for (const auto encoding : {Utf8, Utf16LE, Utf16BE}) {
        for (const auto flag : {QStringConverter::Flag::Default, QStringConverter::Flag::WriteBom})
            files << QStringEncoder(encoding, flag).encode(text);
    }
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
    const auto *faults = std::get_if<PackFaults>(&reading);
    return faults != nullptr ? testing::english(faults->causes) : QString();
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
                QVERIFY2(std::get<Pack>(readQuestionPack(bytes.toStdString())) == samplePack(),
                         qPrintable(text));
            }
        }
    }

    void takesWhatWasTypedByHand()
    {
        const auto pack = std::get<Pack>(readQuestionPack(
            header
            + std::string("\"Emma\" is by  whom?, \"Austen, J.\" , 5\" ,\xC2\xA0y\x1B, z\n")));
        QVERIFY((pack
                 == Pack{{"",
                          Difficulty::Medium,
                          "\"Emma\" is by whom?",
                          "Austen, J.",
                          {"5\"", "y", "z"}}}));
    }

    void aStrayByteSpoilsNoOtherCharacter()
    {
        const auto pack = std::get<Pack>(
            readQuestionPack("\xEF\xBB\xBF" + std::string(header) + "Café?,na\xEFve,b,c,d"));
        QCOMPARE(pack.front().text + pack.front().answer, "Café?naïve");
    }

    void aBadRowIsReportedWithItsNumberAndCause_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no question") << ",a,b,c,d"
                                     << "The cell under \"Question\" is empty.";
        QTest::newRow("short") << "q,a,b,c"
                               << "The cell under \"Wrong 3\" is empty.";
        QTest::newRow("twins") << "q,a,b,c, a"
                               << "\"a\" is given twice among the four choices.";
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
        QVERIFY(faultsOf("PK\x03\x04...").contains("Save it as CSV"));
        QCOMPARE(faultsOf("Quiz\nquestion;answer;wrong 1;wrong 3\n"),
                 "Row 2: The header has no column called \"Wrong 2\".");
        QCOMPARE(faultsOf("Correct," + std::string(header)),
                 "Row 1: The header has more than one column for \"Answer\".");
    }

    void aFloodOfBadRowsIsCounted()
    {
        const QString faults = faultsOf(header + QString("x\n").repeated(103).toStdString());
        QCOMPARE(faults.count("Row "), 100);
        QVERIFY(faults.endsWith("And 3 more bad rows."));
    }

    void tenMegabytesIsTheLimit()
    {
        std::string bytes = header + std::string("q,a,b,c,d");
        bytes.resize(largestQuestionPack, ' ');
        QCOMPARE(faultsOf(bytes), "");
        QCOMPARE(faultsOf(bytes + ' '), "The file is larger than 10 MB.");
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
            const auto reading = readQuestionPack(bytes);
            const auto *pack = std::get_if<Pack>(&reading);
            const std::string shown = pack != nullptr
                ? pack->front().text + pack->back().answer
                : std::get<PackFaults>(reading).causes.front().text();
            QVERIFY(!shown.empty() && shown.find_first_of("\t\r\n\x1B") == std::string::npos);
        }
    }
};

QTEST_APPLESS_MAIN(QuestionPackTest)
#include "QuestionPackTest.moc"
