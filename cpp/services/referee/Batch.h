// What a referee has to save and to send after one turn of its event loop.
#pragma once

#include "services/referee/Caller.h"
#include "services/storage/RefereeRecords.h"

namespace gameverse {

/// The mail tells of the changes, and so must not go out before they are saved.
struct Batch {
    RefereeChanges changes;
    std::vector<std::pair<ClientId, QString>> mail;
    /// The positions whose guess is to be made, by their rooms' IDs.
    std::vector<std::pair<QString, Position>> unguessed;

    void post(ClientId client, QString message) { mail.emplace_back(client, std::move(message)); }
};

} // namespace gameverse
