#include "features/trivia/TemplateSaveModel.h"

#include "shell/files/FileBytes.h"
#include "shell/files/TypedPath.h"

#include <QResource>

namespace gameverse {

QString TemplateSaveModel::suggestedPath() const
{
    //: The name of a file.
    return QDir::toNativeSeparators(completed(documentsFolder().filePath(tr("My questions"))));
}

QString TemplateSaveModel::completed(const QString &path) const
{
    return withEnding(path, ".csv");
}

void TemplateSaveModel::writeTo(const QString &path)
{
    const QByteArray bytes = QResource(":/packaging/question-pack-template.csv").uncompressedData();
    if (const QString problem = writeFile(path, bytes); problem.isEmpty())
        Q_EMIT written(tr("The template is saved as %1. Fill it in with a spreadsheet, save it as "
                          "CSV, and import it.")
                           .arg(QDir::toNativeSeparators(path)));
    else
        Q_EMIT refused(problem);
}

} // namespace gameverse
