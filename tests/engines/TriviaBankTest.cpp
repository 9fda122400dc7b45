// The built-in questions: how many there are, and that none can be answered by its form alone.
#include "core/Text.h"
#include "formats/packs/QuestionPack.h"
#include "games/trivia/Bank.h"
#include "support/TestSupport.h"

#include <QRegularExpression>
#include <QTest>

using namespace gameverse;
using namespace gameverse::trivia;
using testing::text;

namespace {

QStringList wordsOf(const std::string &sentence)
{
    static const QRegularExpression gaps("[^\\p{L}\\p{N}]+");
    return text(sentence).toCaseFolded().split(gaps, Qt::SkipEmptyParts);
}

QSet<QString> stemsOf(const std::string &sentence)
{
    static const QStringList fillers{"from", "with", "that", "than", "they", "their"};
    QSet<QString> stems;
    for (const QString &word : wordsOf(sentence)) {
        if (word.size() >= 4 && !fillers.contains(word))
            stems << word.left(5);
    }
    return stems;
}

/// A word of the question is in the answer, and in none of the wrong ones.
bool echoesItsAnswer(const Question &question)
{
    QSet<QString> shared = stemsOf(question.text) & stemsOf(question.answer);
    for (const std::string &wrong : question.wrongAnswers)
        shared -= stemsOf(wrong);
    return !shared.isEmpty();
}

/// How many of the wrong answers are shorter than the right one, and how many longer.
std::pair<int, int> rankByLength(const Question &question)
{
    std::pair<int, int> rank;
    for (const std::string &wrong : question.wrongAnswers) {
        rank.first += text(wrong).size() < text(question.answer).size() ? 1 : 0;
        rank.second += text(wrong).size() > text(question.answer).size() ? 1 : 0;
    }
    return rank;
}

bool standsOutByLength(const Question &question)
{
    return std::ranges::all_of(question.wrongAnswers, [&](const std::string &wrong) {
        return 2 * text(question.answer).size() > 3 * text(wrong).size() + 4;
    });
}

using Questions = std::vector<Question>;

QMap<QString, Questions> categories()
{
    QMap<QString, Questions> packs;
    for (const Question &question : bank())
        packs[text(question.category)].push_back(question);
    return packs;
}

template <class Test>
double shareOf(const Questions &pack, Test test)
{
    return static_cast<double>(std::ranges::count_if(pack, test))
        / static_cast<double>(pack.size());
}

template <class Test>
QStringList questionsThat(Test test)
{
    QStringList texts;
    for (const Question &question : bank()) {
        if (test(question))
            texts << text(question.text);
    }
    return texts;
}

} // namespace

class TriviaBankTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hasSixNamedCategoriesOfTheRightMix()
    {
        QCOMPARE(categories().size(), 6);
        for (const Questions &pack : categories()) {
            const std::string &key = pack.front().category;
            QVERIFY2(pack.size() >= 120, key.c_str());
            QVERIFY(nameOfBankCategory(key).text() != key);
            for (const auto &[difficulty, share] : {std::pair(Difficulty::Easy, 0.4),
                                                    {Difficulty::Medium, 0.4},
                                                    {Difficulty::Hard, 0.2}}) {
                const double found = shareOf(pack, [level = difficulty](const Question &question) {
                    return question.difficulty == level;
                });
                QVERIFY2(std::abs(found - share) <= 0.04, key.c_str());
            }
        }
    }

    void asksNothingTwice()
    {
        QSet<QStringList> wordings;
        QSet<QuestionId> ids;
        QCOMPARE(questionsThat([&](const Question &question) {
                     QStringList words = wordsOf(question.text);
                     words.sort();
                     const bool isKnown = wordings.contains(words) || ids.contains(question.id());
                     wordings << words;
                     ids << question.id();
                     return isKnown;
                 }).join('\n'),
                 "");
    }

    void eachIsAQuestionWithFourDistinctChoices()
    {
        QCOMPARE(questionsThat([](const Question &question) {
                     QSet<QString> choices{text(question.answer).toCaseFolded()};
                     for (const std::string &wrong : question.wrongAnswers)
                         choices << text(wrong).toCaseFolded();
                     return choices.size() != 4 || choices.contains(QString())
                         || !question.text.ends_with('?');
                 }).join('\n'),
                 "");
    }

    void noQuestionHoldsItsAnswer()
    {
        QVERIFY(echoesItsAnswer({{},
                                 {},
                                 "Which sea is by the Baltic states?",
                                 "Baltic Sea",
                                 {"Red Sea", "North Sea", "Coral Sea"}}));
        QCOMPARE(questionsThat(echoesItsAnswer).join('\n'), "");
    }

    void lengthGivesNothingAway()
    {
        QVERIFY(
            standsOutByLength({{}, {}, "?", "A long, careful answer", {"No", "Never", "Not so"}}));
        QCOMPARE(questionsThat(standsOutByLength).join('\n'), "");
        // Picking the longest or the shortest must do little better than the quarter that luck
        // gets.
        for (const Questions &pack : categories()) {
            QVERIFY(
                shareOf(pack,
                        [](const Question &question) { return rankByLength(question).first == 3; })
                < 0.28);
            QVERIFY(
                shareOf(pack,
                        [](const Question &question) { return rankByLength(question).second == 3; })
                < 0.28);
        }
    }

    void noTemplateFillsACategory()
    {
        for (const Questions &pack : categories()) {
            QMap<QStringList, std::size_t> openings;
            for (const Question &question : pack)
                ++openings[wordsOf(question.text).mid(0, 4)];
            QVERIFY2(*std::ranges::max_element(openings) <= pack.size() / 10,
                     pack.front().category.c_str());
        }
    }

    void wouldPassAsAPlayersPack()
    {
        std::string table = "Category\tDifficulty\tQuestion\tAnswer\tWrong 1\tWrong 2\tWrong 3\n";
        for (const auto &[category, difficulty, question, answer, wrong] : bank())
            table += joined({category, std::string(keyOf(difficulty)), question, answer, wrong[0],
                             wrong[1], wrong[2]},
                            "\t")
                + '\n';
        QVERIFY(std::get<PackReading>(readQuestionPack(table)).pack == Pack(bank()));
    }

    // Data files hold these. The value is FNV-1a's for "a\nb\nc".
    void anIdNeverChanges()
    {
        QCOMPARE((Question{"a", {}, "b", "c"}.id()), QuestionId{0xB2080ECCDFD3DF77U});
    }
};

QTEST_APPLESS_MAIN(TriviaBankTest)
#include "TriviaBankTest.moc"
