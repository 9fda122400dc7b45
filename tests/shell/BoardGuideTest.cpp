// Where jumps lead and what questions answer, on every kind of board and in each language.
#include "core/Random.h"
#include "shell/board/TypedWords.h"
#include "support/AppSupport.h"
#include "support/TestSupport.h"

#include <QSignalSpy>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

/// Those of the words that are legal moves at some point in a short random game.
QStringList movesAmong(const QStringList &words, Position position)
{
    QStringList legal;
    Random random(1);
    for (int step = 0; step < 12 && position.turn() != Turn::None; ++step) {
        for (const QString &word : words) {
            if (!Position(position).play(word.toStdString()))
                legal << word;
        }
        const std::vector<LegalMove> moves = position.legalMoves();
        position = after(position, moves[random.next() % moves.size()].notation);
    }
    return legal;
}

} // namespace

class BoardGuideTest : public QObject {
    Q_OBJECT

    BoardSession &match() { return *m_app->match(); }
    BoardInput &input() { return *match().input(); }
    BoardReader &reader() { return *match().reader(); }
    BoardJumps &jumps() { return *match().guide()->jumps(); }
    Readout &readout() { return *match().guide()->readout(); }

    void begin(std::string_view key, const QString &moves = {}, const std::string &start = {},
               Help help = {})
    {
        const GameEntry &game = gameCalled(key);
        m_app->launch({.game = &game,
                       .variant = std::string(game.defaultVariant()),
                       .seats = {{"Ada"}, {"Bo"}},
                       .options = game.optionsForPeople,
                       .startPosition = start},
                      help);
        if (!moves.isEmpty())
            m_app->play(moves);
    }

    QString cursor()
    {
        return text(
            input().view().find({input().cursorColumn(), input().cursorRow()})->name.text());
    }

    /// The cell that the cursor is on after each of the words.
    QString cellsAfter(const QString &words)
    {
        QStringList cells;
        for (const QString &word : words.split(' ')) {
            m_now += 3s;
            for (const QChar key : word)
                jumps().type(key);
            cells << cursor();
        }
        return cells.join(' ');
    }

    /// A long answer's lines have bars between them.
    QString answer(void (BoardReader::*ask)(), const QString &place = {})
    {
        if (!place.isEmpty())
            jumps().toPlace(place);
        readout().close();
        (reader().*ask)();
        return readout().isOpen() ? readout().lines().join('|') : m_spoken.last();
    }

    std::unique_ptr<RunningApp> m_app;
    QStringList m_spoken;
    Clock::Time m_now{};

private Q_SLOTS:
    void init()
    {
        m_app = std::make_unique<RunningApp>(DataPlace::inMemory);
        m_app->clock().driveSteady([this] { return m_now; });
        connect(m_app->voice(), &VoiceModel::announced, this,
                [this](const QString &said) { m_spoken << said; });
    }
    void cleanup() { m_app.reset(); }

    void aNameMovesTheCursorOnceAndSaysNothingItself()
    {
        begin("chess");
        const QSignalSpy moved(&input(), &BoardInput::cursorChanged);
        m_spoken.clear();
        QCOMPARE(cellsAfter("g7"), "g7");
        QCOMPARE(moved.size(), 1);
        QCOMPARE(m_spoken, QStringList());
        QCOMPARE(cellsAfter("g7"), "g7");
        QCOMPARE(m_spoken, QStringList{"g7, black pawn"});
    }

    void aNameOutlastsTheOtherSidesMoveButNotAnArrow()
    {
        begin("chess");
        jumps().type("h");
        m_app->play("e4");
        QCOMPARE(cellsAfter("2"), "h2");
        jumps().type("a");
        input().moveCursor(-1, 0);
        QCOMPARE(cellsAfter("5"), "g5");
    }

    void aPlaceThatIsNotThereIsNamed()
    {
        const auto refusalOf = [this](const char *game, const QString &keys) {
            begin(game);
            cellsAfter(keys);
            return m_spoken.last();
        };
        QCOMPARE(refusalOf("go", "i"), "This board has no column i.");
        QCOMPARE(refusalOf("go", "i3"), "This board has no cell i3.");
        QCOMPARE(cursor(), "e5");
        QCOMPARE(refusalOf("chess", "e9"), "This board has no cell e9.");
        QCOMPARE(refusalOf("chess", "0"), "This board has no row 0.");
        QCOMPARE(refusalOf("draughts", "33"), "This board has no cell 33.");
        QCOMPARE(refusalOf("draughts", "e"), "The squares of this board go by numbers.");
        QCOMPARE(refusalOf("four_in_a_row", "8"), "This board has no column 8.");
        QCOMPARE(refusalOf("pyramid_tic_tac_toe", "a3"), "This board has no cell a3.");
    }

    void aPauseOrAPickEndsANumber()
    {
        begin("draughts");
        QCOMPARE(cellsAfter("1 2 12 129"), "1 2 12 9");
        jumps().type("1");
        input().pickAtCursor();
        jumps().type("2");
        QCOMPARE(cursor(), "2");
    }

    void aLongPauseEndsAName()
    {
        const GameEntry &go = gameCalled("go");
        m_app->launch({.game = &go, .variant = "19", .seats = {{"Ada"}, {"Bo"}}});
        QCOMPARE(cellsAfter("d1 5 d1"), "d1 d15 d1");
        m_now += BoardJumps::pauseBetweenNames;
        QCOMPARE(cellsAfter("5"), "d5");
    }

    void aNumberIsTheRowOrTheColumnThatIsAskedFor()
    {
        begin("four_in_a_row");
        QVERIFY(jumps().toPlace("3", BoardJumps::Axis::Row));
        QCOMPARE(QPoint(input().cursorColumn(), input().cursorRow()), QPoint(3, 2));
        begin("go");
        QVERIFY(jumps().toPlace("2", BoardJumps::Axis::Column));
        QCOMPARE(cursor(), "b5");
        QVERIFY(!jumps().toPlace("10", BoardJumps::Axis::Column));
        QCOMPARE(m_spoken.last(), "This board has no column 10.");
    }

    void anEstimateOutlivesAMove()
    {
        begin("go");
        reader().estimate();
        m_app->play("e5");
        QTRY_VERIFY_WITH_TIMEOUT(m_spoken.last().contains("komi"), 60'000);
    }

    void aColumnsNumberLeadsToTheLandingPlace()
    {
        begin("four_in_a_row", "2 2 5 5 5 5 5 5");
        QCOMPARE(cellsAfter("2"), "column 2, row 3");
        QCOMPARE(cellsAfter("17"), "column 7, row 1");
        QCOMPARE(cellsAfter("5"), "column 5, row 6");
        QCOMPARE(answer(&BoardReader::readColumn, "2"), "Column 2, from the bottom: yellow, red.");
    }

    void theTrayKeepsItsLettersAndDigits()
    {
        begin("numerical_tic_tac_toe");
        QCOMPARE(cellsAfter("7 a3"), "b2 a3");
        input().pickAtCursor();
        QCOMPARE(m_app->steps(), "a3=7");

        begin("word_tic_tac_toe");
        for (const char *keys : {"q c1", "a a1", "b3 c", "z 2"}) {
            cellsAfter(keys);
            input().pickAtCursor();
        }
        QCOMPARE(m_app->steps(), "c1=Q a1=A b3=C b2=Z");
    }

    void aLetterGoesRoundThePiecesOfItsKind()
    {
        begin("chess");
        QCOMPARE(cellsAfter("n N n n B b B4"), "g1 g8 b1 b8 c1 c1 b4");
        reader().flip();
        QCOMPARE(cellsAfter("k k"), "e1 e8");
        begin("draughts", {}, "B:W21,K22:B5,K9");
        QCOMPARE(cellsAfter("k k m m"), "22 9 21 5");
        begin("classic_tic_tac_toe", "a1 c3 c1");
        QCOMPARE(cellsAfter("x x o"), "c1 a1 c3");
    }

    void ownAndOtherPiecesAreSteppedThrough()
    {
        begin("go", "c3 d7 g5 f2");
        QStringList cells;
        for (const int step : {1, 1, -1}) {
            jumps().toOwnPiece(step);
            cells << cursor();
        }
        jumps().toOtherPiece(-1);
        QCOMPARE(cells << cursor(), (QStringList{"g5", "c3", "g5", "f2"}));
        m_app->play("pass");
        jumps().toLastMove();
        QCOMPARE(m_spoken.last(), "No last move is marked on the board.");
    }

    void linesAreReadAlikeOnAFlippedBoard()
    {
        begin("chess", "e4 d5");
        for (int flips = 0; flips < 2; ++flips) {
            QCOMPARE(answer(&BoardReader::readDiagonals, "e4"),
                     "From b1 to h7: white knight on b1, white pawn on c2, e4, black pawn on h7.|"
                     "From a8 to h1: black rook on a8, black pawn on b7, d5, white pawn on e4, g2, "
                     "white rook on h1.");
            QCOMPARE(answer(&BoardReader::readLikePieces, "h8"),
                     "white rook on a1, h1. black rook on a8, h8.");
            reader().flip();
        }
        begin("classic_tic_tac_toe", "a1 c3");
        QCOMPARE(answer(&BoardReader::readColumn, "c2"), "Column c, from c1: empty, empty, O.");
        QCOMPARE(answer(&BoardReader::readColumn, "b2"), "Column b is empty.");
        QCOMPARE(answer(&BoardReader::readDiagonals, "a1"), "From a1 to c3: X, empty, O.");
    }

    void theLegalMovesHaveALineForEachPiece()
    {
        begin("chess");
        const QStringList lines = answer(&BoardReader::readLegalMoves).split('|');
        QCOMPARE(lines.size(), 10);
        QCOMPARE(lines[0], "20 legal moves: pawn to a3, pawn to a4.");
        QCOMPARE(lines[1], "knight to a3, knight to c3.");
    }

    void chessNamesWhatHangsAndWhatCanBeTaken()
    {
        // The knight has too few defenders, and the rook is worth more than a bishop.
        begin("chess", {}, "4k3/8/8/b3n3/6b1/5N2/P5P1/r3RK2 w - - 0 1");
        QCOMPARE(answer(&BoardReader::readDangers),
                 "white pawn on a2, undefended, is attacked by black rook on a1.|"
                 "white rook on e1 is under attack from black rook on a1, black bishop on a5.|"
                 "white knight on f3 is under attack from black bishop on g4, black knight on e5.");
        QCOMPARE(answer(&BoardReader::readCaptures),
                 "rook takes a1: black rook. knight takes e5: black knight.");
        // The king defends f7, but could not take back.
        begin("chess", "e4 e5 Qh5 Nc6 Bc4");
        QVERIFY(answer(&BoardReader::readDangers).contains("black pawn on f7 is under attack"));
        begin("chess");
        QCOMPARE(answer(&BoardReader::readDangers), "Nothing of yours is in danger.");
        QCOMPARE(answer(&BoardReader::readCaptures), "There is nothing to capture.");
    }

    void draughtsNamesTheSquaresOfItsCaptures()
    {
        begin("draughts", "10-14 22-18 7-10 26-22 11-16 18-15");
        QCOMPARE(answer(&BoardReader::readCaptures), "10 takes to 19, to 26: white man on 15, 23.");
        m_app->play("10x26");
        QVERIFY2(m_spoken.last().contains("Takes the pieces on 15, 23."),
                 qPrintable(m_spoken.last()));
        QVERIFY(match().narrator()->status().contains("Pieces taken: 2."));
        m_app->settings()->announcements->choice()->chooseKey("brief");
        m_app->play("30x23");
        QCOMPARE(m_spoken.last(), "30 takes to 23. Takes the man on 26.");
        begin("draughts", {}, "B:W18,22:B1,5,9,14");
        QCOMPARE(answer(&BoardReader::readDangers), "Nothing of yours is in danger.");
        begin("draughts", {}, "B:W18,23:B1,14");
        QCOMPARE(answer(&BoardReader::readDangers), "black man on 14 can be taken.");
    }

    void goTellsOfChainsAtariAndCaptures()
    {
        begin("go", "a2 a1 b2 b1");
        QCOMPARE(m_spoken.last(),
                 "Bo played b1. Atari: white stone on a1, chain of 2. Ada to move.");
        QCOMPARE(answer(&BoardReader::readAttackers, "b2"),
                 "black stone on b2, chain of 2. Liberties: 3, at a3, b3, c2.");
        QCOMPARE(answer(&BoardReader::readAttackers, "e5"), "There is no stone on e5.");
        QCOMPARE(answer(&BoardReader::readNeighbours, "b1"),
                 "Next to b1: black stone on b2, white stone on a1. Empty: c1.");
        QCOMPARE(answer(&BoardReader::readCaptures), "c1: white stone on a1, b1.");
        m_app->play("j9");
        QCOMPARE(m_spoken.last(), "Ada played j9. Bo to move.");
        QCOMPARE(answer(&BoardReader::readDangers),
                 "white stone on a1, chain of 2: last liberty c1.");
        m_app->play("e5 c1");
        QCOMPARE(m_spoken.last(), "Ada played c1. Takes 2 stones: a1, b1. Bo to move.");
    }

    void goEstimatesTheScoreAndListsTheDead()
    {
        // Black holds six columns and White three, so Black is ahead by 27 less komi.
        begin("go", {},
              "B:Bf1,f2,f3,f4,f5,f6,f7,f8,f9,c2,c3,c4,c5,c6,c7,c8,b5,d5,e5"
              ":Wg1,g2,g3,g4,g5,g6,g7,g8,g9,h3,j3,h7,j7,a1,b1");
        match().estimate();
        QCOMPARE(m_spoken.last(), "Estimating…");
        QTRY_COMPARE_WITH_TIMEOUT(m_spoken.last(), "Black leads by about 20, with komi.", 60'000);
        m_app->play("pass pass");
        QVERIFY2(
            m_spoken.last().startsWith("Bo passed. Marked dead: white stone on a1, chain of 2."),
            qPrintable(m_spoken.last()));
        QCOMPARE(answer(&BoardReader::readDangers), "Marked dead: white stone on a1, b1.");
        m_app->play("a1");
        QCOMPARE(answer(&BoardReader::readDangers), "No stone is marked dead.");
    }

    void aMatchWithoutHintsHasNoEstimate()
    {
        begin("go", "e5", {}, {.hints = false});
        match().estimate();
        QCOMPARE(m_spoken.last(), "This match has no hints, and so no estimate of the score.");
    }

    void noQuestionOrJumpFindsAHiddenMark()
    {
        const auto allThatIsTold = [this](const QString &moves) {
            begin("memory_xo", moves);
            input().hideFleetingPieces();
            m_spoken.clear();
            for (const QString place : {"a1", "b2", "c3"}) {
                for (const auto ask :
                     {&BoardReader::readBoard, &BoardReader::readLegalMoves,
                      &BoardReader::readOwnPieces, &BoardReader::readOtherPieces,
                      &BoardReader::readRow, &BoardReader::readColumn, &BoardReader::readDiagonals,
                      &BoardReader::readNeighbours, &BoardReader::readLikePieces})
                    m_spoken << answer(ask, place);
                jumps().toLastMove();
                jumps().toOwnPiece(1);
                jumps().toOtherPiece(-1);
                match().guide()->box()->enter("x", {});
                m_spoken << cellsAfter("x o");
            }
            return m_spoken;
        };
        const QStringList told = allThatIsTold("a1 c3");
        QVERIFY(told.contains("The marks are for you to remember."));
        QCOMPARE(allThatIsTold("b1 b2"), told);
    }

    void anAnswerAboutAFleetingMarkGoesWithIt()
    {
        begin("memory_xo");
        QVERIFY(match().play("b2"));
        reader().readRow();
        QCOMPARE(readout().text(), "Row 2: hidden, X, hidden.");
        input().hideFleetingPieces();
        QCOMPARE(readout().text(), "");
    }

    void spanishAndArabicHaveTheirOwnLettersAndWords()
    {
        const auto enter = [this](const QString &typed) {
            return match().guide()->box()->enter(typed, {});
        };
        m_app->language()->use("es");
        begin("chess");
        QCOMPARE(cellsAfter("r t C c5 n"), "e1 h1 b1 c5 g1");
        QVERIFY(enter("CABALLOS") && m_spoken.last().startsWith("caballo blanco en b1, g1."));
        QVERIFY(enter("peon") && readout().text().startsWith("peón blanco en a2"));
        QVERIFY(enter("ir h8") && cursor() == "h8" && enter("go a1") && cursor() == "a1");
        begin("go");
        QVERIFY(enter("pasar") && enter("pass") && enter("aceptar"));
        QCOMPARE(m_app->steps(), "pass pass agree:");

        m_app->language()->use("ar");
        begin("chess");
        QCOMPARE(cellsAfter("ث٤ \uFEFB7 ح h2"), "e4 b7 b8 h2");
        QVERIFY(enter("اذهب ش١") && cursor() == "a1");
        QVERIFY(!enter("اذهبب") && m_spoken.last().contains("اذهب؟"));
    }

    void noWordMeansTwoThingsOrAMove()
    {
        for (const char *language : {"en", "es", "ar"}) {
            m_app->language()->use(language);
            QStringList words;
            for (const Command &command : commands()) {
                for (const QString &word :
                     ownWordsOf(command.words) + englishWordsOf(command.words)) {
                    QVERIFY2(findByWord(commands(), word) == &command, qPrintable(word));
                    if (command.kind != Command::Kind::Move)
                        words << word;
                }
            }
            for (const GameEntry *game : boardGames()) {
                const Position position = game->start(game->defaultVariant());
                const BoardView view = position.view();
                const PieceKinds kinds(*game, view);
                QStringList all = words;
                for (const PieceKind &kind : kinds.all())
                    all << ownWordsOf(kind.words) << englishWordsOf(kind.words);
                for (const QString &word : all.sliced(words.size()))
                    QVERIFY2(findByWord(commands(), word) == nullptr, qPrintable(word));
                QCOMPARE(movesAmong(all, position), QStringList());
            }
        }
    }
};

QTEST_MAIN(BoardGuideTest)
#include "BoardGuideTest.moc"
