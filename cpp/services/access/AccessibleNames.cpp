#include "services/access/AccessibleNames.h"

#include "services/access/AccessibleNode.h"
#include "services/text/ScriptTranslator.h"

#include <QOperatingSystemVersion>
#include <QWindow>

namespace gameverse {
namespace {

class NameWatch : public QObject {
    Q_OBJECT

public:
    NameWatch(QObject *item, QObject *attached) : QObject(attached), m_item(item)
    {
        connect(attached, SIGNAL(nameChanged()), this, SLOT(follow()));
        connect(attached, SIGNAL(descriptionChanged()), this, SLOT(removeMarks()));
        removeMarks();
    }

private Q_SLOTS:
    void follow()
    {
        removeMarks();
        // Qt tells of the new name only after this signal.
        if (isReadThroughAtSpi && !isNewNameSpoken() && m_item->property("activeFocus").toBool())
            QMetaObject::invokeMethod(this, &NameWatch::refreshBraille, Qt::QueuedConnection);
    }

    // Unlike an assignment in QML, this leaves the property's binding in place.
    void removeMarks()
    {
        for (const char *property : {"name", "description"}) {
            const QString text = parent()->property(property).toString();
            if (const QString plain = withoutDirectionMarks(text); plain != text)
                parent()->setProperty(property, plain);
        }
    }

private:
    /// This event has Orca 43 read the item again for braille, without speaking.
    void refreshBraille()
    {
        const QAccessibleInterface *item = QAccessible::queryAccessibleInterface(m_item);
        if (item == nullptr || item->window() == nullptr || item->window()->focusObject() != m_item)
            return;
        QAccessibleTextSelectionEvent event(m_item, 0, 0);
        QAccessible::updateAccessibility(&event);
    }

    QObject *m_item;
};

/// Qt asks each factory in turn when an object is first wanted. This one leaves the making to Qt.
QAccessibleInterface *watchNames(const QString & /*className*/, QObject *object)
{
    QObject *attached = attachedAccessibleOf(*object);
    if (attached != nullptr && attached->findChild<NameWatch *>() == nullptr)
        new NameWatch(object, attached);
    return nullptr;
}

} // namespace

QObject *attachedAccessibleOf(const QObject &item)
{
    const auto found = std::ranges::find_if(item.children(), [](const QObject *child) {
        return child->inherits("QQuickAccessibleAttached");
    });
    return found == item.children().end() ? nullptr : *found;
}

void tendAccessibleNames()
{
    QAccessible::installFactory(watchNames);
}

bool isNewNameSpoken()
{
    if (isReadThroughAtSpi)
        return QT_VERSION >= QT_VERSION_CHECK(6, 8, 0);
    return QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
}

} // namespace gameverse

#include "AccessibleNames.moc"
