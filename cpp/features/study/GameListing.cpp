#include "features/study/GameListing.h"

#include "catalogue/Catalogue.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/files/FileBytes.h"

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

std::shared_ptr<const GameListing> GameListing::read(const QString &path,
                                                     const std::stop_token &stop)
{
    const auto listing = std::make_shared<GameListing>();
    listing->name = QFileInfo(path).fileName();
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

TableRow GameListing::rowOf(const FiledGame &game)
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

TableRow GameListing::rowOf(const BadGame &game)
{
    const QString number = Formats::number(game.number);
    const QString cause = tr("Line %1: %2").arg(QString::number(game.line), translated(game.cause));
    return {{number, tr("Cannot be read"), {}, {}, cause},
            tr("Game %1 cannot be read. %2").arg(number, cause),
            true};
}

} // namespace gameverse
