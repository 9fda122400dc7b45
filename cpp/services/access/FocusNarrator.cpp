#include "services/access/FocusNarrator.h"

#include "services/access/SignNames.h"

#include "services/access/SpeechStyle.h"
#include "services/access/TextEdit.h"
#include "services/text/Formats.h"

#include <QKeyEvent>

namespace gameverse {

QString FocusNarrator::look(QAccessibleInterface *focus)
{
    if (focus == nullptr)
        return {};
    const Sight now = sightOf(*focus);
    const QString news = now.path != m_seen.path ? arrivalAt(now)
        : now.value != m_seen.value              ? now.value
                                                 : editTo(now);
    m_seen = now;
    m_lastKey = LastKey::Other;
    return news;
}

void FocusNarrator::noteKey(const QKeyEvent &press)
{
    const bool moves =
        press.key() >= Qt::Key_Home && press.key() <= Qt::Key_Right && press.key() != Qt::Key_Up;
    if (press.key() == Qt::Key_Backspace || press.key() == Qt::Key_Delete
        || press.matches(QKeySequence::Cut))
        m_lastKey = LastKey::Deletes;
    else if (moves || press.matches(QKeySequence::SelectAll))
        m_lastKey = LastKey::Moves;
    else if (press.key() < Qt::Key_Escape)
        m_lastKey = LastKey::Types;
}

FocusNarrator::Sight FocusNarrator::sightOf(QAccessibleInterface &focus)
{
    Sight sight;
    for (auto *node = &focus; node != nullptr && node->role() != QAccessible::Window;
         node = node->parent())
        sight.path.prepend(QAccessible::uniqueId(node));
    if (focus.role() == QAccessible::CheckBox)
        sight.value = focus.state().checked ? tr("on") : tr("off");
    else if (const QAccessibleValueInterface *value = focus.valueInterface())
        sight.value = Formats::number(value->currentValue().toInt());
    sight.isField = focus.role() == QAccessible::EditableText;
    if (sight.isField) {
        const QAccessibleTextInterface &field = *focus.textInterface();
        sight.text = field.text(0, field.characterCount());
        sight.cursor = sight.selectionStart = sight.selectionEnd = field.cursorPosition();
        if (field.selectionCount() > 0)
            field.selection(0, &sight.selectionStart, &sight.selectionEnd);
    }
    return sight;
}

QString FocusNarrator::roleOf(const QAccessibleInterface &node)
{
    switch (node.role()) {
    case QAccessible::Button:
        return tr("button");
    case QAccessible::CheckBox:
        return tr("switch");
    case QAccessible::Dialog:
        return tr("dialog");
    case QAccessible::EditableText:
        return tr("text field");
    case QAccessible::Slider:
        return tr("slider");
    default:
        return {};
    }
}

QString FocusNarrator::arrivalAt(const Sight &now)
{
    QStringList sentences;
    m_named.clear();
    for (const QAccessible::Id id : now.path) {
        const bool isFocus = id == now.path.last();
        if (!isFocus && m_seen.path.contains(id))
            continue;
        const QAccessibleInterface &node = *QAccessible::accessibleInterface(id);
        const QString name = node.text(QAccessible::Name);
        // A list is often named as its screen is.
        if (!isFocus && m_named.contains(name))
            continue;
        QStringList parts{name, roleOf(node)};
        if (isFocus)
            parts << now.value << now.text;
        else
            m_named << name;
        parts.removeAll(QString());
        sentences << Formats::list(parts) << node.text(QAccessible::Description);
    }
    return spokenTogether(sentences);
}

QString FocusNarrator::editTo(const Sight &now) const
{
    if (now.text != m_seen.text) {
        const TextEdit edit =
            TextEdit::between(m_seen.text, now.text, now.cursor, m_seen.selectionStart);
        if (m_lastKey == LastKey::Deletes && !edit.removed.isEmpty())
            return tr("%1 deleted").arg(SignNames::of(edit.removed));
        return m_lastKey == LastKey::Types ? SignNames::of(edit.inserted) : QString();
    }
    if (m_lastKey != LastKey::Moves || !now.isField)
        return {};
    const int selected = now.selectionEnd - now.selectionStart;
    if (selected > 0)
        return tr("%1 selected").arg(SignNames::of(now.text.mid(now.selectionStart, selected)));
    return now.cursor < now.text.size() ? SignNames::of(now.text.mid(now.cursor, 1))
                                        : tr("end of text");
}

} // namespace gameverse
