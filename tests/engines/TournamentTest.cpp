// Pairings and standings, for every size and format, with seeded results.
#include "support/TestSupport.h"
#include "tournament/Knockout.h"
#include "tournament/Matching.h"
#include "tournament/Standings.h"
#include "tournament/Swiss.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;
using enum TournamentFormat;

namespace {

using Judge = std::function<Result(const Pairing &)>;

Result topSeedWins(const Pairing &game)
{
    return game.first < game.second ? Result::FirstWins : Result::SecondWins;
}

Tournament playedOut(const TournamentTerms &terms, const Judge &judge)
{
    Tournament tournament(terms);
    while (!tournament.isOver()) {
        const int number = tournament.pending().back();
        tournament.record(number, judge(tournament.pairing(number)));
    }
    return tournament;
}

Result byLot(Random &random)
{
    return random.among(std::array{Result::FirstWins, Result::SecondWins, Result::Draw});
}

/// F and S for each side played, and B for a bye.
QString sidesOf(const Tournament &tournament, int entrant)
{
    QString sides;
    for (const Pairing &game : tournament.pairings()) {
        if (game.has(entrant))
            sides += game.isBye() ? 'B' : (game.first == entrant ? 'F' : 'S');
    }
    return sides;
}

bool repeatsAPairing(const Tournament &tournament)
{
    std::set<std::pair<int, int>> met;
    return !std::ranges::all_of(tournament.pairings(), [&](const Pairing &game) {
        const int second = game.second.value_or(-1);
        return met.insert(std::minmax(game.first, second)).second;
    });
}

bool seatsAnyoneTwiceInARound(const Tournament &tournament)
{
    std::map<std::pair<int, int>, int> boards;
    const auto seat = [&](const Pairing &game, int entrant) {
        return boards.try_emplace({game.round, entrant}, game.board).first->second == game.board;
    };
    return !std::ranges::all_of(tournament.pairings(), [&](const Pairing &game) {
        return seat(game, game.first) && (game.isBye() || seat(game, *game.second));
    });
}

QString tableOf(const Tournament &tournament)
{
    QStringList lines;
    for (const Standing &standing : standingsOf(tournament)) {
        QString line =
            QString("%1. #%2 %3").arg(standing.place).arg(standing.entrant).arg(standing.points);
        for (const double value : standing.tieBreaks)
            line += QString(" %1").arg(value);
        lines << line;
    }
    return lines.join(" | ");
}

void forEachSize(const std::function<void(int size, Random &)> &check)
{
    Random random(1);
    for (int size = TournamentTerms::fewestEntrants; size <= TournamentTerms::mostEntrants;
         ++size) {
        for (int run = 0; run < repetitions(6, 100) && !QTest::currentTestFailed(); ++run)
            check(size, random);
    }
}

} // namespace

class TournamentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoWhoWithdrawTogetherGetNoPointFromEachOther()
    {
        for (const TournamentFormat format : {RoundRobin, Swiss}) {
            Tournament tournament(TournamentTerms::of(format, 6));
            const Pairing game = tournament.pairing(0);
            QVERIFY(tournament.withdrawTogether({game.first, *game.second}));
            while (!tournament.isOver())
                tournament.record(tournament.pending().front(), Result::Draw);
            for (const Standing &standing : standingsOf(tournament))
                QCOMPARE(standing.points == 0, game.has(standing.entrant));
        }
    }

    void itEndsWhoeverWithdrawsTogether()
    {
        Random random(5);
        for (int run = 0; run < 300; ++run) {
            Tournament tournament(
                TournamentTerms::of(random.among(tournamentFormats), 3 + random.below(14)));
            for (int turn = 0; !tournament.isOver(); ++turn) {
                QVERIFY(turn < 200);
                std::set<int> absent;
                for (const int number : tournament.pending()) {
                    for (const Side side : bothSides) {
                        if (random.chanceInHundred(run % 100))
                            absent.insert(tournament.pairing(number).at(side));
                    }
                }
                QVERIFY(absent.empty()
                            ? tournament.record(tournament.pending().front(), byLot(random))
                            : tournament.withdrawTogether(absent));
            }
            QCOMPARE(standingsOf(tournament).front().place, 1);
        }
    }

    void inARoundRobinAllMeetOnceOnEvenSides()
    {
        for (int size = 3; size <= 32; ++size) {
            const Tournament done = playedOut(TournamentTerms::of(RoundRobin, size), topSeedWins);
            QVERIFY(!repeatsAPairing(done) && !seatsAnyoneTwiceInARound(done));
            const std::vector<Standing> standings = standingsOf(done);
            for (const Standing &standing : standings) {
                QString sides = sidesOf(done, standing.entrant);
                QCOMPARE(sides.count('B'), size % 2);
                QCOMPARE(sides.remove('B').size(), size - 1);
                QCOMPARE(std::abs(sides.count('F') - sides.count('S')), 1 - size % 2);
                QVERIFY2(!sides.contains("FFF") && !sides.contains("SSS"), qPrintable(sides));
                QCOMPARE(standing.place, standing.entrant + 1);
                QCOMPARE(standing.points, size - standing.place);
            }
        }
    }

    void aKnockoutKeepsTheTopSeedsApartAndGivesThemTheByes()
    {
        for (int size = 3; size <= 32; ++size) {
            const Tournament done = playedOut(TournamentTerms::of(Knockout, size), topSeedWins);
            QCOMPARE(std::ranges::count_if(done.pairings(), &Pairing::wasPlayed), size - 1);
            const auto lines = static_cast<int>(std::bit_ceil(static_cast<unsigned>(size)));
            for (const Standing &standing : standingsOf(done)) {
                const auto seed = static_cast<unsigned>(standing.entrant);
                QCOMPARE(standing.place, static_cast<int>(std::bit_floor(seed)) + 1);
                QCOMPARE(sidesOf(done, standing.entrant).count('B'),
                         standing.entrant < lines - size ? 1 : 0);
            }
        }
    }

    void aDrawnTieIsReplayedAndThenGoesToTheHigherSeed()
    {
        forEachSize([](int size, Random &random) {
            const Tournament done = playedOut(TournamentTerms::of(Knockout, size),
                                              [&](const Pairing &) { return byLot(random); });
            QVERIFY(!seatsAnyoneTwiceInARound(done));
            QCOMPARE(std::ranges::count(standingsOf(done), 1, &Standing::place), 1);
            std::map<std::pair<int, int>, Pairings> ties;
            for (const Pairing &game : done.pairings())
                ties[{game.round, game.board}].push_back(game);
            for (const auto &[place, tie] : ties) {
                QCOMPARE(tie.size(), tie.front().result == Result::Draw ? 2U : 1U);
                if (tie.size() == 2)
                    QCOMPARE(tie.back().second, tie.front().first);
                if (tie.back().result == Result::Draw)
                    QCOMPARE(knockout::winnerOf(done.pairings(), place.first, place.second),
                             std::min(tie.back().first, *tie.back().second));
            }
        });
    }

    void aSwissRepeatsNoPairingAndBalancesSidesAndByes()
    {
        forEachSize([](int size, Random &random) {
            const TournamentTerms terms = TournamentTerms::of(Swiss, size, 1 + random.below(12));
            const Tournament done =
                playedOut(terms, [&](const Pairing &) { return byLot(random); });
            QVERIFY(!repeatsAPairing(done) && !seatsAnyoneTwiceInARound(done));
            for (int entrant = 0; entrant < size; ++entrant) {
                QString sides = sidesOf(done, entrant);
                QCOMPARE(sides.size(), terms.rounds);
                sides.remove('B');
                QVERIFY2(std::abs(sides.count('F') - sides.count('S')) <= 2
                             && !sides.contains("FFF") && !sides.contains("SSS"),
                         qPrintable(QString("%1 of %2").arg(sides).arg(size)));
            }
        });
    }

    void aSwissPairsLikeScoresAndGivesTheByeToTheLast()
    {
        for (const int size : {4, 8, 16, 32}) {
            const Tournament done = playedOut(TournamentTerms::of(Swiss, size), topSeedWins);
            QCOMPARE(done.pairing(0).second, size / 2);
            const std::vector<Standing> standings = standingsOf(done);
            QCOMPARE(standings[0].points, done.terms().rounds);
            QCOMPARE(standings[1].points, done.terms().rounds - 1);
        }
        QCOMPARE(Tournament(TournamentTerms::of(Swiss, 7)).pairings().back(),
                 Pairing::bye(0, 3, 6));
    }

    void withWithdrawalsEveryFormatEndsAndCanBeRestoredAtEachStep()
    {
        forEachSize([](int size, Random &random) {
            const TournamentTerms terms =
                TournamentTerms::of(random.among(tournamentFormats), size, random.below(9));
            Tournament tournament(terms);
            std::set<int> gone;
            while (!tournament.isOver()) {
                const int number = random.among(tournament.pending());
                const Pairing game = tournament.pairing(number);
                QVERIFY(tournament.isIn(game.first) && tournament.isIn(game.second.value()));
                if (random.chanceInHundred(10)) {
                    QVERIFY(tournament.withdraw(game.first) && !tournament.withdraw(game.first));
                    gone.insert(game.first);
                    QCOMPARE(tournament.pairing(number).result, Result::SecondWins);
                } else {
                    QVERIFY(tournament.record(number, byLot(random)));
                }
                QVERIFY(!tournament.record(number, Result::Draw));
                QCOMPARE(Tournament::restore(terms, tournament.pairings(), gone), tournament);
            }
            QVERIFY(terms.format == Knockout || !repeatsAPairing(tournament));
            QCOMPARE(std::ssize(standingsOf(tournament)), size);
        });
    }

    void aDamagedOneIsNotRestored()
    {
        const TournamentTerms terms = TournamentTerms::of(Swiss, 4);
        const Pairings sound = Tournament(terms).pairings();
        QVERIFY(Tournament::restore(terms, sound, {}));
        QVERIFY(!Tournament::restore(terms, {}, {}));
        QVERIFY(!Tournament::restore({Swiss, 4, 3}, sound, {}));
        QVERIFY(!Tournament::restore({Swiss, 2, 1}, sound, {}));
        for (const Pairing &wrong : Pairings{{0, 1, 1, 4}, {0, 1, 1, 1}, {2, 0, 1, 3}, {0, 1, 1}})
            QVERIFY(!Tournament::restore(terms, {sound[0], wrong}, {}));
    }

    void tieBreaksAreTheStandardOnes()
    {
        // 1 beats 0, who beats 2 and 3. 1 draws with 2 and 3, and 2 beats 3.
        const Tournament robin =
            playedOut(TournamentTerms::of(RoundRobin, 4), [](const Pairing &game) {
                if (!game.has(1))
                    return topSeedWins(game);
                return game.has(0) ? winFor(game.sideOf(1)) : Result::Draw;
            });
        QCOMPARE(tableOf(robin),
                 "1. #1 2 1 3 1 | 2. #0 2 0 2 2 | 3. #2 1.5 0 1.5 1 | 4. #3 0.5 0 1 0");
        // 0 beats 1 and then 2. 2 has the first bye, and 1 the second.
        QCOMPARE(tableOf(playedOut(TournamentTerms::of(Swiss, 3), topSeedWins)),
                 "1. #0 2 2 2 2 | 2. #1 1 3 1 0 | 2. #2 1 3 1 0");
    }

    void pairingOffAgreesWithTryingEveryWay()
    {
        Random random(1);
        int possible = 0;
        for (int run = 0; run < 300; ++run) {
            const auto mayMeet = [graph = Random(random.next())](int one, int other) {
                return graph.branch((std::uint64_t{1} << one) + (std::uint64_t{1} << other))
                    .chanceInHundred(35);
            };
            const std::function<bool(std::vector<int>)> byTrying = [&](std::vector<int> players) {
                if (players.empty())
                    return true;
                const int last = players.back();
                players.pop_back();
                return std::ranges::any_of(players, [&](int partner) {
                    std::vector<int> others = players;
                    std::erase(others, partner);
                    return mayMeet(last, partner) && byTrying(others);
                });
            };
            const std::vector players{0, 1, 2, 3, 4, 5, 6, 7};
            QCOMPARE(canPairOff(players, mayMeet), byTrying(players));
            possible += byTrying(players) ? 1 : 0;
        }
        QVERIFY(possible > 50 && possible < 250);
    }
};

QTEST_APPLESS_MAIN(TournamentTest)
#include "TournamentTest.moc"
