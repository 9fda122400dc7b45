// Finds the player's data file, vets it, and brings it to the current version.
#pragma once

#include "Database.h"

#include <memory>

namespace gameverse {

class DataFile {
    Q_DECLARE_TR_FUNCTIONS(DataFile)

public:
    /// A path for data that lasts only as long as its connection.
    static constexpr QLatin1String inMemory{":memory:"};

    static QString defaultPath();

    /// Creates or upgrades the file as needed. One that is not ours to use is left as it is.
    static std::unique_ptr<Database> open(const QString &path);

    /// Makes the folder for a database, and refuses a path at which none can be.
    static void preparePlace(const QString &path);
    static void checkForDamage(Database &database);

private:
    static int vettedVersion(Database &database);
    static void upgrade(Database &database);
};

} // namespace gameverse
