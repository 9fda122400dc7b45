// Chooses and reads a PGN, PDN or SGF file.
#pragma once

#include "shell/files/FileChooser.h"

namespace gameverse {

class OpenFileModel : public FileChooser {
    Q_OBJECT

public:
    explicit OpenFileModel(const Context &context)
        : FileChooser(context, "study/OpenFile", {"*.pgn", "*.pdn", "*.sgf"})
    {}

private:
    Reading readingOf(const QString &path) override;
};

} // namespace gameverse
