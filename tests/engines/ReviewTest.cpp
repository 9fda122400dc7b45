// What a review says of each move, and writes into a game's file.
#include "study/Review.h"
#include "core/Text.h"
#include "engines/GameFileSupport.h"
#include "formats/ReviewNotes.h"
#include "support/TestSupport.h"

#include <QTest>

#include <map>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

using Assessments = std::map<std::size_t, MoveAssessment>;

Match matchOf(std::string_view key, std::string_view moves,
              MatchFormat format = MatchFormat::Single)
{
    const GameEntry &game = gameCalled(key);
    Match match(game, game.defaultVariant(), format, 1);
    play(match, moves);
    return match;
}

Match matchIn(const std::string &file)
{
    return std::get<Match>(Match::fromRecord(gameIn(file).record));
}

Assessments assessmentsOf(const Match &match, const std::stop_token &stop = {})
{
    const std::vector<Frame> frames = framesOf(match);
    Assessments found;
    review(match.game(), match.record(), frames, stop,
           [&](std::size_t frame, const MoveEvidence &evidence) {
               found[frame] = assess(match.game(), frames[frame - 1].position,
                                     frames[frame].steps.front().notation, evidence);
           });
    return found;
}

QStringList verdictsOf(const Match &match, const std::stop_token &stop = {})
{
    QStringList verdicts;
    for (const auto &[frame, found] : assessmentsOf(match, stop)) {
        std::vector<Message> words{found.summary};
        words.insert(words.end(), found.losses.begin(), found.losses.end());
        words.push_back(found.advice);
        verdicts << english(words).trimmed();
    }
    return verdicts;
}

QList<int> numbersOf(const Match &match)
{
    QList<int> numbers;
    for (const Frame &frame : framesOf(match)) {
        if (!frame.steps.empty())
            numbers << frame.number;
    }
    return numbers;
}

std::string reviewed(const std::string &file)
{
    FiledGame game = gameIn(file);
    const std::vector<GameTree::Id> nodes = game.tree.lineThrough(GameTree::root);
    for (const auto &[frame, found] : assessmentsOf(matchIn(file))) {
        addVerdict(game, nodes.at(frame), found, "Reviewed.");
        addBetterLine(game.tree, nodes.at(frame), found);
    }
    return written(game);
}

/// Either side can take the other's five stones, and White plays in a corner.
constexpr auto missedCapture = "(;SZ[7]KM[0.5]AB[ad][bd][cd][dd][ed][ab][bb][cb][db][eb][fb][gb]"
                               "AW[ac][bc][cc][dc][ec][ae][be][ce][de][ee][fe][ge];W[ag])";

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void movesAreNumberedAsTheirPlayersWriteThem()
    {
        QCOMPARE(numbersOf(matchOf("chess", "e4 e5 Qh5")), (QList{1, 1, 2}));
        QCOMPARE(numbersOf(matchIn("[FEN \"7k/8/8/8/8/8/8/KQ6 b - - 0 31\"] Kg7 Qb6 Kf7 *")),
                 (QList{31, 32, 32}));
        QCOMPARE(numbersOf(matchIn("1. 11-15 22-18 2. 15x22 *")), (QList{1, 1, 2}));
        QCOMPARE(numbersOf(matchIn("(;SZ[9];B[cc];W[gg];B[cg])")), (QList{1, 2, 3}));

        Match series = matchOf("classic_tic_tac_toe", "a1 b1 a2 b2 a3", MatchFormat::BestOf3);
        series.startNextRound();
        play(series, "a1");
        QCOMPARE(numbersOf(series), (QList{1, 2, 3, 4, 5, 1}));
    }

    void aBlunderHasItsCostItsAnswerAndABetterLine()
    {
        const QStringList verdicts = verdictsOf(matchOf("chess", "e4 e5 Nf3 Qh4 Nxh4"));
        QVERIFY(verdicts[2] == "Best" || verdicts[2] == "Good");
        QVERIFY2(verdicts[3].contains(QRegularExpression(
                     R"(^Blunder It costs about ([6-9]\.\d|1\d) pawns\. The answer is Nxh4\. )"
                     R"(Better is \w+, and then (\S+, ){3}\S+\.$)")),
                 qPrintable(verdicts[3]));
        QCOMPARE(verdicts[4], "Best");
    }

    void piecesGivenAwayInALostGameAreStillMistakes()
    {
        // White has no queen, and then leaves a knight and a rook to be taken.
        const Assessments found = assessmentsOf(
            matchIn("[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1\"] "
                    "1. Nf3 d6 2. Ne5 dxe5 3. h4 e6 4. Rh3 Nf6 5. Rd3 Bd6 6. Rd4 exd4 *"));
        QVERIFY(!found.at(1).isMistake());
        QVERIFY(found.at(3).isMistake());
        QVERIFY(found.at(11).isMistake());
    }

    void matesAreNamed()
    {
        const QStringList verdicts = verdictsOf(matchOf("chess", "f3 e5 g4 a6"));
        QVERIFY2(
            verdicts[2].startsWith("Blunder The other side now wins in 1. The answer is Qh4#."),
            qPrintable(verdicts[2]));
        QVERIFY2(verdicts[3].startsWith("Blunder It misses a win in 1.")
                     && verdicts[3].endsWith("Better is Qh4#."),
                 qPrintable(verdicts[3]));
        const Assessments stalemate =
            assessmentsOf(matchIn("[FEN \"7k/8/6K1/8/8/8/8/5Q2 w - - 0 1\"] Qf7 *"));
        QCOMPARE(stalemate.at(1).grade, MoveGrade::Blunder);
        QCOMPARE(stalemate.at(1).better, std::vector<std::string>{"f1f8"});
    }

    void draughtsAndGoAreWeighedInTheirOwnUnits()
    {
        const QString draughts =
            verdictsOf(matchIn("[FEN \"B:W22,23,24,27,28,31,32:B1,2,3,4,6,7,14\"] 14-17 *")).last();
        QVERIFY2(draughts.contains(" men."), qPrintable(draughts));
        const QString go = verdictsOf(matchIn(missedCapture)).last();
        QVERIFY2(go.startsWith("Blunder") && go.contains(" points."), qPrintable(go));
    }

    void noKoIsRetakenAsTheBestMove()
    {
        const Assessments found = assessmentsOf(
            matchIn("(;SZ[5]AB[ca][bb][cc][db]AW[da][eb][dc]PL[W];W[cb];B[db];W[cb];B[db])"));
        for (std::size_t retake = 2; retake <= 4; ++retake)
            QVERIFY(found.at(retake).grade != MoveGrade::Best);
    }

    void aReviewIsTheSameEachTime()
    {
        const Match match = matchOf("chess", "a4 h5 Ra3 Rh6 Rg3 Rb6");
        QCOMPARE(verdictsOf(match), verdictsOf(match));
    }

    void evidenceThatDoesNotFitTheGameJudgesNothing()
    {
        const MoveAssessment found =
            assess(gameCalled("chess"), positionAfter("chess", ""), "e2e4",
                   {{.line = {"e7e5"}, .chances = 100}, {.line = {"zz"}, .chances = 0}});
        QCOMPARE(found.grade, MoveGrade::Unknown);
        QVERIFY(found.better.empty());
    }

    void aFileGetsSignsCommentsAndVariationsOnce()
    {
        const std::string pgn = reviewed("1. f3 e5 2. g4 {Mine.} a6! *");
        QVERIFY2(text(pgn).simplified().contains("2. g4 $4 {Mine. Reviewed.} (2. ")
                     && text(pgn).simplified().contains("a6 $1 {Reviewed.} (2... Qh4#)"),
                 pgn.c_str());
        QCOMPARE(reviewed(pgn), pgn);

        const std::string sgf = reviewed(missedCapture);
        QVERIFY2(text(sgf).contains("BM[2]") && text(sgf).count("(;W[") == 2, sgf.c_str());
        QCOMPARE(reviewed(sgf), sgf);
    }

    void aReviewFindsEachTurningPoint()
    {
        const QStringList assessments =
            verdictsOf(matchOf("classic_tic_tac_toe", "a1 b1 a2 a3 c1 c3 b3 b2 c2"));
        QCOMPARE(assessments.size(), 9);
        QCOMPARE(assessments.first(4),
                 (QStringList{"Keeps the draw", "Throws away the draw Playing b2 keeps the draw.",
                              "Keeps the win", "Already lost"}));
        QCOMPARE(assessments[4], "Throws away the win Playing b2 wins in 2.");
    }

    void aReviewRunsAcrossRoundsAndToAnUnfinishedEnd()
    {
        Match match = matchOf("classic_tic_tac_toe", "a1 b1 a2 b2 a3", MatchFormat::BestOf3);
        match.startNextRound();
        play(match, "a1 c3");
        const QStringList assessments = verdictsOf(match);
        QCOMPARE(assessments.mid(4),
                 (QStringList{"Keeps the win", "Keeps the draw",
                              "Throws away the draw Playing b2 keeps the draw."}));
    }

    // O passes up a win at once, and wins later only because no obstacle gets in the way.
    void aReviewGivesLuckNoCredit()
    {
        MatchRecord record = matchOf("obstacle_tic_tac_toe", "").record();
        record.rounds = {
            splitIntoWords("a6 b1 @a3 @b3 c6 c1 @c3 @d3 e6 d1 @e3 @f3 a5 f5 @b4 @c4 c5 e1")};
        const QStringList assessments = verdictsOf(std::get<Match>(Match::fromRecord(record)));
        QVERIFY2(assessments.value(7).startsWith("Not known Playing"),
                 qPrintable(assessments.join('|')));
    }

    void aReviewAdmitsWhatItCannotKnow()
    {
        QVERIFY(verdictsOf(matchOf("diamond", "a4"))
                    .value(0)
                    .startsWith("Not known The computer's guess is"));
    }

    void aStoppedReviewSaysNothing()
    {
        std::stop_source stop; // NOLINT(misc-const-correctness): only libstdc++ stops a const one.
        stop.request_stop();
        QCOMPARE(verdictsOf(matchOf("sus", "a1 b2"), stop.get_token()), QStringList());
    }
};

QTEST_APPLESS_MAIN(ReviewTest)
#include "ReviewTest.moc"
