// File names as players type and read them.
#pragma once

#include <QDir>

namespace gameverse {

/// The player's documents, or failing that their home.
QDir documentsFolder();
/// A folder that was remembered, unless it has gone since.
QDir folderOrDocuments(const QString &remembered);
/// A path may begin with ~, be relative to the folder, or be a file: URL.
QString absolutePathOf(const QString &typed, const QDir &folder);
/// With that ending, such as ".csv", unless it has it already.
QString withEnding(const QString &path, const QString &ending);
/// Without the characters that some system forbids.
QString asFileName(QString text);

} // namespace gameverse
