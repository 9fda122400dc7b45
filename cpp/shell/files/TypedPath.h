// File names as players type and read them.
#pragma once

#include <QDir>

namespace gameverse {

/// The player's documents, or failing that their home.
QDir documentsFolder();
/// A path may begin with ~, or be relative to the folder.
QString absolutePathOf(const QString &typed, const QDir &folder);
/// With that ending, such as ".csv", unless it has it already.
QString withEnding(const QString &path, const QString &ending);
/// Without the characters that some system forbids.
QString asFileName(QString text);

} // namespace gameverse
