#include "features/online/PhraseModel.h"

#include "services/access/Announcer.h"
#include "services/text/Translation.h"
#include "shell/data/Settings.h"

namespace gameverse {

PhraseModel::PhraseModel(const Context &context, Client &client, NameSource nameOf, QObject *parent)
    : QObject(parent)
    , m_context(context)
    , m_client(client)
    , m_nameOf(std::move(nameOf))
{
    connect(&client, &Client::phraseSaid, this, &PhraseModel::hear);
    connect(context.settings.phrasesMuted, &Setting::changed, this, [this] { show({}); });
    m_fading.setSingleShot(true);
    connect(&m_fading, &QTimer::timeout, this, [this] { show({}); });
}

QStringList PhraseModel::choices()
{
    QStringList words;
    for (const Phrase &phrase : phrases())
        words << translated(phrase.words);
    return words;
}

void PhraseModel::say(int choice)
{
    if (choice >= 0 && choice < std::ssize(phrases()))
        m_client.say(phrases()[static_cast<std::size_t>(choice)].key);
}

void PhraseModel::hear(Side by, const Phrase &phrase)
{
    const bool isOwn = by == m_client.remoteMatch()->news().you;
    if (!isOwn && m_context.settings.phrasesMuted->isOn())
        return;
    const QString words = translated(phrase.words);
    show(isOwn ? tr("You say: %1").arg(words) : tr("%1 says: %2").arg(m_nameOf(by), words));
    m_fading.start(std::chrono::seconds(20));
    if (!isOwn)
        m_context.mixer.play(Cue::Confirm);
    m_context.announcer.say(m_latest);
}

void PhraseModel::show(const QString &text)
{
    m_latest = text;
    Q_EMIT changed();
}

} // namespace gameverse
