#include "shell/files/SaveModel.h"

#include "shell/files/TypedPath.h"

namespace gameverse {

void SaveModel::write(const QString &typedPath, bool mayReplace)
{
    const QString typed = absolutePathOf(typedPath, documentsFolder());
    if (QFileInfo(typed).isDir())
        Q_EMIT refused(tr("%1 is a folder. Add a file name.").arg(QDir::toNativeSeparators(typed)));
    else if (!mayReplace && QFileInfo::exists(completed(typed)))
        Q_EMIT alreadyExists();
    else
        writeTo(completed(typed));
}

} // namespace gameverse
