#include "services/access/TextEdit.h"

#include <QAccessible>

namespace gameverse {

TextEdit TextEdit::between(const QString &before, const QString &after, qsizetype cursor,
                           qsizetype selectedFrom)
{
    const qsizetype shorter = std::min(before.size(), after.size());
    qsizetype tail = 0;
    while (tail < std::min(shorter, after.size() - cursor)
           && before[before.size() - 1 - tail] == after[after.size() - 1 - tail])
        ++tail;
    qsizetype head = 0;
    while (head < shorter - tail && head != selectedFrom && before[head] == after[head])
        ++head;
    if (head > 0 && before[head - 1].isHighSurrogate())
        --head;
    return {static_cast<int>(head), before.mid(head, before.size() - tail - head),
            after.mid(head, after.size() - tail - head)};
}

void TextEdit::tellScreenReader(QObject *field) const
{
    if (!removed.isEmpty()) {
        QAccessibleTextRemoveEvent event(field, position, removed);
        QAccessible::updateAccessibility(&event);
    }
    if (!inserted.isEmpty()) {
        QAccessibleTextInsertEvent event(field, position, inserted);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace gameverse
