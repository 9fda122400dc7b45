#include "features/menu/MenuModel.h"

#include "services/access/Announcer.h"
#include "shell/input/InputNames.h"
#include "shell/navigation/Navigator.h"

namespace gameverse {

MenuModel::MenuModel(const Context &context) : ScreenModel(context, "menu/Menu")
{
    connect(kept(), &KeptMatches::listed, this, &MenuModel::greet, Qt::SingleShotConnection);
    connect(&m_home, &HomeModel::namingWanted, this, [this] { openDialog("name"); });
    connect(profiles(), &Profiles::refused, this, &MenuModel::nameRefused);
    connect(profiles(), &Profiles::succeeded, this, [this] {
        if (!dialogs().contains("name"))
            return;
        closeDialogs();
        Q_EMIT cardsSpent();
        m_context.announcer.say(tr("Welcome, %1.").arg(profiles()->activeName()));
    });
}

void MenuModel::reveal()
{
    m_context.kept.reload();
    m_home.load();
    Q_EMIT cardsSpent();
}

void MenuModel::greet()
{
    if (&m_context.navigator.top() != this)
        return;
    if (!kept()->latestKey().isEmpty())
        m_context.announcer.say(tr("%1 continues your match of %2.")
                                    .arg(InputNames::ofAction("continue"), kept()->latestName()));
    else if (m_home.isNewcomer() && m_home.offersNaming())
        m_context.announcer.say(
            tr("Welcome. Beside the menu you can give your name, or pick a game."));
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
