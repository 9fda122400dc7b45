#include "console/InputFile.h"

#include "console/RefusedInput.h"

#include <cerrno>
#include <filesystem>
#include <fstream>

namespace gameverse::console {

void refuseFile(const std::string &path, const std::string &cause)
{
    throw RefusedInput(path + ": " + cause);
}

std::string contentOf(const std::string &path, SizeCheck refusalOf)
{
    const auto checkSize = [&](std::uintmax_t size) {
        if (const auto refusal = refusalOf(size))
            refuseFile(path, refusal->reason.text());
    };
    std::error_code error;
    if (std::filesystem::is_directory(path, error))
        refuseFile(path, "This is a folder, not a file.");
    std::string bytes;
    if (const std::uintmax_t size = std::filesystem::file_size(path, error); !error) {
        checkSize(size);
        bytes.reserve(static_cast<std::size_t>(size));
    }
    std::ifstream file(path, std::ios::binary);
    if (!file)
        refuseFile(path, std::generic_category().message(errno) + '.');

    // A pipe has no size, and may have no end.
    std::string block(std::size_t{1} << 16U, '\0');
    while (file.read(block.data(), std::ssize(block)).gcount() > 0) {
        const auto count = static_cast<std::size_t>(file.gcount());
        checkSize(bytes.size() + count);
        bytes.append(block, 0, count);
    }
    if (file.bad())
        refuseFile(path, "The file could not be read to its end.");
    return bytes;
}

std::string noticeOfEncoding(const std::string &path, const Decoding &decoding)
{
    if (!decoding.isInDoubt())
        return {};
    return "notice: " + path + ": " + decoding.notice().text()
        + " Choose another with --encoding.\n";
}

} // namespace gameverse::console
