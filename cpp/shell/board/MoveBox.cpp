#include "shell/board/MoveBox.h"

#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/board/TypedWords.h"

namespace gameverse {
namespace {

/// Every move has a digit or a sign in it, but for a few of three letters at most, such as OOO.
bool isWord(const QString &text)
{
    return text.size() > 3
        && std::ranges::all_of(plainWord(text), [](QChar each) { return each.isLetter(); });
}

bool isLegal(Position position, const QString &text)
{
    return !position.play(text.toStdString());
}

} // namespace

MoveBox::MoveBox(BoardInput &input, BoardReader &reader, BoardJumps &jumps, Readout &readout,
                 QObject *parent)
    : QObject(parent)
    , m_input(input)
    , m_reader(reader)
    , m_jumps(jumps)
    , m_readout(readout)
{}

bool MoveBox::enter(const QString &text, const QVariantList &actions)
{
    m_actions.clear();
    for (const QVariant &action : actions)
        m_actions << action.value<Action *>();
    m_readout.close();
    const QString line = text.simplified();
    if (line.isEmpty()) {
        Q_EMIT finished();
        return true;
    }
    if (m_play && isLegal(m_input.position(), line))
        return play(line);

    const QString word = line.section(u' ', 0, 0);
    if (const Command *command = findByWord(commands(), word))
        return run(*command, word, line.section(u' ', 1));
    const PieceKinds kinds = m_reader.kinds();
    if (const PieceKind *kind = kinds.called(line)) {
        Q_EMIT finished();
        m_reader.readKind(*kind);
        return true;
    }
    if (const QString meant = nearestWord(word); !meant.isEmpty())
        return refuse(tr("“%1” is not a move or a command. Did you mean %2?").arg(word, meant));
    if (!m_play)
        return refuse(tr("“%1” is not a command. Type help for a list.").arg(word));
    if (isWord(word))
        return refuse(
            paragraphOf({tr("“%1” is not a move or a command. Type help for a list.").arg(word),
                         translated(m_input.position().form().howToWrite())}));
    return play(line);
}

bool MoveBox::play(const QString &move)
{
    if (!m_play(move))
        return false;
    Q_EMIT finished();
    return true;
}

bool MoveBox::run(const Command &command, const QString &word, const QString &place)
{
    using Kind = Command::Kind;
    if (!isOffered(command))
        return refuse(tr("“%1” does not apply here. Type help for a list.").arg(word));
    if (command.kind == Kind::GoTo && place.isEmpty())
        return refuse(tr("Name a place after it, as in “%1 %2”.")
                          .arg(word, m_input.board()->isNumbered() ? "12" : "b2"));
    if (!place.isEmpty() && command.kind != Kind::GoTo && command.kind != Kind::AtCursor)
        return refuse(tr("Type “%1” with nothing after it.").arg(word));
    if (command.kind == Kind::Move)
        return play(command.name);
    using Axis = BoardJumps::Axis;
    const Axis axis = command.name == "readRow" ? Axis::Row
        : command.name == "readColumn"          ? Axis::Column
                                                : Axis::Usual;
    if (!place.isEmpty() && !m_jumps.toPlace(place, axis))
        return false;

    Q_EMIT finished();
    if (command.kind == Kind::Help)
        m_readout.read("help", [this] { return help(); });
    else if (Action *action = actionFor(command))
        Q_EMIT action->triggered(0, {});
    return true;
}

bool MoveBox::isOffered(const Command &command) const
{
    if (command.kind == Command::Kind::Move)
        return m_play && m_input.actions()->rowCount() > 0;
    return command.name.isEmpty() || actionFor(command) != nullptr;
}

Action *MoveBox::actionFor(const Command &command) const
{
    const auto found = std::ranges::find_if(m_actions, [&command](const Action *action) {
        return action->name() == command.name && action->isEnabled();
    });
    return found == m_actions.end() ? nullptr : *found;
}

QString MoveBox::nearestWord(const QString &typed) const
{
    QStringList words;
    for (const Command &command : commands()) {
        if (isOffered(command))
            words << ownWordsOf(command.words) << englishWordsOf(command.words);
    }
    words << m_reader.kinds().plurals();
    const auto found = std::ranges::find_if(
        words, [&typed](const QString &word) { return isNearMiss(typed, word); });
    return found == words.end() ? QString() : *found;
}

QString MoveBox::purposeOf(const Command &command) const
{
    if (command.kind == Command::Kind::GoTo)
        return tr("Go to the cell, row or column that you name after it");
    if (command.kind != Command::Kind::Move)
        return command.kind == Command::Kind::Help ? QString() : actionFor(command)->text();
    Position next = m_input.position();
    return next.play(command.name.toStdString()) ? QString()
                                                 : translated(next.lastStep().words.label);
}

QStringList MoveBox::help() const
{
    QStringList lines;
    for (const Command &command : commands()) {
        if (const QString purpose = isOffered(command) ? purposeOf(command) : QString();
            !purpose.isEmpty())
            lines << tr("%1: %2").arg(ownWordsOf(command.words).front(),
                                      purpose.back().isPunct() ? purpose : tr("%1.").arg(purpose));
    }
    if (const QStringList kinds = m_reader.kinds().plurals(); !kinds.isEmpty())
        lines << tr("%1: Where are they?").arg(Formats::list(kinds));
    return lines;
}

bool MoveBox::refuse(const QString &reason)
{
    m_readout.refuse(reason);
    return false;
}

} // namespace gameverse
