// A player's file of questions, as it was read.
#pragma once

#include "formats/packs/QuestionPack.h"

#include <QString>

#include <memory>

namespace gameverse {

struct PackFile {
    QString path;
    std::optional<Refusal> refusal;
    std::shared_ptr<const PackReading> reading; ///< Never null, but empty after a refusal.

    /// For a worker thread.
    static PackFile read(const QString &path, const PackOptions &options,
                         const std::stop_token &stop);

    QString fileName() const;
    QString packName() const;
};

} // namespace gameverse
