#include "services/access/ScreenReaderNotices.h"

#include "services/access/AccessibleNode.h"
#include "services/access/SpeechStyle.h"

#include <QPointer>

namespace gameverse {
namespace {

#ifdef Q_OS_LINUX

/// A busy screen reader asks for a notice's text some time after it was told of it.
constexpr qsizetype noticesKept = 32;

class NoticeLabel : public AccessibleNode {
public:
    NoticeLabel(QAccessibleInterface &notice, QString text)
        : m_notice(notice)
        , m_text(std::move(text))
    {}

    QAccessibleInterface *parent() const override { return &m_notice; }
    QAccessible::Role role() const override { return QAccessible::StaticText; }
    QString name() const override { return m_text; }

private:
    QAccessibleInterface &m_notice;
    QString m_text;
};

/// Every Orca reads a notification when it appears, whereas those before 45 ignore Qt's
/// announcements. Orca 43 brailles only its labels, and would speak a name as well as a label.
class Notice : public AccessibleNode {
    Q_DISABLE_COPY_MOVE(Notice)

public:
    Notice(QWindow &window, const QString &text)
        : m_window(&window)
        , m_label(QAccessible::registerAccessibleInterface(new NoticeLabel(*this, text)))
    {}
    ~Notice() override { QAccessible::deleteAccessibleInterface(m_label); }

    QAccessibleInterface *parent() const override
    {
        return QAccessible::queryAccessibleInterface(m_window);
    }
    QAccessible::Role role() const override { return QAccessible::Notification; }
    QString name() const override { return {}; }
    int childCount() const override { return 1; }
    QAccessibleInterface *child(int index) const override
    {
        return index == 0 ? QAccessible::accessibleInterface(m_label) : nullptr;
    }
    int indexOfChild(const QAccessibleInterface *node) const override
    {
        return node == child(0) ? 0 : -1;
    }

private:
    QPointer<QWindow> m_window;
    QAccessible::Id m_label;
};

#endif

} // namespace

ScreenReaderNotices::~ScreenReaderNotices()
{
    for (const QAccessible::Id notice : std::as_const(m_delivered))
        QAccessible::deleteAccessibleInterface(notice);
}

void ScreenReaderNotices::post(const QString &text)
{
    if (m_waiting.isEmpty())
        QMetaObject::invokeMethod(this, &ScreenReaderNotices::deliver, Qt::QueuedConnection);
    m_waiting << text;
}

void ScreenReaderNotices::deliver()
{
    const QString text = spokenTogether(std::exchange(m_waiting, {}));
#ifdef Q_OS_LINUX
    m_delivered << QAccessible::registerAccessibleInterface(new Notice(*m_window, text));
    tellScreenReader(QAccessible::accessibleInterface(m_delivered.last()), QAccessible::ObjectShow);
    if (m_delivered.size() > noticesKept)
        QAccessible::deleteAccessibleInterface(m_delivered.takeFirst());
#else
    QAccessibleAnnouncementEvent event(m_window, text);
    QAccessible::updateAccessibility(&event);
#endif
}

} // namespace gameverse
