#include "features/menu/MenuModel.h"

#include "services/access/Announcer.h"
#include "shell/navigation/Navigator.h"
#include "shell/session/Launcher.h"

namespace gameverse {

MenuModel::MenuModel(const Context &context) : ScreenModel(context, "menu/Menu")
{
    const auto offerToContinue = [this] {
        if (!kept()->latestKey().isEmpty() && &m_context.navigator.top() == this)
            m_context.announcer.say(
                tr("Your match of %1 can be continued.").arg(kept()->latestName()));
    };
    connect(kept(), &KeptMatches::listed, this, offerToContinue, Qt::SingleShotConnection);
}

void MenuModel::continueLatest()
{
    m_context.launcher.resume(kept()->latestKey());
}

void MenuModel::openRecords(void (Routes::*opening)(const Profile &))
{
    if (const std::optional<Profile> active = profiles()->active())
        (m_context.routes.*opening)(*active);
    else
        complain(dataFile()->problem().isEmpty() ? tr("Your data is still being opened.")
                                                 : dataFile()->problem());
}

void MenuModel::retrySaving() const
{
    recorder()->hasFailed() ? recorder()->retry() : dataFile()->retry();
}

} // namespace gameverse
