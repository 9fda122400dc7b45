// Keeps a player's files from the other users of the computer. On Windows, the folders that hold
// them see to that.
#pragma once

#include <QString>

namespace gameverse {

/// Makes it, and any folders above it, for this user alone. One that exists is left as it is.
bool makePrivateFolder(const QString &path);
/// Makes an empty file for this user alone, unless something is there.
void makePrivateFile(const QString &path);
/// Closes a file or folder to everyone else, if it is this user's.
void closeToOthers(const QString &path);
/// Others may write to the file, which SQLite never allows by itself.
bool isShared(const QString &path);
/// It is this user's and is no link, and so is all that is directly in it.
bool isOwnFolder(const QString &path);

} // namespace gameverse
