// Players' own Trivia questions, from a table that a spreadsheet has saved as CSV.
#pragma once

#include "formats/Encoding.h"
#include "formats/packs/PackColumn.h"
#include "games/trivia/Pack.h"

#include <stop_token>

namespace gameverse {

inline constexpr std::size_t largestQuestionPack = std::size_t{10} << 20U;

/// What a player can say about a file, where its own contents leave doubt.
struct PackOptions {
    std::string encoding;            ///< Empty for none chosen.
    std::vector<PackColumn> columns; ///< From the first. Empty to go by the headings.
    bool hasHeader = true;
    bool decodesEntities = true;
};

struct PackReading {
    static constexpr std::size_t mostListed = 100; ///< One more line then counts the rest.

    struct Column {
        Message name;
        std::string example; ///< From the first rows.
        PackColumn holds = PackColumn::Unused;
    };

    /// The rows that are sound. Unless there are faults, it has at least one.
    trivia::Pack pack;
    /// One for the whole table, or one for each bad row.
    std::vector<Message> faults;
    int badRows = 0;
    /// What was assumed or changed, besides the encoding.
    std::vector<Message> notices;

    Decoding decoding;
    std::vector<Column> columns;
    bool isHeaderRecognised = false;
    bool hasEntities = false;
};

/// For callers to ask before they read a player's file.
std::optional<Refusal> refusalOfPackSize(std::uintmax_t bytes);

/// A refusal is of a file that is no table at all. Once stopped, it gives only part of the file.
std::variant<PackReading, Refusal> readQuestionPack(std::string_view bytes,
                                                    const PackOptions &options = {},
                                                    const std::stop_token &stop = {});

/// In UTF-8 under the template's headings. It reads back the same if entities are not decoded.
std::string questionPackAsCsv(const trivia::Pack &pack);

} // namespace gameverse
