// Vets the player's data file, and brings it to the current version.
#pragma once

#include "services/storage/DataPlace.h"
#include "services/storage/Database.h"

#include <memory>

namespace gameverse {

class DataFile {
    Q_DECLARE_TR_FUNCTIONS(DataFile)

public:
    /// Hears before each stage of an upgrade how many are done, and how many there are.
    using Progress = std::function<void(int done, int stages)>;

    /// Creates or upgrades the file as needed. One that is not ours to use is left as it is.
    static std::unique_ptr<Database> open(const QString &path, const Progress &progress = {});

    static void checkForDamage(Database &database);

private:
    static int vettedVersion(Database &database);
    static void upgrade(Database &database, const std::function<void()> &beginStage);
};

} // namespace gameverse
