// A text field as Orca sees it. Qt's own gives its text no extent, so Orca 43 never reads that out.
#pragma once

#include "services/access/WholeText.h"
#include "shell/speech/AccessibleItem.h"

namespace gameverse {

/// It serves any item that has the properties `text` and `cursorPosition`.
class AccessibleField : public AccessibleItem, public WholeText {
public:
    using AccessibleItem::AccessibleItem;
    static QAccessibleInterface *create(const QString &className, QObject *object);

    /// That item must then list it among its children.
    void moveInto(QQuickItem &holder);

    QAccessibleInterface *parent() const override;
    void *interface_cast(QAccessible::InterfaceType type) override;
    QAccessible::Role role() const override { return QAccessible::EditableText; }
    using WholeText::text;
    QString text(QAccessible::Text kind) const override;
    QAccessible::State state() const override;
    int childCount() const override { return 0; }
    QAccessibleInterface *child(int /*index*/) const override { return nullptr; }
    int indexOfChild(const QAccessibleInterface * /*child*/) const override { return -1; }

    QString wholeText() const override { return object()->property("text").toString(); }
    int cursorPosition() const override { return object()->property("cursorPosition").toInt(); }
    void setCursorPosition(int position) override;
    int selectionCount() const override;
    void selection(int index, int *start, int *end) const override;

private:
    QPointer<QQuickItem> m_holder;
};

} // namespace gameverse
