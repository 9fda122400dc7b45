// A window plays through a server, which may run on another platform: GAMEVERSE_SERVER has its
// address.
#include "games/trivia/Computer.h"
#include "support/PlayerWindow.h"
#include "support/TestSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

class CrossPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // Its obstacles are drawn by the referee.
    void aMatchIsPlayedToItsEndAndRecorded()
    {
        std::optional<ServerProcess> own;
        QString address = qEnvironmentVariable("GAMEVERSE_SERVER");
        if (address.isEmpty())
            address = "127.0.0.1:" + QString::number(own.emplace().port());
        RawClient rival(address.section(':', 1).toUShort());
        const ScratchFile file;
        PlayerWindow window(file.path(), "Bo");
        window.follow(address + ' ' + rival.create("obstacle_tic_tac_toe"));
        window.await("NetworkMatch");

        const Match &match = window.match().match();
        Random random(1);
        while (!match.isRoundOver()) {
            const QString move = text(random.among(match.position().legalMoves()).notation);
            const std::size_t before = match.steps().size();
            if (match.position().turn() == Turn::First)
                rival.send("move", {{"move", move}});
            else
                window.move(move);
            waitUntil("the move", [&] { return match.steps().size() > before; });
        }
        QCOMPARE(rival.nextWith("state", "finished")["result"], text(keyOf(match.result())));
        QVERIFY(window.history().value(0).endsWith(
            "|played_out|Ada|" + text(joined(match.record().rounds.back(), " "))));
    }

    // Saved games are replayed from their seeds, so these must be the same everywhere.
    void aSeedGivesTheSameGameOnEveryPlatform()
    {
        Match obstacles(gameCalled("obstacle_tic_tac_toe"), "", MatchFormat::Single, 7);
        play(obstacles, "a1 f6");
        QCOMPARE(text(joined(obstacles.record().rounds.back(), " ")), "a1 f6 @a3 @b2");

        const auto words = subwords::SubwordsMatch::seeded({}, 7);
        QCOMPARE(text(words.round().root + ' '
                      + joined(subwords::computersWords(words, Level::Easy, 7), " ")),
                 "optimise top tome mist");

        trivia::TriviaMatch match(trivia::Mode::Wheel, 2, 7);
        for (int turn = 0; turn < 3; ++turn) {
            trivia::goToQuestion(match, Level::Hard);
            match.answer(false);
        }
        QCOMPARE(text(joined(match.steps(), " ")), "r1 s1 - r4 s4 - r1 s2 -");
    }
};

QTEST_MAIN(CrossPlayTest)
#include "CrossPlayTest.moc"
