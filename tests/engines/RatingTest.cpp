// Glicko-2, a rating's history, Match My Level, and the fixed points of games without a ladder.
#include "games/trivia/Bank.h"
#include "games/trivia/Computer.h"
#include "match/ComputersMatch.h"
#include "progress/Statistics.h"
#include "support/TestSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

constexpr std::int64_t day = 86'400'000;

/// Plays the rung that Match My Level picks, and gives the chance that the player had.
double playEqual(RatingHistory &history, double strength, Random &random)
{
    const auto rung = static_cast<double>(history.equalRung().rating.value());
    const double chance = expectedScore(strength - rung);
    history.add({rung, 0, random.between(0, 1) < chance ? 1.0 : 0.0}, 0);
    return chance;
}

Result playTrivia(const PerSide<const Opponent *> &players, trivia::Mode mode, std::uint64_t seed)
{
    static const auto pack = std::make_shared<const trivia::Pack>(trivia::bank());
    static const trivia::Deck deck(pack, 1);
    trivia::TriviaMatch match(mode, 2, seed);
    Random random(seed);
    trivia::QuestionCard card;
    while (match.stage() != trivia::Stage::Over) {
        const Level level = players[static_cast<Side>(match.mover())]->level;
        trivia::goToQuestion(match, level);
        if (!match.isPartlyAnswered())
            card = trivia::QuestionCard::shuffled(
                deck.peek(random.below(trivia::topicCount), Random(random.next())), random);
        match.answer(trivia::computersChoice(match, level, card) == card.rightChoice);
    }
    return resultByPoints({match.points(0), match.points(1)});
}

} // namespace

class RatingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void glickmansExample()
    {
        const std::array<RatedGame, 3> games{{{1400, 30, 1}, {1550, 100, 0}, {1700, 300, 0}}};
        const Rating after = afterGames({1500, 200, 0.06}, games);
        // He rounds as he goes, and so gets 1464.06 where full precision gives 1464.051.
        QVERIFY2(std::abs(after.value - 1464.06) < 0.01, qPrintable(QString::number(after.value)));
        QVERIFY(std::abs(after.deviation - 151.52) < 0.005);
        QVERIFY(std::abs(after.volatility - 0.05999) < 0.00001);
    }

    void aRatingGetsSureWithPlayAndUnsureWithRest()
    {
        RatingHistory history(Pool(gameCalled("chess"), ""));
        QVERIFY(!history.at(0).isSure());
        for (int game = 0; game < 20; ++game)
            history.add({static_cast<double>(history.pool().start()), 0, 0.5}, game);
        QCOMPARE(qRound(history.at(20).value), history.pool().start());
        QVERIFY(history.at(30 * day).isSure());
        QVERIFY(!history.at(1000 * day).isSure());
        QCOMPARE(history.at(1'000'000 * day).deviation, Rating::mostDeviation);
        QCOMPARE(history.at(-day).deviation, history.at(19).deviation);
    }

    void absurdResultsLeaveItANumber()
    {
        RatingHistory history(Pool(gameCalled("sus"), ""));
        Random random(1);
        for (int game = 0; game < 5000; ++game) {
            history.add({random.between(-2e4, 2e4), random.between(0, 400), random.below(3) / 2.0},
                        random.below(1000) * day);
            const Rating rating = history.at(0);
            QVERIFY(std::isfinite(rating.value) && rating.deviation > 0);
        }
    }

    void aLongHistoryKeepsEvenlySpacedPointsAndItsLast()
    {
        RatingHistory history(Pool(gameCalled("sus"), ""));
        for (int game = 1; game <= 1001; ++game)
            history.add({500, 0, game % 3 / 2.0}, game);
        const auto points = history.points();
        QCOMPARE(points.size(), 63U);
        QCOMPARE(points.front().matches, 16);
        QCOMPARE(points[61].matches, 992);
        QCOMPARE(points.back().time, 1001);
    }

    void eachLadderHasItsOwnRating()
    {
        Statistics statistics;
        const auto win = [&](std::string_view variant, std::string_view level, bool isRated) {
            statistics.add({.gameKey = "go",
                            .variant = variant,
                            .verdict = Verdict::Win,
                            .level = level,
                            .isRated = isRated});
        };
        win("9", "easy", true);
        win("10", "easy+200", true);
        win("9", "easy", false);
        win("9", "engine", true);
        win("19", "easy", true);
        win("", "easy", true);
        const auto ratedIn = [&](std::string_view variant) {
            return statistics.in(Pool(gameCalled("go"), variant)).ratings.matches();
        };
        QCOMPARE((QList{ratedIn("9"), ratedIn("13"), ratedIn("19")}), (QList{2, 0, 1}));
        QCOMPARE(statistics.in(Pool(gameCalled("go"), "9")).byLevel.at("easy").wins, 2);
    }

    void theNearestRungIsTheWeakerOfTwo()
    {
        const Pool pool(gameCalled("sus"), "");
        const auto rungs = pool.rungs();
        const double between = (*rungs[0].rating + *rungs[1].rating) / 2.0;
        QCOMPARE(&pool.rungNearest(-1e9), &rungs.front());
        QCOMPARE(&pool.rungNearest(between), &rungs.front());
        QCOMPARE(&pool.rungNearest(between + 1), &rungs[1]);
        QCOMPARE(&pool.rungNearest(1e9), &rungs.back());
        QCOMPARE(keyOf(RatingHistory(pool).equalRung().grade()), "easy");
    }

    void matchMyLevelGivesAnEvenGameWithinTwenty_data() { addEveryBoardGame(); }
    void matchMyLevelGivesAnEvenGameWithinTwenty()
    {
        QFETCH(const QString, key);
        QFETCH(const QString, variant);
        const Pool pool(gameCalled(key.toStdString()), variant.toStdString());
        const double weakest = pool.rungs().front().rating.value();
        const double strongest = pool.rungs().back().rating.value();
        const int players = repetitions(40, 400);
        Random random(1);
        QStringList scores;
        for (const double share : {0.1, 0.3, 0.5, 0.7, 0.9}) {
            double twentieth = 0;
            double fortieth = 0;
            for (int player = 0; player < players; ++player) {
                RatingHistory history(pool);
                for (int game = 1; game <= 40; ++game) {
                    const double chance =
                        playEqual(history, std::lerp(weakest, strongest, share), random);
                    twentieth += game == 20 ? chance / players : 0;
                    fortieth += game == 40 ? chance / players : 0;
                }
            }
            scores << QString("%1/%2").arg(qRound(100 * twentieth)).arg(qRound(100 * fortieth));
            QVERIFY2(std::abs(twentieth - 0.5) <= 0.1 && std::abs(fortieth - 0.5) <= 0.1,
                     qPrintable(scores.join(' ')));
        }
        qInfo().noquote() << "Percent in games 20/40, from the weakest:" << scores.join(' ');
    }

    void matchMyLevelFollowsAPlayerWhoImproves()
    {
        const Pool pool(gameCalled("four_in_a_row"), "");
        const int players = repetitions(20, 200);
        Random random(1);
        double chance = 0;
        for (int player = 0; player < players; ++player) {
            RatingHistory history(pool);
            for (int game = 0; game < 100; ++game)
                playEqual(history, game < 50 ? 1000 : 1400, random);
            chance += playEqual(history, 1400, random) / players;
        }
        QVERIFY2(std::abs(chance - 0.5) <= 0.1, qPrintable(QString::number(chance)));
    }

    void levelsWithoutALadderAreAsFarApartAsTheirRatings_data()
    {
        QTest::addColumn<QString>("key");
        for (const char *key : {"ping_pong", "subwords", "trivia"})
            QTest::newRow(key) << key;
    }
    void levelsWithoutALadderAreAsFarApartAsTheirRatings()
    {
        QFETCH(const QString, key);
        const GameEntry &game = gameCalled(key.toStdString());
        const int games = repetitions(200, 2000);
        bool isNear = true;
        for (std::size_t step = 1; step < game.opponents.size(); ++step) {
            const Opponent &weaker = game.opponents[step - 1];
            const Opponent &stronger = game.opponents[step];
            double score = 0;
            for (int number = 0; number < games; ++number) {
                const Side side = number % 2 == 0 ? Side::First : Side::Second;
                ComputersMatch match{&game,
                                     std::string(game.defaultVariant()),
                                     {&weaker, &weaker},
                                     static_cast<std::uint64_t>(number)};
                match.players[side] = &stronger;
                const Result result = isTwoSided(game)
                    ? match.play().result
                    : playTrivia(match.players, trivia::Mode::Wheel, match.seed);
                score += (result == Result::Draw ? 0.5 : (result == winFor(side) ? 1 : 0)) / games;
            }
            qInfo() << keyOf(stronger.level).data() << "scores" << score;
            isNear =
                isNear && std::abs(score - expectedScore(*stronger.rating - *weaker.rating)) < 0.05;
        }
        QVERIFY(isNear);
    }

    void computersFinishAnyTwoSidedGame()
    {
        for (const GameEntry &game : catalogue()) {
            if (!isTwoSided(game))
                continue;
            const Pool pool(game, game.defaultVariant());
            const Opponent *player =
                game.isBoardGame() ? &pool.rungs().front() : &pool.rungs().back();
            const ComputersMatch match{
                &game, std::string(game.defaultVariant()), {player, player}, 7};
            const ComputersMatch::Ending ending = match.play();
            QVERIFY2(ending.result != Result::Ongoing, game.key.data());
            QCOMPARE(ending.record.has_value(), game.isBoardGame());
            QCOMPARE(match.play().record, ending.record);
        }
    }
};

QTEST_APPLESS_MAIN(RatingTest)
#include "RatingTest.moc"
