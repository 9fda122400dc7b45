#include "Import.h"

#include "PositionRequest.h"
#include "catalogue/Catalogue.h"
#include "formats/GameFile.h"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <ostream>

namespace gameverse::console {
namespace {

[[noreturn]] void refuse(const std::string &path, const std::string &cause)
{
    throw RefusedInput(path + ": " + cause);
}

void checkSize(const std::string &path, std::uintmax_t size)
{
    if (const auto refusal = refusalOfFileSize(size))
        refuse(path, refusal->reason.text());
}

std::string contentOf(const std::string &path)
{
    std::error_code error;
    if (std::filesystem::is_directory(path, error))
        refuse(path, "This is a folder, not a file.");
    std::string bytes;
    if (const std::uintmax_t size = std::filesystem::file_size(path, error); !error) {
        checkSize(path, size);
        bytes.reserve(static_cast<std::size_t>(size));
    }
    std::ifstream file(path, std::ios::binary);
    if (!file)
        refuse(path, std::generic_category().message(errno) + '.');

    // A pipe has no size, and may have no end.
    std::string block(std::size_t{1} << 16U, '\0');
    while (file.read(block.data(), std::ssize(block)).gcount() > 0) {
        const auto count = static_cast<std::size_t>(file.gcount());
        checkSize(path, bytes.size() + count);
        bytes.append(block, 0, count);
    }
    if (file.bad())
        refuse(path, "The file could not be read to its end.");
    return bytes;
}

std::string startPositionOf(const MatchRecord &record)
{
    if (!record.startPosition.empty())
        return record.startPosition;
    if (!record.options.contains(option::handicap))
        return "-";
    const GameSetup setup{record.variant, {}, record.options};
    return std::get<Position>(findGame(record.gameKey)->startAt(setup)).fen();
}

std::string lineOf(const FiledGame &game)
{
    const MatchRecord &record = game.record;
    return joined({record.gameKey, record.variant.empty() ? "-" : record.variant,
                   std::string(keyOf(game.result)), startPositionOf(record),
                   joined(record.rounds.front(), " ")},
                  "\t");
}

std::string remark(const std::string &path, int line, int number, const Message &message)
{
    return path + ':' + std::to_string(line) + ": game " + std::to_string(number) + ": "
        + message.text() + '\n';
}

} // namespace

bool importGames(const std::string &path, std::ostream &output, std::ostream &errors)
{
    const std::variant<GameFile, Refusal> reading = readGameFile(contentOf(path), path);
    if (const auto *refusal = std::get_if<Refusal>(&reading))
        refuse(path, refusal->reason.text());

    const auto &file = std::get<GameFile>(reading);
    for (const FiledGame &game : file.games) {
        output << lineOf(game) << '\n';
        if (!game.notice.isEmpty())
            errors << "notice: " + remark(path, game.line, game.number, game.notice);
    }
    for (const BadGame &game : file.badGames)
        errors << "error: " + remark(path, game.line, game.number, game.cause);
    return file.badGames.empty();
}

} // namespace gameverse::console
