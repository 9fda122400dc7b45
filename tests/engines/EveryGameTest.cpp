// What every board game in the catalogue must do, checked over seeded random games.
#include "core/MovePicker.h"
#include "core/Text.h"
#include "match/Duel.h"
#include "support/TestSupport.h"

#include <QSet>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

constexpr int mostStepsWithRepetition = 50000;

/// All that can be observed of a position.
QString snapshot(const Position &position)
{
    QString seen = text(keyOf(position.turn())) + text(position.lastStep().notation);
    for (const LegalMove &move : position.legalMoves())
        seen += ' ' + text(move.notation);
    for (const CellView &cell : position.view().cells) {
        seen += cell.piece ? cell.piece->symbol : '.';
        for (const bool state : {cell.hidden, cell.vanishing, cell.blocked, cell.lastMove})
            seen += state ? '1' : '0';
    }
    return seen;
}

std::vector<std::string> attemptsAround(Cell cell)
{
    const std::string name = cell.name();
    return {name,        '@' + name,   name + "=1",  name + "=2",
            name + "=Q", name + "-b2", "a1-" + name, std::to_string(cell.column()),
            "",          "z99",        "%1",         "b2 b3",
            name + '=',  "\xFF"};
}

} // namespace

class EveryGameTest : public QObject {
    Q_OBJECT

    static const GameEntry &game()
    {
        QFETCH_GLOBAL(const QString, key);
        return gameCalled(key.toStdString());
    }

    static std::string variantKey()
    {
        QFETCH_GLOBAL(const QString, variant);
        return variant.toStdString();
    }

    /// Its games are long, and its opponents dear.
    static bool isLarge() { return game().findOpponent("master") != nullptr; }

    /// Checks each position of several random games, the last included, until one fails. In a large
    /// game it checks a sample.
    static void forEachPosition(const std::function<void(const Position &, Random &)> &check)
    {
        const auto cells = static_cast<int>(game().start(variantKey()).view().cells.size());
        const int stride = isLarge() ? 1 + cells / 20 : 1;
        for (int seed = 0; seed < (isLarge() ? repetitions(2, 30) : repetitions(12, 300)); ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            Position position = game().start(variantKey());
            for (int steps = 0; !QTest::currentTestFailed(); ++steps) {
                QVERIFY(steps <= game().traits.mostSteps.value_or(mostStepsWithRepetition));
                if (steps % stride == 0 || position.turn() == Turn::None)
                    check(position, random);
                if (position.turn() == Turn::None)
                    break;
                QVERIFY(!position.play(random.among(position.legalMoves()).notation));
            }
        }
    }

    static QString openingOf(const Opponent &opponent, std::uint64_t seed)
    {
        Match match(game(), variantKey(), MatchFormat::Single, seed);
        while (match.steps().size() < 8 && !match.isRoundOver()) {
            SearchContext thinking = match.thinking();
            thinking.haste = 300;
            play(match, opponent.chooseMove(match.position(), thinking));
        }
        return text(joined(match.record().rounds.front(), " "));
    }

private Q_SLOTS:
    void initTestCase_data() { addEveryBoardGame(); }

    void isFullyDescribed()
    {
        QVERIFY(!game().name.isEmpty() && !game().summary.isEmpty()
                && !game().boardLabel.isEmpty());
        QVERIFY(!game().rules.empty() && !game().opponents.empty());
        QVERIFY(game().sides.first.key != game().sides.second.key);
        for (const Opponent &opponent : game().opponents)
            QVERIFY(!opponent.description.isEmpty());
        QVERIFY(std::ranges::any_of(game().showcaseView().cells,
                                    [](const CellView &cell) { return cell.piece.has_value(); }));
    }

    void endsWithAReason()
    {
        forEachPosition([](const Position &position, Random &) {
            const Outcome outcome = position.outcome();
            const bool isOver = outcome.result != Result::Ongoing;
            QCOMPARE(position.turn() == Turn::None, isOver);
            QCOMPARE(position.legalMoves().empty(), isOver);
            QCOMPARE(!outcome.reason.isEmpty(), isOver);
            if (!isLarge() || !outcome.decidingCells.empty())
                QCOMPARE(!outcome.decidingCells.empty(), winnerOf(outcome.result).has_value());
        });
    }

    void keepsToItsTraits()
    {
        bool sawChance = false;
        forEachPosition([&](const Position &position, Random &) {
            sawChance = sawChance || position.turn() == Turn::Chance;
            QCOMPARE(position.outcome().points.has_value(), game().traits.countsPoints);
            QCOMPARE(position.view().hidesPieces(),
                     game().traits.hidesPieces && position.turn() != Turn::None);
        });
        QCOMPARE(sawChance, game().traits.hasChance);
    }

    void hiddenCellsAllLookAlike()
    {
        forEachPosition([](const Position &position, Random &) {
            BoardView view = position.view();
            view.hideFleetingPieces();
            for (const CellView &cell : view.cells) {
                QCOMPARE(cell.hidden, view.hidesPieces());
                QVERIFY(!cell.hidden || !(cell.piece || cell.lastMove || cell.cameFrom));
            }
        });
    }

    void notationRoundTrips()
    {
        forEachPosition([](const Position &position, Random &random) {
            const std::vector<LegalMove> moves = position.legalMoves();
            QSet<QString> distinct;
            for (const LegalMove &move : moves)
                distinct << text(move.notation).toLower();
            QCOMPARE(distinct.size(), std::ssize(moves));
            if (moves.empty())
                return;

            const QString before = snapshot(position);
            const QString notation = text(random.among(moves).notation);
            for (const QString &typed :
                 {notation.toLower(), QString(" \t" + notation.toUpper() + " \r")}) {
                Position copy = position;
                QCOMPARE(reasonOf(copy.play(typed.toStdString())), QString());
                QCOMPARE(text(copy.lastStep().notation), notation);
            }
            QCOMPARE(snapshot(position), before);
        });
    }

    void illegalMovesAreRefusedAndChangeNothing()
    {
        forEachPosition([](Position position, Random &random) {
            const QString before = snapshot(position);
            const std::vector<LegalMove> moves = position.legalMoves();
            for (const std::string &attempt :
                 attemptsAround({random.below(10), random.below(10)})) {
                // A game with start positions has other ways to write a legal move, such as SAN.
                Position tried = position;
                const bool isSynonym = !position.fen().empty() && !tried.play(attempt);
                if (std::ranges::count(moves, isSynonym ? tried.lastStep().notation : attempt,
                                       &LegalMove::notation)
                    == 0)
                    QVERIFY2(!reasonOf(position.play(attempt)).isEmpty(), attempt.c_str());
            }
            QCOMPARE(snapshot(position), before);
        });
    }

    void anyMoveCanBeEnteredByPicks()
    {
        forEachPosition([](const Position &position, Random &random) {
            if (!moverOf(position.turn()))
                return;
            const LegalMove move = random.among(position.legalMoves());
            MovePicker picker(position);
            const bool hasTray = !position.view().tray.empty();
            if (move.picks.token && hasTray)
                QVERIFY(!picker.pickToken(*move.picks.token));
            MovePicker::Answer answer;
            for (const Cell cell : move.picks.cells) {
                QVERIFY(std::holds_alternative<MovePicker::Unfinished>(answer));
                QCOMPARE(std::ranges::count(picker.nextCells(), cell), 1);
                answer = picker.pickCell(cell);
            }
            if (move.picks.cells.empty() || (move.picks.token && !hasTray)) {
                const auto buttons = move.picks.cells.empty() ? picker.actions() : picker.choices();
                QCOMPARE(std::ranges::count(buttons, move.notation, &LegalMove::notation), 1);
                QVERIFY(!position.wordsFor(move.notation).label.isEmpty());
                return;
            }
            QVERIFY(std::holds_alternative<LegalMove>(answer));
            QCOMPARE(text(std::get<LegalMove>(answer).notation), text(move.notation));
        });
    }

    // playOut() throws on an illegal move.
    void opponentsPlayLegallyAndOneSeedGivesOneGame()
    {
        for (const Opponent &opponent : game().opponents) {
            if (isLarge()) {
                QCOMPARE(openingOf(opponent, 1), openingOf(opponent, 1));
                QVERIFY(openingOf(opponent, 2) != openingOf(opponent, 3));
            }
            if (opponent.level == Level::Hard || isLarge())
                continue;
            QSet<QString> games;
            for (int seed = 0; seed < repetitions(6, 100); ++seed) {
                PerSide<MoveChooser> players{randomMove, randomMove};
                players[seed % 2 == 0 ? Side::First : Side::Second] = opponent.chooseMove;
                Match match(game(), variantKey(), MatchFormat::Single,
                            static_cast<std::uint64_t>(seed));
                Match again = match;
                playOut(match, players);
                playOut(again, players);
                QVERIFY(match.record() == again.record());
                games << text(joined(match.record().rounds.front(), " "));
            }
            QVERIFY(games.size() > 2);
        }
    }

    void hasEveryLevel()
    {
        for (const char *level : {"easy", "medium", "hard"})
            QVERIFY2(game().findOpponent(level) != nullptr, level);
        QVERIFY(game().adviser());
    }

    // Hard takes over a random game near its end, where it needs little time.
    void hardIsRepeatableAndKeepsItsWord()
    {
        if (isLarge()) {
            const Position start = game().start(variantKey());
            const SearchContext hurried{.random = Random(1), .haste = 10};
            const Advice advice = game().adviser()(start, hurried);
            QCOMPARE(game().adviser()(start, hurried).move, advice.move);
            QVERIFY(!advice.forecast && advice.chances > 20 && advice.chances < 80);
            return;
        }
        for (int seed = 0; seed < repetitions(2, 20); ++seed) {
            Match match(game(), variantKey(), MatchFormat::Single,
                        static_cast<std::uint64_t>(seed));
            playOut(match, {randomMove, randomMove});
            MatchRecord record = match.record();
            record.rounds.front().resize(std::max<std::size_t>(match.steps().size(), 6) - 6);
            match = std::get<Match>(Match::fromRecord(record));

            std::optional<Result> promised;
            while (!match.isRoundOver()) {
                const Advice advice = game().adviser()(match.position(), match.thinking());
                if (!promised) {
                    QCOMPARE(
                        game().findOpponent("hard")->chooseMove(match.position(), match.thinking()),
                        advice.move);
                    promised =
                        advice.forecast ? std::optional(advice.forecast->result) : std::nullopt;
                }
                QCOMPARE(reasonOf(match.play(advice.move)), QString());
            }
            QCOMPARE(promised, match.result());
        }
    }

    void undoAndRedoRetraceEveryStep()
    {
        Match match(game(), variantKey(), MatchFormat::Single, 3);
        QStringList seen{snapshot(match.position())};
        for (int turn = 0; turn < 4 && !match.isRoundOver(); ++turn) {
            QVERIFY(!match.play(randomMove(match.position(), match.thinking())));
            seen << snapshot(match.position());
        }
        const MatchRecord record = match.record();
        qsizetype place = seen.size() - 1;
        while (match.undo())
            QCOMPARE(snapshot(match.position()), seen.value(--place));
        QCOMPARE(place, 0);
        while (match.redo())
            QCOMPARE(snapshot(match.position()), seen.value(++place));
        QVERIFY(match.record() == record);
    }

    void aStoppedOpponentStillGivesALegalMove()
    {
        std::stop_source stop; // NOLINT(misc-const-correctness): only libstdc++ stops a const one.
        stop.request_stop();
        for (const Opponent &opponent : game().opponents) {
            Match match(game(), variantKey(), MatchFormat::Single, 1);
            while (!match.isRoundOver() && (!isLarge() || match.steps().size() < 20)) {
                const std::string move =
                    opponent.chooseMove(match.position(), match.thinking(stop.get_token()));
                QCOMPARE(reasonOf(match.play(move)), QString());
            }
        }
    }

    void itsRecordReplays()
    {
        Match match(game(), variantKey(), MatchFormat::Single, 7);
        playOut(match, {randomMove, randomMove});
        const auto replayed = Match::fromRecord(match.record());
        QVERIFY(std::holds_alternative<Match>(replayed));
        QVERIFY(std::get<Match>(replayed).record() == match.record());
        QCOMPARE(snapshot(std::get<Match>(replayed).position()), snapshot(match.position()));
    }
};

QTEST_APPLESS_MAIN(EveryGameTest)
#include "EveryGameTest.moc"
