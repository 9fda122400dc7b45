#include "console/Convert.h"

#include "console/InputFile.h"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <random>

namespace gameverse::console {
namespace {

namespace fs = std::filesystem;

std::error_code write(const fs::path &path, const std::string &text, fs::file_status like = {})
{
    std::ofstream file(path, std::ios::binary);
    std::error_code ignored; // Not every disk keeps permissions.
    if (file && fs::is_regular_file(like))
        fs::permissions(path, like.permissions(), ignored);
    file << text;
    file.close();
    return file ? std::error_code() : std::error_code(errno, std::generic_category());
}

/// A file is replaced whole, or not at all.
std::error_code replace(const fs::path &path, const std::string &text)
{
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (fs::exists(status) && !fs::is_regular_file(status))
        return write(path, text);
    if (fs::exists(status) && !std::ofstream(path, std::ios::app))
        return {errno, std::generic_category()};
    const fs::path target = fs::exists(status) ? fs::canonical(path) : path;
    const fs::path draft = fs::path(target) += '.' + std::to_string(std::random_device()());
    error = write(draft, text, status);
    if (!error)
        fs::rename(draft, target, error);
    if (std::error_code ignored; error)
        fs::remove(draft, ignored);
    return error;
}

} // namespace

bool convertGames(const GameSource &source, const std::string &target, std::ostream &output,
                  std::ostream &errors)
{
    const GameFile file = openGames(source, errors);
    if (fileFormatOfName(target).value_or(file.format()) != file.format())
        refuseFile(target,
                   "These games go in a ." + std::string(extensionOf(file.format())) + " file.");
    std::string text;
    bool isInDoubt = file.decoding().isInDoubt();
    const bool areAllGood = forEachGame(file, source, errors, [&](const FiledGame &game) {
        text += written(game);
        isInDoubt = isInDoubt || !game.notices.empty();
    });

    std::error_code error;
    if (text.empty())
        refuseFile(target, "Not written, since no game could be read.");
    if (fs::equivalent(source.path, target, error) && (!areAllGood || isInDoubt))
        refuseFile(target,
                   "Not written over itself, since not all of it was read for certain. Name "
                   "another file.");
    if (target == "-")
        output << text;
    else if (const std::error_code failure = replace(target, text))
        refuseFile(target, failure.message() + '.');
    return areAllGood;
}

} // namespace gameverse::console
