#include "shell/files/GameCopier.h"

#include "services/text/Translation.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gameverse {
namespace {

FileFormat formatOf(const PastMatch &past)
{
    return fileFormatOf(past.match.game().key).value();
}

/// The same players and terms, with that position for a start and no moves.
PastMatch startingAt(const PastMatch &past, const Position &position)
{
    const MatchRecord &whole = past.match.record();
    MatchRecord record{
        .gameKey = whole.gameKey, .variant = whole.variant, .startPosition = position.fen()};
    for (const char *key : {option::komi, option::handicap}) {
        if (const auto found = whole.options.find(key); found != whole.options.end())
            record.options.insert(*found);
    }
    return {std::get<Match>(Match::fromRecord(record)), past.seats};
}

bool isReadAsItsVariant(const std::string &fen, const MatchRecord &record)
{
    GameFile::Place start;
    const GameReading reading = std::get<GameFile>(GameFile::open(fen, {})).next(start).value();
    const auto *game = std::get_if<FiledGame>(&reading);
    return game != nullptr && game->record.variant == record.variant;
}

} // namespace

GameCopier::GameCopier(const BoardInput &board, Source source, QObject *parent)
    : QObject(parent)
    , m_board(board)
    , m_source(std::move(source))
{}

void GameCopier::copyGame()
{
    const PastMatch past = m_source();
    copy(written(past.filed()),
         tr("The game is copied as %1.").arg(toQString(extensionOf(formatOf(past))).toUpper()));
}

void GameCopier::copyPosition()
{
    const PastMatch past = m_source();
    const QString news = tr("The position is copied as %1.");
    // Go's FEN has no size or komi, and a draughts FEN may fit both boards.
    const std::string fen = m_board.position().fen();
    if (formatOf(past) == FileFormat::Sgf || !isReadAsItsVariant(fen, past.match.record()))
        copy(written(startingAt(past, m_board.position()).filed()),
             news.arg(toQString(extensionOf(formatOf(past))).toUpper()));
    else
        copy(fen, news.arg("FEN"));
}

void GameCopier::copy(const std::string &text, const QString &news)
{
    QGuiApplication::clipboard()->setText(toQString(text));
    Q_EMIT copied(news);
}

} // namespace gameverse
