#include "shell/navigation/ScreenModel.h"

#include "services/access/Announcer.h"
#include "services/audio/Mixer.h"
#include "shell/navigation/Navigator.h"

namespace gameverse {

ScreenModel::ScreenModel(const Context &context, QString page)
    : m_context(context)
    , m_page(std::move(page))
{}

QStringList ScreenModel::dialogs() const
{
    if (!m_dialogs.isEmpty())
        return m_dialogs;
    const QString standing = standingDialog();
    return standing.isEmpty() ? QStringList() : QStringList{standing};
}

void ScreenModel::goBack()
{
    m_context.navigator.leave(*this);
}

void ScreenModel::openDialog(const QString &name)
{
    if (m_dialogs.contains(name))
        return;
    m_hadNoDialog = dialogs().isEmpty();
    m_dialogs << name;
    interrupt();
    Q_EMIT dialogsChanged();
}

void ScreenModel::closeDialog(const QString &name)
{
    if (m_dialogs.removeOne(name))
        Q_EMIT dialogsChanged();
}

void ScreenModel::closeDialogAndCarryOn(const QString &name)
{
    if (m_hadNoDialog && !standingDialog().isEmpty())
        carryOn();
    closeDialog(name);
}

// The top one first, so that each gives the focus back to what is under it.
void ScreenModel::closeDialogs()
{
    while (!m_dialogs.isEmpty())
        closeDialog(QString(m_dialogs.last()));
}

void ScreenModel::complain(const QString &problem) const
{
    m_context.mixer.play(Cue::Error);
    m_context.announcer.say(problem);
}

} // namespace gameverse
