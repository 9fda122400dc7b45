#include "features/trivia/PackFile.h"

#include "shell/files/FileBytes.h"

#include <QFileInfo>

namespace gameverse {

PackFile PackFile::read(const QString &path, const PackOptions &options,
                        const std::stop_token &stop)
{
    const auto bytes = bytesOfFile(path, refusalOfPackSize);
    if (const auto *refusal = std::get_if<Refusal>(&bytes))
        return {path, *refusal, std::make_shared<PackReading>()};
    auto read = readQuestionPack(std::get<std::string>(bytes), options, stop);
    if (const auto *refusal = std::get_if<Refusal>(&read))
        return {path, *refusal, std::make_shared<PackReading>()};
    return {path, {}, std::make_shared<PackReading>(std::get<PackReading>(std::move(read)))};
}

QString PackFile::fileName() const
{
    return QFileInfo(path).fileName();
}

QString PackFile::packName() const
{
    const QString base = QFileInfo(path).completeBaseName();
    return base.isEmpty() ? fileName() : base;
}

} // namespace gameverse
