#include "shell/speech/VoiceModel.h"

#include "services/access/AccessibleNames.h"
#include "services/access/AccessibleNode.h"
#include "services/access/TextEdit.h"
#include "shell/speech/AccessibleField.h"
#include "shell/speech/BuiltInSpeech.h"

namespace gameverse {

VoiceModel::VoiceModel(Announcer &announcer, BuiltInSpeech &builtIn, QObject *parent)
    : QObject(parent)
    , m_announcer(announcer)
    , m_builtIn(builtIn)
{
    connect(&announcer, &Announcer::announced, this, &VoiceModel::announced);
    connect(&announcer, &Announcer::historyChanged, this, &VoiceModel::historyChanged);
    if (isReadThroughAtSpi)
        QAccessible::installFactory(AccessibleField::create);
    tendAccessibleNames(); // Qt asks the latest factory first, and this one must see every item.
}

bool VoiceModel::readsNewNames() const
{
    return isNewNameSpoken() && !m_builtIn.isOn();
}

void VoiceModel::reportEdit(QObject *field, const QString &before, const QString &after, int cursor)
{
    TextEdit::between(before, after, cursor).tellScreenReader(field);
}

} // namespace gameverse
