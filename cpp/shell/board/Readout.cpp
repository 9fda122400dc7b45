#include "shell/board/Readout.h"

#include "services/access/Announcer.h"
#include "services/audio/Mixer.h"
#include "services/text/ScriptTranslator.h"
#include "services/text/Translation.h"

namespace gameverse {
namespace {

/// Two widths of the usual braille display.
constexpr qsizetype longestAnswer = 80;

} // namespace

Readout::Readout(const Context &context, const BoardInput &input, QObject *parent)
    : QObject(parent)
    , m_context(context)
{
    connect(&input, &BoardInput::picksChanged, this, &Readout::followPosition);
    connect(&input, &BoardInput::cursorChanged, this, &Readout::clearAnswer);
}

void Readout::say(const QString &answer)
{
    close();
    show(answer, false);
    m_context.announcer.sayOnce(m_context.announcer.speechStyle().pronounced(answer));
}

void Readout::refuse(const QString &reason)
{
    close();
    show(reason, true);
    m_context.mixer.play(Cue::Error);
    m_context.announcer.sayOnce(reason);
}

void Readout::read(const QString &topic, Source source)
{
    if (isOpen() && topic == m_topic) {
        goTo((m_index + 1) % m_lines.size());
        return;
    }
    const QStringList lines = source();
    const QString whole = paragraphOf(lines);
    if (lines.size() == 1 || withoutDirectionMarks(whole).size() <= longestAnswer) {
        say(whole);
        return;
    }
    clearAnswer();
    m_topic = topic;
    m_source = std::move(source);
    m_lines = lines;
    goTo(0);
}

void Readout::step(int lines)
{
    const qsizetype next = m_index + lines;
    if (next >= 0 && next < m_lines.size())
        goTo(next);
    else
        m_context.mixer.play(Cue::Edge);
}

void Readout::goToEnd(int step)
{
    if (isOpen())
        goTo(step < 0 ? 0 : m_lines.size() - 1);
}

void Readout::close()
{
    m_answer.clear();
    m_isRefusing = false;
    m_lines.clear();
    Q_EMIT changed();
}

void Readout::show(const QString &answer, bool isRefusal)
{
    if (answer.isEmpty() && m_answer.isEmpty())
        return;
    m_answer = answer;
    m_isRefusing = isRefusal;
    Q_EMIT changed();
}

void Readout::goTo(qsizetype index)
{
    m_index = index;
    Q_EMIT changed();
    Q_EMIT lineReached();
}

// Closing instead would hand the board a key that was meant for the lines.
void Readout::followPosition()
{
    clearAnswer();
    if (!isOpen())
        return;
    m_lines = m_source();
    m_index = std::clamp<qsizetype>(m_lines.size() - 1, 0, m_index);
    Q_EMIT changed();
    Q_EMIT lineRevised();
}

QString Readout::lineWithPlace() const
{
    //: A line of a long answer, its number, and how many there are.
    return tr("%3 %L1 of %L2").arg(m_index + 1).arg(m_lines.size()).arg(m_lines.value(m_index));
}

QString Readout::spokenLine() const
{
    return isOpen() ? m_context.announcer.speechStyle().pronounced(lineWithPlace()) : QString();
}

} // namespace gameverse
