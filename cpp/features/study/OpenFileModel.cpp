#include "features/study/OpenFileModel.h"

#include "features/study/GameFileModel.h"
#include "shell/navigation/Navigator.h"

namespace gameverse {

FileChooser::Reading OpenFileModel::readingOf(const QString &path)
{
    return [this, path](const std::stop_token &stop) -> Sequel {
        return [this, listing = GameListing::read(path, stop)] {
            if (listing->problem.isEmpty())
                m_context.navigator.pushOver(*this,
                                             std::make_unique<GameFileModel>(m_context, listing));
            else
                refuse(tr("%1 was not opened. %2").arg(listing->name, listing->problem));
        };
    };
}

} // namespace gameverse
