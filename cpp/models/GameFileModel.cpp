#include "GameFileModel.h"

#include "FileBytes.h"
#include "Formats.h"
#include "Translation.h"
#include "catalogue/Catalogue.h"

#include <QFileInfo>

namespace gameverse {
namespace {

std::variant<GameFile, Refusal> gamesIn(const QString &path, const std::stop_token &stop)
{
    const auto bytes = bytesOfFile(path, refusalOfFileSize);
    if (const auto *refusal = std::get_if<Refusal>(&bytes))
        return *refusal;
    return readGameFile(std::get<std::string>(bytes), QFileInfo(path).fileName().toStdString(),
                        stop);
}

} // namespace

void GameFileModel::open(const QString &path)
{
    close();
    m_name = QFileInfo(path).fileName();
    m_isReading = true;
    Q_EMIT changed();
    m_work.start([this, path](const std::stop_token &stop, const BackgroundWork::Post &post) {
        post([this, listing = read(path, stop)] { show(listing); });
    });
}

void GameFileModel::close()
{
    m_work.cancel();
    m_isReading = false;
    m_listing.reset();
    m_rows.set({});
    Q_EMIT changed();
}

std::shared_ptr<const GameFileModel::Listing> GameFileModel::read(const QString &path,
                                                                  const std::stop_token &stop)
{
    const auto listing = std::make_shared<Listing>();
    std::variant<GameFile, Refusal> reading = gamesIn(path, stop);
    if (const auto *refusal = std::get_if<Refusal>(&reading)) {
        listing->problem = translated(refusal->reason);
        return listing;
    }
    listing->file = std::get<GameFile>(std::move(reading));
    const std::vector<BadGame> &badGames = listing->file.badGames;
    auto bad = badGames.begin();
    const auto listBadGamesBefore = [&](int number) {
        for (; bad != badGames.end() && bad->number < number; ++bad) {
            listing->rows << rowOf(*bad);
            listing->games << nullptr;
        }
    };
    for (const FiledGame &game : listing->file.games) {
        listBadGamesBefore(game.number);
        listing->rows << rowOf(game);
        listing->games << &game;
    }
    listBadGamesBefore(std::numeric_limits<int>::max());
    return listing;
}

TableRow GameFileModel::rowOf(const FiledGame &game)
{
    const PerSide<SideEntry> &sides = findGame(game.record.gameKey)->sidesIn(game.record.variant);
    const auto nameOf = [&](Side side) {
        return game.players[side].empty() ? translated(sides[side].name)
                                          : toQString(game.players[side]);
    };
    QString result = game.result == Result::Draw ? tr("Draw") : tr("No result");
    if (const auto winner = winnerOf(game.result))
        result = tr("%1 won").arg(translated(sides[*winner].name));
    const QString players = tr("%1 against %2").arg(nameOf(Side::First), nameOf(Side::Second));
    const QString occasion =
        paragraphOf({toQString(game.event), toQString(game.date), translated(game.notice)});
    const auto moves = static_cast<int>(game.record.rounds.front().size());
    return {{Formats::number(game.number), players, result, Formats::number(moves), occasion},
            paragraphOf({tr("Game %1: %2. %3. %n move(s).", nullptr, moves)
                             .arg(Formats::number(game.number), players, result),
                         occasion})};
}

TableRow GameFileModel::rowOf(const BadGame &game)
{
    const QString number = Formats::number(game.number);
    const QString cause = tr("Line %1: %2").arg(QString::number(game.line), translated(game.cause));
    return {{number, tr("Cannot be read"), {}, {}, cause},
            tr("Game %1 cannot be read. %2").arg(number, cause),
            true};
}

void GameFileModel::show(const std::shared_ptr<const Listing> &listing)
{
    m_isReading = false;
    m_listing = listing;
    m_rows.set(listing->rows);
    Q_EMIT changed();
    if (listing->problem.isEmpty())
        Q_EMIT opened();
    else
        Q_EMIT unreadable(tr("%1 was not opened. %2").arg(m_name, listing->problem));
}

QString GameFileModel::summary() const
{
    if (!m_listing)
        return {};
    const auto bad = static_cast<int>(m_listing->file.badGames.size());
    return paragraphOf({tr("%n game(s).", nullptr, static_cast<int>(m_listing->file.games.size())),
                        bad > 0 ? tr("%n more cannot be read.", nullptr, bad) : QString(),
                        m_listing->file.hasAnnotations
                            ? tr("Comments and variations are not shown.")
                            : QString()});
}

const FiledGame *GameFileModel::gameAt(int row)
{
    const FiledGame *game = m_listing ? m_listing->games.value(row) : nullptr;
    if (game == nullptr)
        Q_EMIT refused(m_rows.all().value(row).spoken);
    return game;
}

void GameFileModel::replay(int row)
{
    if (const FiledGame *game = gameAt(row))
        Q_EMIT replayWanted(PastMatch::of(*game));
}

void GameFileModel::playOn(int row)
{
    const FiledGame *game = gameAt(row);
    if (game == nullptr)
        return;
    if (const auto match = PastMatch::of(*game).toPlayOnAfter(game->record.rounds.front().size()))
        Q_EMIT playOnWanted(*match);
    else
        Q_EMIT refused(tr("This game is over. Replay it, and play on from an earlier move."));
}

} // namespace gameverse
