// What holds for files of every format: limits, encodings, round trips and real collections.
#include "engines/GameFileSupport.h"
#include "study/TreePositions.h"

#include <QDir>
#include <QStringEncoder>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

Q_DECLARE_METATYPE(GameSetup)

namespace {

QString refusalOf(const std::string &bytes, std::string_view name)
{
    const auto reading = GameFile::open(bytes, name);
    const auto *refusal = std::get_if<Refusal>(&reading);
    return refusal == nullptr ? QString() : text(refusal->reason.text());
}

std::string awkwardName(Random &random)
{
    constexpr std::array parts{"\"", "]", "[", "\\", "\"]", "(;",  ")",   "{", "}",
                               ";",  "%", "é", "李", "🎲",  "a b", "1-0", ":", "CA[sjis]"};
    std::string name;
    for (int count = random.below(7); count > 0; --count)
        name += random.among(parts);
    return name;
}

void playRandomly(Match &match, int count, Random &random)
{
    for (; count > 0 && !match.isRoundOver(); --count)
        play(match, random.among(match.position().legalMoves()).notation);
}

/// Every other game starts from a position that random play has reached.
FiledGame randomGame(std::string_view key, const GameSetup &setup, Random random)
{
    MatchRecord record = recordOf(key, setup, {});
    Match match = std::get<Match>(Match::fromRecord(record));
    if (random.chanceInHundred(50)) {
        playRandomly(match, random.below(40), random);
        if (!match.isRoundOver())
            record.startPosition = match.position().fen();
        match = std::get<Match>(Match::fromRecord(record));
    }
    playRandomly(match, random.below(300), random);
    const auto result = static_cast<Result>(random.below(4));
    return filedMatch(match, {awkwardName(random), awkwardName(random)}, result, "2026-01-31");
}

Notes randomNotes(bool isSgf, Random &random)
{
    Notes notes{.comment = awkwardName(random) + (random.chanceInHundred(20) ? "\n\nmore" : "")};
    notes.comment = trimmed(notes.comment);
    if (isSgf && random.chanceInHundred(30))
        notes.marks.push_back({"XX", {awkwardName(random), "b"}});
    if (isSgf)
        return notes;
    std::erase(notes.comment, '}');
    std::erase(notes.comment, '%');
    notes.comment = trimmed(notes.comment);
    if (random.chanceInHundred(30))
        notes.marks.push_back({"clk", {"0:0" + std::to_string(random.below(10))}});
    for (int count = random.below(3); count > 0; --count)
        notes.glyphs.push_back(static_cast<std::uint8_t>(random.below(256)));
    return notes;
}

/// Each new move is played after a node that is drawn by lot.
FiledGame randomTree(std::string_view key, const GameSetup &setup, Random random)
{
    FiledGame game = gameOf(recordOf(key, setup, {}));
    GameTree &tree = game.tree;
    std::vector<Position> positions{rootPosition(game.record, tree)};
    for (int count = random.below(60); count > 0; --count) {
        const auto parent = random.chanceInHundred(60)
            ? tree.size() - 1
            : static_cast<GameTree::Id>(random.below(static_cast<int>(tree.size())));
        if (positions[parent].turn() == Turn::None)
            continue;
        const std::string move = random.among(positions[parent].legalMoves()).notation;
        const auto id =
            tree.add(parent, {TreeNode::Kind::Move, move, randomNotes(key == "go", random)});
        if (key != "go" && tree.beginsVariation(id))
            tree[id].notes.leadIn = randomNotes(false, random).comment;
        positions.push_back(after(positions[parent], move));
    }
    game.record = recordOfLine(game.record, tree, tree.lineThrough(GameTree::root));
    return game;
}

QByteArray withAdded(const QByteArray &bytes, std::string_view name, const FiledGame &game)
{
    const auto added = withGameAdded(bytes.toStdString(), name, game);
    const auto *refusal = std::get_if<Refusal>(&added);
    return QByteArray::fromStdString(refusal == nullptr ? std::get<std::string>(added)
                                                        : refusal->reason.text());
}

WholeFile referenceFile(const QString &name)
{
    QFile file(referencePath(name));
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("cannot open " + name.toStdString());
    return fileOf(file.readAll(), name.toStdString());
}

} // namespace

class GameFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tellsTheFormatByNameAndThenByContent()
    {
        QCOMPARE(fileOf("[Event \"a\"] *", "A.PDN").format, FileFormat::Pdn);
        QCOMPARE(fileOf("[Event \"a\"] 1. e4 (;B[aa]\n) *", "a.txt").format, FileFormat::Pgn);
        QCOMPARE(fileOf("[Event \"a\"] 1. 11-15", "a.txt").format, FileFormat::Pdn);
        QCOMPARE(fileOf("[FEN \"W:W20:B9\"]", "").format, FileFormat::Pdn);
        QCOMPARE(fileOf("A game:\n(;B[aa])", "").format, FileFormat::Sgf);
        QCOMPARE(text(extensionOf(*fileFormatOf("go"))), "sgf");
        QVERIFY(!fileFormatOf("sus"));
    }

    void readsUtf16()
    {
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            QStringEncoder encode(encoding, QStringEncoder::Flag::WriteBom);
            const WholeFile file = fileOf(encode(u"[White \"Å李🎲\"]\r\n1. e4 *"), "");
            QCOMPARE(summaryOf(file), "ongoing e2e4");
            QCOMPARE(text(file.games[0].players.first), "Å李🎲");
        }
    }

    void numbersGames()
    {
        const WholeFile file = fileOf("1. e5 *\n\n[Date \"1999.01.02\"]\n1. e4 *", "a.pgn");
        QCOMPARE(file.games.at(0).number, 2);
        QCOMPARE(file.games[0].line, 3);
        QCOMPARE(text(file.games[0].date), "1999.01.02");
    }

    void saysWhenItAssumesAnEncoding()
    {
        const QByteArray bytes = "[White \"\xC3\xEE\"] 1. e4 *";
        const WholeFile assumed = fileOf(bytes, "a.pgn");
        QCOMPARE(text(assumed.games.at(0).players.first), "Ãî");
        QVERIFY(text(assumed.decoding.notice().text()).contains("Windows-1252"));
        const WholeFile chosen = fileOf(bytes, "a.pgn", "windows-1251");
        QCOMPARE(text(chosen.games.at(0).players.first), "Го");
        QVERIFY(!chosen.decoding.isInDoubt());
        QVERIFY(fileOf("\xEF\xBB\xBF" + bytes, "a.pgn").decoding.isDamaged);
        for (const char *name : {"Klingon", "UTF-8//IGNORE"})
            QVERIFY(std::holds_alternative<Refusal>(GameFile::open("1. e4", "a.pgn", name)));
    }

    void takesALoneFenForAGame()
    {
        QCOMPARE(summaryOf(fileOf(" 7k/8/8/8/8/8/8/KQ6 b - - 0 1\n", "")),
                 "ongoing 7k/8/8/8/8/8/8/KQ6 b - - 0 1");
        QCOMPARE(summaryOf(fileOf("W:W45:B6", "")), "international ongoing W:W45:B6");
        QCOMPARE(summaryOf(fileOf("W:Bd4,k10:W", "")), "13 ongoing W:Bd4,k10:W");
        QCOMPARE(summaryOf(fileOf("8/8/8/8/8/8/8/8 w", "")),
                 "game 1, line 1: Each side must have exactly one king.");
    }

    void addsAGameAndKeepsTheOthersAsTheyWere()
    {
        const FiledGame game = gameOf(recordOf("chess", {}, "d2d4"), Result::Draw, {"é", ""});
        for (const QByteArray bytes : {"1.e4 {x} 1-0 1. e5 *", "[White \"\xE9\"] 1. e4"}) {
            const QByteArray added = withAdded(bytes, "a.pgn", game);
            QVERIFY(added.startsWith(bytes));
            QCOMPARE(text(fileOf(added, "a.pgn").games.at(1).players.first), "é");
            QCOMPARE(withAdded(added, "a.pgn", game), added);
        }
        QStringEncoder utf16(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom);
        QCOMPARE(summaryOf(fileOf(withAdded(utf16(u"1. e4 *"), "a.pgn", game), "a.pgn")),
                 "ongoing e2e4 | draw d2d4");
        const FiledGame go = gameOf(recordOf("go", {"9"}, "e5"), Result::Draw, {"李", ""});
        const WholeFile mixed =
            fileOf(withAdded("(;CA[CP1251]PB[\xC3\xEE])", "a.sgf", go), "a.sgf");
        QCOMPARE(text(mixed.games.at(0).players.first + mixed.games.at(1).players.first), "Го李");

        QCOMPARE(withAdded("1. e4 *", "a.pgn", go), "The file holds games of another kind.");
        QVERIFY(withAdded("1. e4 {\xE9}", "a.pgn", gameOf(game.record, {}, {"李", ""}))
                    .startsWith("The file is not in Unicode"));
    }

    void refusesWholeFiles()
    {
        QCOMPARE(refusalOf(" \n", "a.pgn"), "The file is empty.");
        QVERIFY(!refusalOfFileSize(largestGameFile));
        QCOMPARE(refusalOf(std::string(largestGameFile + 1, ' '), "a.pgn"),
                 "The file is larger than 64 MB.");
        for (const char *name : {"a.pgn", "a.pdn", "a.sgf"}) {
            QVERIFY(refusalOf("Dear Ada,\nno games today.", name).startsWith("No game was found"));
            QVERIFY(refusalOf(std::string("1\0.\0", 4), name).contains("UTF-16"));
            QVERIFY(
                summaryOf(fileOf("1. e4 " + QByteArray(100'000, '('), name)).contains("nested"));
        }
    }

    void boundsMovesAndGames()
    {
        const QString tooLong = "game 1, line 1: The game has more than 10000 moves.";
        QCOMPARE(summaryOf(fileOf("1." + QByteArray(" Nf3 Nf6 Ng1 Ng8").repeated(2501), "a.pgn")),
                 tooLong);
        QCOMPARE(summaryOf(fileOf('(' + QByteArray(";B[]").repeated(5001) + ')', "a.sgf")),
                 tooLong);

        const WholeFile file =
            fileOf(QByteArray("[A\n").repeated(formats::mostGamesInFile + 9), "a.pgn");
        QCOMPARE(file.badGames.back().number, formats::mostGamesInFile + 1);
        QCOMPARE(text(file.badGames.back().cause.text()),
                 "Only the first 300000 games of a file are read.");
    }

    void survivesExportAndImport_data()
    {
        QTest::addColumn<GameSetup>("setup");
        QTest::newRow("chess") << GameSetup{};
        QTest::newRow("draughts english") << GameSetup{"english"};
        QTest::newRow("draughts international") << GameSetup{"international"};
        QTest::newRow("go 5") << GameSetup{"5"};
        QTest::newRow("go 7 handicap") << GameSetup{"7", {}, {{option::handicap, "4"}}};
        for (const char *size : {"9", "13", "19"}) {
            QTest::addRow("go %s", size) << GameSetup{size};
            QTest::addRow("go %s komi", size) << GameSetup{size, {}, {{option::komi, "-3"}}};
            for (const char *stones : {"2", "5", "9"})
                QTest::addRow("go %s handicap %s", size, stones)
                    << GameSetup{size, {}, {{option::handicap, stones}}};
        }
    }

    void survivesExportAndImport()
    {
        QFETCH(const GameSetup, setup);
        const std::string key = splitIntoWords(QTest::currentDataTag()).front();
        const int count = key == "go" ? repetitions(8, 100) : repetitions(100, 2000);
        for (int seed = 0; seed < count; ++seed) {
            const FiledGame game = randomGame(key, setup, Random(static_cast<unsigned>(seed)));
            QCOMPARE(text(lossInRoundTrip(game)), QString());
            for (const QString &line : text(written(game)).split('\n'))
                QVERIFY2(line.size() < 80 || line.startsWith("[FEN"), qPrintable(line));
        }
    }

    void treesSurvive_data() { survivesExportAndImport_data(); }

    void treesSurvive()
    {
        QFETCH(const GameSetup, setup);
        const std::string key = splitIntoWords(QTest::currentDataTag()).front();
        const int count = key == "go" ? repetitions(5, 100) : repetitions(100, 2000);
        for (int seed = 0; seed < count; ++seed)
            QCOMPARE(
                text(lossInRoundTrip(randomTree(key, setup, Random(static_cast<unsigned>(seed))))),
                QString());
    }

    void opensEveryReferenceFile()
    {
        if (referencePath("pgn").isEmpty())
            QSKIP("GAMEVERSE_REFERENCE_DIR is not set");
        // The others have one game.
        const QMap<QString, std::size_t> counts{
            {"3_games.pgn", 3},     {"cct131.pgn", 3},     {"kasparov-deep-blue-1997.pgn", 6},
            {"mate_in_2.pgn", 166}, {"utf8-bom.pgn", 2},   {"lichess-study-charles-xii.pgn", 4},
            {"DUTCH96H.pdn", 13},   {"OCA_2.0.pdn", 43},   {"Tricks-traps-and-shots.pdn", 91},
            {"beginner.pdn", 58},   {"inferno.pdn", 68},   {"kurnik.pdn", 4},
            {"nk-ronde-01.pdn", 7}, {"schildpad.pdn", 34}, {"wk2003.pdn", 23}};
        for (const QString folder : {"pgn", "pdn", "sgf"}) {
            const QStringList names = QDir(referencePath(folder)).entryList(QDir::Files);
            QVERIFY(!names.isEmpty());
            for (const QString &name : names) {
                const WholeFile file = referenceFile(folder + '/' + name);
                QVERIFY2(file.badGames.empty(), qPrintable(name));
                QVERIFY2(file.games.size() == counts.value(name, 1), qPrintable(name));
                for (const FiledGame &game : file.games)
                    QCOMPARE(text(lossInRoundTrip(game)), QString());
            }
        }
    }

    void keepsTheFactsOfReferenceFiles()
    {
        if (referencePath("pgn").isEmpty())
            QSKIP("GAMEVERSE_REFERENCE_DIR is not set");
        const auto firstOf = [](const QString &name) { return referenceFile(name).games.at(0); };
        const FiledGame nullMove = firstOf("pgn/anastasian-lewis.pgn");
        QCOMPARE(nullMove.record.rounds[0].size(), 81U);
        QVERIFY(text(nullMove.notices.at(0).text()).startsWith("Move 41 is a null move (Z0)"));
        QCOMPARE(firstOf("pgn/chessbase-bom-crlf.pgn").record.rounds[0].size(), 61U);
        QCOMPARE(text(firstOf("pgn/chessbase-empty-line.pgn").players.second), "AlphaZero");
        QCOMPARE(firstOf("pdn/nk-ronde-01.pdn").record.rounds[0].size(), 117U);
        QVERIFY(summaryOf(firstOf("pdn/schildpad.pdn")).startsWith("international first 32-28"));
        QVERIFY(summaryOf(firstOf("pdn/beginner.pdn")).startsWith("english second W:W31,27,19"));
        QCOMPARE(text(firstOf("sgf/japanese.sgf").players.first), "井山 裕太");
        QCOMPARE(text(firstOf("sgf/xmgt97.sgf").record.options.at(option::komi)), "-1.5");
        QVERIFY(summaryOf(firstOf("sgf/no-ca.sgf")).endsWith("n17 o16 n18 o18 n16 o15 m14"));
        const FiledGame handicap = firstOf("sgf/tazaki-pachi30s.sgf");
        QCOMPARE(text(handicap.record.options.at(option::handicap)), "2");
        QCOMPARE(summaryOf(handicap).count("pass"), 23);
    }

    void inEnglishFilesTheFirstFigureIsBlacks()
    {
        if (referencePath("pdn").isEmpty())
            QSKIP("GAMEVERSE_REFERENCE_DIR is not set");
        int winnersAhead = 0;
        int winnersBehind = 0;
        for (const FiledGame &game : referenceFile("pdn/Tricks-traps-and-shots.pdn").games) {
            const std::optional<Side> winner = winnerOf(game.result);
            const BoardView end = std::get<Match>(Match::fromRecord(game.record)).position().view();
            int lead = 0;
            for (const CellView &cell : end.cells) {
                if (winner && cell.piece)
                    lead += cell.piece->owner == winner ? 1 : -1;
            }
            winnersAhead += lead > 0 ? 1 : 0;
            winnersBehind += lead < 0 ? 1 : 0;
        }
        QVERIFY(winnersAhead > 2 * winnersBehind);
    }
};

QTEST_APPLESS_MAIN(GameFileTest)
#include "GameFileTest.moc"
