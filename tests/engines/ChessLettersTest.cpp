// Piece letters in typed moves: the language's own, the English ones, and unknown ones.
#include "support/TestSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

class ChessLettersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reads_data()
    {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("letters");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("answer");
        const auto row = [](const char *fen, const char *letters, const char *typed,
                            const char *answer) {
            QTest::addRow("%s in %s at %s", typed, letters, fen)
                << fen << letters << typed << answer;
        };
        const char *english = "K Q R B N";
        const char *spanish = "R D T A C";
        for (const char *typed : {"Cc3", "cc3", "CC3", "Cbc3", "Cb1-c3", "Nc3", "b1c3"})
            row("", spanish, typed, "b1c3");
        for (const char *typed : {"c3", "C3", "c2c3", "C2C3"})
            row("", spanish, typed, "c2c3");
        for (const char *typed :
             {"Cc3", "cc3", "CC3", "Dd4", "Aa3", "Ff3", "Hh3", "Ee4", "Sf3", "C2c3"})
            row("", english, typed, "is not a move");
        row("", spanish, "Dd4", "d2 is in the way");
        row("", spanish, "Ff3", "is not a move");

        const char *queenOrPawn = "4k3/8/8/4p3/3P4/8/4Q3/4K3 w";
        row(queenOrPawn, spanish, "Dxe5+", "e2e5");
        row(queenOrPawn, spanish, "dxe5", "d4e5");
        row(queenOrPawn, spanish, "DXE5", "can be read as");
        row(queenOrPawn, english, "Dxe5", "is not a move");
        row(queenOrPawn, english, "DXE5", "d4e5");

        const char *kingOrRook = "4k3/8/8/8/8/8/8/4K2R w";
        row(kingOrRook, spanish, "Rf1", "can be read as king to f1 or as rook to f1");
        row(kingOrRook, spanish, "Tf1", "h1f1");
        row(kingOrRook, spanish, "Re2", "e1e2");
        row(kingOrRook, spanish, "Rh5", "h1h5");
        row(kingOrRook, english, "Rf1", "h1f1");

        row("4k3/8/8/8/8/8/6b1/4K2R w", spanish, "Rf1", "check");
        row("", spanish, "A4", "a2a4");
        row("4k3/8/8/8/p7/8/PP6/4K3 w", spanish, "A4", "pawn");
        row("4k3/8/2p5/1P6/8/8/8/4K3 w", spanish, "AXC6", "is not a move");

        const char *promoting = "3r3k/2P5/8/8/8/8/8/K7 w";
        row(promoting, spanish, "c8=D", "c7c8q");
        row(promoting, spanish, "cxd8=C+", "c7d8n");
        row(promoting, spanish, "c7c8a", "c7c8b");
        row(promoting, spanish, "c8=T", "c7c8r");
        row(promoting, english, "c8=D", "is not a move");
    }
    void reads()
    {
        QFETCH(const QString, fen);
        QFETCH(const QString, letters);
        QFETCH(const QString, typed);
        QFETCH(const QString, answer);
        const auto reading = gameCalled("chess").readTyped(
            positionFrom("chess", {.startPosition = fen.toStdString()}), typed.toStdString(),
            letters.toStdString());
        const auto *notation = std::get_if<std::string>(&reading);
        const QString given =
            notation != nullptr ? text(*notation) : reasonOf(std::get<Refusal>(reading));
        QVERIFY2(given.contains(answer), qPrintable(given));
    }

    void anUnknownLetterIsNoPawnInAFileOrAtTheConsoleEither()
    {
        QVERIFY(positionAfter("chess", "").play("Cc3"));
        QVERIFY(positionAfter("chess", "d4 e5").play("Dxe5"));
    }
};

QTEST_APPLESS_MAIN(ChessLettersTest)
#include "ChessLettersTest.moc"
