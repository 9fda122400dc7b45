#include "features/profiles/ProfilesModel.h"

#include "services/access/Announcer.h"
#include "services/audio/Mixer.h"

namespace gameverse {

ProfilesModel::ProfilesModel(const Context &context) : ScreenModel(context, "profiles/Profiles")
{
    connect(profiles(), &Profiles::succeeded, this, &ProfilesModel::succeed);
    connect(profiles(), &Profiles::refused, this, &ProfilesModel::refuse);
}

void ProfilesModel::viewStatistics(int row)
{
    if (row >= 0 && row < profiles()->all().size())
        m_context.routes.openStatistics(profiles()->all()[row]);
}

void ProfilesModel::askToDelete()
{
    if (profiles()->all().isEmpty())
        m_context.mixer.play(Cue::Error);
    else
        openDialog("delete");
}

void ProfilesModel::succeed(const QString &news)
{
    const bool wasRenamed = dialogs().contains("rename");
    m_problem.clear();
    Q_EMIT problemChanged();
    closeDialogs();
    Q_EMIT listWanted(wasRenamed);
    m_context.mixer.play(Cue::Confirm);
    m_context.announcer.say(news);
}

void ProfilesModel::refuse(const QString &reason)
{
    if (dialogs().contains("create") || dialogs().contains("rename")) {
        Q_EMIT nameRefused(reason);
        return;
    }
    m_problem = reason;
    Q_EMIT problemChanged();
    complain(reason);
}

} // namespace gameverse
