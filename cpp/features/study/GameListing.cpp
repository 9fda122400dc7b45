#include "features/study/GameListing.h"

#include "catalogue/Catalogue.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/files/FileBytes.h"

#include <QFileInfo>

namespace gameverse {

GameListing::Shared GameListing::read(const QString &path, const std::stop_token &stop)
{
    const QString name = QFileInfo(path).fileName();
    auto bytes = bytesOfFile(path, refusalOfFileSize);
    if (auto *content = std::get_if<std::string>(&bytes))
        return of(name, std::move(*content), {}, stop);
    const auto listing = std::make_shared<GameListing>();
    listing->name = name;
    listing->problem = translated(std::get<Refusal>(bytes).reason);
    return listing;
}

GameListing::Shared GameListing::ofText(const QString &name, const QString &text,
                                        const std::stop_token &stop)
{
    return of(name, text.toStdString(), {}, stop);
}

GameListing::Shared GameListing::inEncoding(const QString &encoding,
                                            const std::stop_token &stop) const
{
    return of(name, m_bytes, encoding, stop);
}

GameListing::Shared GameListing::of(const QString &name, std::string bytes, const QString &encoding,
                                    const std::stop_token &stop)
{
    const auto listing = std::make_shared<GameListing>();
    listing->name = name;
    auto opened = GameFile::open(bytes, name.toStdString(), encoding.toStdString());
    if (const auto *refusal = std::get_if<Refusal>(&opened)) {
        listing->problem = translated(refusal->reason);
        return listing;
    }
    const GameFile &file = listing->file.emplace(std::get<GameFile>(std::move(opened)));
    if (file.decoding().isInDoubt() || !encoding.isEmpty())
        listing->m_bytes = std::move(bytes);
    for (GameFile::Place place; !stop.stop_requested();) {
        const GameFile::Place before = place;
        const std::optional<GameReading> reading = file.next(place);
        if (!reading)
            break;
        listing->m_places << before;
        listing->rows << std::visit([](const auto &game) { return rowOf(game); }, *reading);
        listing->badGames += static_cast<int>(std::holds_alternative<BadGame>(*reading));
    }
    return listing;
}

std::optional<FiledGame> GameListing::gameAt(int row) const
{
    if (row < 0 || row >= m_places.size())
        return std::nullopt;
    GameFile::Place place = m_places[row];
    GameReading reading = file.value().next(place).value();
    auto *game = std::get_if<FiledGame>(&reading);
    return game == nullptr ? std::nullopt : std::optional(std::move(*game));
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
    const QString occasion = paragraphOf(QStringList{toQString(game.event), toQString(game.date)}
                                         + translated(game.notices));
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
