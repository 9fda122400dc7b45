// Trivia's wheel, rules, deck and computer teams.
#include "core/Text.h"
#include "games/trivia/Bank.h"
#include "games/trivia/Computer.h"
#include "support/TestSupport.h"

#include <QTest>

#include <set>

using namespace gameverse;
using namespace gameverse::trivia;

namespace {

/// Every walk of that length that never steps back, as the rules put it.
void walk(Space from, std::optional<Space> previous, int steps, std::set<Space> &ends)
{
    if (steps == 0)
        ends.insert(from);
    for (const Space next : steps == 0 ? std::vector<Space>() : from.neighbours()) {
        if (next != previous)
            walk(next, from, steps - 1, ends);
    }
}

void play(TriviaMatch &match, std::string_view steps)
{
    for (const std::string &step : splitIntoWords(steps)) {
        if (!match.play(step))
            throw std::logic_error("refused: " + step);
    }
}

/// From the hub, clockwise round the rim, as far as the question for the sixth wedge.
TriviaMatch withFiveWedges(int teams)
{
    TriviaMatch match(Mode::Wheel, teams, 1);
    play(match,
         "r6 s31 + r3 s34 + r4 s38 + r3 s41 + r4 s45 + r3 s48 + r4 s52 + r3 s55 + r4 s59 + "
         "r3 s62 + r4 s66");
    return match;
}

std::shared_ptr<const Pack> packOf(const std::vector<int> &sizes)
{
    Pack pack;
    for (std::size_t category = 0; category < sizes.size(); ++category) {
        for (int number = 0; number < sizes[category]; ++number)
            pack.add({std::to_string(category), {}, std::to_string(number), "a", {"b", "c", "d"}});
    }
    return std::make_shared<const Pack>(std::move(pack));
}

TriviaMatch playedOut(Mode mode, const std::vector<Level> &levels, std::uint64_t seed)
{
    static const auto pack = std::make_shared<const Pack>(bank());
    const Deck deck(pack, seed);
    TriviaMatch match(mode, static_cast<int>(levels.size()), seed);
    constexpr std::size_t mostSteps = 20'000;
    while (match.stage() != Stage::Over && match.steps().size() < mostSteps) {
        const Level level = levels[static_cast<std::size_t>(match.mover())];
        goToQuestion(match, level);
        const Random random = match.chance().branch(0);
        const auto card =
            QuestionCard::shuffled(deck.peek(match.topic().value_or(0), random), random);
        match.answer(computersChoice(match, level, card) == card.rightChoice);
    }
    return match;
}

} // namespace

class TriviaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTeamGetsItsDifficultyForAsLongAsTheGameHasAny()
    {
        using enum Difficulty;
        Pack pack;
        for (const Difficulty difficulty : {Hard, Easy, Medium, Easy, Hard, Medium})
            pack.add({"all", difficulty, std::to_string(pack.size()), "a", {"b"}});
        const auto shared = std::make_shared<const Pack>(pack);
        Asked asked;
        // The second game has them again, though the category is not used up.
        for (const int draws : {2, 6}) {
            Deck deck(shared, 1);
            std::set<std::string> texts;
            const std::array expected{Easy, Easy, Medium, Medium, Hard, Hard};
            for (std::size_t draw = 0; std::cmp_less(draw, draws); ++draw) {
                const Question question = deck.draw(0, asked, Random(draw), Easy);
                QCOMPARE(question.difficulty, expected.at(draw));
                QVERIFY(texts.insert(question.text).second);
            }
        }
    }

    void theWheelHasItsShape()
    {
        std::array<int, topicCount> spaces{};
        int onRim = 0;
        for (int number = 1; number < spaceCount; ++number) {
            const Space space(number);
            ++spaces[static_cast<std::size_t>(space.topic().value())];
            onRim += space.isOnRim() ? 1 : 0;
            QCOMPARE(space.neighbours().size(), space.isWedgeSpace() ? 3U : 2U);
            for (const Space next : space.neighbours()) {
                QCOMPARE(std::ranges::count(next.neighbours(), space), 1);
                QVERIFY(next.topic() != space.topic());
            }
        }
        QCOMPARE(onRim, 42);
        QCOMPARE(std::ranges::count(spaces, 12), topicCount);
        for (Topic topic = 0; topic < topicCount; ++topic) {
            QCOMPARE(Space::wedgeSpaceOf(topic).topic(), topic);
            QCOMPARE(distanceBetween(hub, Space::wedgeSpaceOf(topic)), 6);
        }
    }

    void aRollReachesTheEndOfEveryWalk()
    {
        for (int number = 0; number < spaceCount; ++number) {
            for (int roll = 1; roll <= highestRoll; ++roll) {
                std::set<Space> ends;
                walk(Space(number), std::nullopt, roll, ends);
                QVERIFY(std::ranges::equal(destinationsOf(Space(number), roll, {}), ends));
            }
        }
    }

    void onlySixWedgesMayStopShortAtTheHub()
    {
        QCOMPARE(std::ranges::count(destinationsOf(Space(2), 5, Wedges(0b111111)), hub), 1);
        QCOMPARE(std::ranges::count(destinationsOf(Space(2), 5, Wedges(0b011111)), hub), 0);
        QCOMPARE(std::ranges::count(destinationsOf(Space(2), 1, Wedges(0b111111)), hub), 0);
    }

    void aRightAnswerRollsAgainAndAWrongOnePasses()
    {
        TriviaMatch match(Mode::Wheel, 2, 1);
        play(match, "r2 s2 +");
        QVERIFY(match.mover() == 0 && match.stage() == Stage::Roll && match.points(0) == 0);
        play(match, "r4 s31 -");
        QVERIFY(match.mover() == 1 && match.points(0) == 0);
        play(match, "r6 s38 + r1 s39 + r1 s38 +");
        QCOMPARE(match.standing(1).wedges, Wedges(0b10));
        play(match, "r6 s0");
        QCOMPARE(match.stage(), Stage::ChooseTopic);
        play(match, "t4");
        QVERIFY(match.topic() == 4 && !match.isFinalQuestion());
        play(match, "+");
        QCOMPARE(match.points(1), 1);
    }

    void theFinalQuestionWinsAndComesAgainIfMissed()
    {
        TriviaMatch match = withFiveWedges(2);
        play(match, "+ r6 s0");
        QVERIFY(match.isFinalQuestion());
        play(match, "- r1 s1 -");
        QVERIFY(match.mover() == 0 && match.isFinalQuestion());
        play(match, "+");
        QCOMPARE(match.stage(), Stage::Over);
        QCOMPARE(match.points(0), 7);
        QCOMPARE(match.leaders(), std::vector{0});

        match = withFiveWedges(1);
        play(match, "- r6 s0");
        QCOMPARE(match.stage(), Stage::ChooseTopic);
    }

    void refusesAStepThatIsNotLegal()
    {
        TriviaMatch match(Mode::Wheel, 1, 1);
        for (const char *step : {"", "r", "r0", "r7", "r-1", "s1", "t0", "+", "x"})
            QVERIFY2(!match.play(step), step);
        play(match, "r2");
        for (const char *step : {"r2", "s", "s1", "s73", "s-1", "s99999999999", "t0", "-"})
            QVERIFY2(!match.play(step), step);
        QCOMPARE(match.steps().size(), 1U);
    }

    void aQuickRoundCountsAQuestionOnceAllHaveAnswered()
    {
        TriviaMatch match(Mode::Quick, 3, 1);
        play(match, "+ -");
        QVERIFY(match.isPartlyAnswered() && match.points(0) == 0);
        match.withdrawQuestion();
        QVERIFY(match.steps().empty() && match.mover() == 0);
        play(match, "+ - +");
        QVERIFY(!match.isPartlyAnswered() && match.mover() == 1);
        QCOMPARE(match.leaders(), (std::vector{0, 2}));
        for (int question = 2; question <= quickRoundLength; ++question)
            play(match, "- - -");
        QVERIFY(match.stage() == Stage::Over && match.standing(1).asked == 10);
    }

    void aThousandSeededGamesAllEndAndReplay()
    {
        for (std::uint64_t seed = 1; seed <= 1000; ++seed) {
            Random random(seed);
            std::vector<Level> levels(1 + seed % mostTeams);
            for (Level &level : levels)
                level = random.among(std::array{Level::Easy, Level::Medium, Level::Hard});
            for (const Mode mode : {Mode::Wheel, Mode::Quick}) {
                const TriviaMatch match = playedOut(mode, levels, seed);
                QCOMPARE(match.stage(), Stage::Over);
                QVERIFY(
                    mode == Mode::Quick
                    || (match.leaders().size() == 1 && match.points(match.leaders().front()) == 7));
                TriviaMatch again(mode, match.teamCount(), seed);
                play(again, joined(match.steps(), " "));
                for (int team = 0; team < match.teamCount(); ++team)
                    QVERIFY(again.standing(team) == match.standing(team));
            }
        }
    }

    void eachLevelBeatsTheOneBelow()
    {
        for (const auto &[weaker, stronger] :
             {std::pair(Level::Easy, Level::Medium), {Level::Medium, Level::Hard}}) {
            int wins = 0;
            for (std::uint64_t seed = 1; seed <= 200; ++seed)
                wins += playedOut(Mode::Wheel, {weaker, stronger}, seed).leaders().front();
            qInfo("%s wins %d of 200", std::string(keyOf(stronger)).c_str(), wins);
            QVERIFY(wins > 140 && wins < 200);
        }
    }

    void theDieAndTheChoicesAreFair()
    {
        std::array<int, highestRoll> rolls{};
        std::array<int, mostChoices> places{};
        for (std::uint64_t seed = 0; seed < 6000; ++seed) {
            TriviaMatch match(Mode::Wheel, 1, seed);
            match.roll();
            ++rolls.at(static_cast<std::size_t>(match.die() - 1));
            const auto card = QuestionCard::shuffled(bank().front(), Random(seed));
            QCOMPARE(card.choices.at(static_cast<std::size_t>(card.rightChoice)),
                     bank().front().answer);
            ++places.at(static_cast<std::size_t>(card.rightChoice));
        }
        QVERIFY(std::ranges::min(rolls) > 900 && std::ranges::min(places) > 1380);
    }

    void trueComesBeforeFalseAndOtherPairsAreShuffled()
    {
        const auto ordersOf = [](const std::string &answer, const std::string &wrong) {
            std::set<std::string> orders;
            for (std::uint64_t seed = 0; seed < 40; ++seed) {
                const auto card = QuestionCard::shuffled(
                    {.answer = answer, .wrongAnswers = {wrong}}, Random(seed));
                orders.insert(card.choices.front() + std::to_string(card.rightChoice));
            }
            return orders;
        };
        using Orders = std::set<std::string>;
        QVERIFY(ordersOf("FALSE", "TRUE") == Orders{"TRUE1"});
        QVERIFY(ordersOf("Sí", "No") == Orders{"Sí0"});
        QVERIFY(ordersOf("خطأ", "صح") == Orders{"صح1"});
        QVERIFY(ordersOf("Cat", "Dog") == (Orders{"Cat0", "Dog1"}));
    }

    void theComputerGuessesAmongTheChoicesThatThereAre()
    {
        // Easy knows nothing of a hard question, and Hard knows two in five.
        for (const auto &[level, choices, percent] : {std::tuple(Level::Easy, 2, 50),
                                                      {Level::Easy, 3, 33},
                                                      {Level::Easy, 4, 25},
                                                      {Level::Hard, 2, 70}}) {
            Question question{.difficulty = Difficulty::Hard, .answer = "a"};
            question.wrongAnswers.resize(static_cast<std::size_t>(choices - 1), "b");
            int right = 0;
            for (std::uint64_t seed = 0; seed < 10'000; ++seed) {
                const auto card = QuestionCard::shuffled(question, Random(~seed));
                const int choice = computersChoice({Mode::Quick, 1, seed}, level, card);
                QVERIFY(choice >= 0 && choice < choices);
                right += choice == card.rightChoice ? 1 : 0;
            }
            QVERIFY2(std::abs(right - 100 * percent) < 200, qPrintable(QString::number(right)));
        }
    }

    void noQuestionRepeatsUntilItsCategoryIsUsedUp()
    {
        const auto pack = packOf({7, 3, 3, 3, 3, 3});
        Asked asked;
        const QuestionId other = Deck(pack, 0).draw(1, asked, Random(0)).id();
        for (std::uint64_t cycle = 0; cycle < 3; ++cycle) {
            std::set<std::string> texts;
            // Each is from a new game.
            for (std::uint64_t game = 0; game < 7; ++game)
                texts.insert(Deck(pack, game).draw(0, asked, Random(cycle + game)).text);
            QCOMPARE(texts.size(), 7U);
        }
        QVERIFY(asked.contains(other));
    }

    void aQuickRoundHasNoRepeatWhileThePackHasTen()
    {
        for (const auto &sizes : {std::vector{6, 3, 1}, {12}, {5, 5, 1, 1}, std::vector(11, 1)}) {
            Asked asked;
            for (std::uint64_t game = 0; game < 30; ++game) {
                Deck deck(packOf(sizes), game);
                std::set<QuestionId> ids;
                for (std::uint64_t question = 0; question < quickRoundLength; ++question)
                    ids.insert(deck.draw(std::nullopt, asked, Random(game).branch(question)).id());
                QCOMPARE(ids.size(), 10U);
            }
        }
    }

    void anyNumberOfCategoriesFillsTheWheel()
    {
        const Deck two(packOf({1, 1}), 1);
        QVERIFY(two.repeatsCategories() && two.categoryOf(4) == "0" && two.categoryOf(5) == "1");
        std::set<std::string> seen;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const Deck nine(packOf(std::vector(9, 1)), seed);
            std::set<std::string> onWheel;
            for (Topic topic = 0; topic < topicCount; ++topic)
                onWheel.insert(nine.categoryOf(topic));
            QCOMPARE(onWheel.size(), 6U);
            seen.merge(onWheel);
        }
        QCOMPARE(seen.size(), 9U);
    }
};

QTEST_APPLESS_MAIN(TriviaTest)
#include "TriviaTest.moc"
