#include "shell/speech/AccessibleField.h"

#include "services/access/AccessibleNames.h"

namespace gameverse {

QAccessibleInterface *AccessibleField::create(const QString & /*className*/, QObject *object)
{
    auto *item = qobject_cast<QQuickItem *>(object);
    if (item == nullptr || item->metaObject()->indexOfProperty("cursorPosition") < 0)
        return nullptr;
    return new AccessibleField(*item);
}

void AccessibleField::moveInto(QQuickItem &holder)
{
    m_holder = &holder;
    // Or the screen would list it too.
    if (QObject *attached = attachedAccessibleOf(*object()))
        attached->setProperty("ignored", true);
}

QAccessibleInterface *AccessibleField::parent() const
{
    return m_holder.isNull() ? AccessibleItem::parent()
                             : QAccessible::queryAccessibleInterface(m_holder);
}

void *AccessibleField::interface_cast(QAccessible::InterfaceType type)
{
    return type == QAccessible::TextInterface ? static_cast<QAccessibleTextInterface *>(this)
                                              : nullptr;
}

QString AccessibleField::text(QAccessible::Text kind) const
{
    const QObject *attached = attachedAccessibleOf(*object());
    if (attached != nullptr && (kind == QAccessible::Name || kind == QAccessible::Description))
        return attached->property(kind == QAccessible::Name ? "name" : "description").toString();
    return kind == QAccessible::Value ? wholeText() : QString();
}

QAccessible::State AccessibleField::state() const
{
    QAccessible::State state = AccessibleItem::state();
    state.editable = true;
    state.focusable = true;
    state.focused = quickItem().hasActiveFocus();
    return state;
}

// A braille display's routing keys do this.
void AccessibleField::setCursorPosition(int position)
{
    object()->setProperty("cursorPosition", position);
}

int AccessibleField::selectionCount() const
{
    return object()->property("selectionStart") != object()->property("selectionEnd") ? 1 : 0;
}

void AccessibleField::selection(int /*index*/, int *start, int *end) const
{
    *start = object()->property("selectionStart").toInt();
    *end = object()->property("selectionEnd").toInt();
}

} // namespace gameverse
