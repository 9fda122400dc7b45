#include "shell/input/KeyHandler.h"

#include <QKeyEvent>
#include <QQuickItem>

namespace gameverse {
namespace {

bool isListed(const KeyBinding::Key &key, const QList<Action *> &listed)
{
    const QKeyEvent press(QEvent::KeyPress, key.combination.key(),
                          key.combination.keyboardModifiers());
    return std::ranges::any_of(listed, [&](const Action *action) {
        return action->isEnabled() && action->binding().stepOf(press);
    });
}

bool isOfFocusedControl(const Action &action)
{
    const auto *handler = qobject_cast<KeyHandler *>(action.parent());
    const auto *control =
        handler != nullptr ? qobject_cast<QQuickItem *>(handler->target()) : nullptr;
    return control != nullptr && control->hasActiveFocus();
}

} // namespace

void KeyHandler::setTarget(QObject *target)
{
    if (!m_target.isNull())
        m_target->removeEventFilter(this);
    m_target = target;
    if (target != nullptr)
        target->installEventFilter(this);
    Q_EMIT targetChanged();
}

bool KeyHandler::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    // A copy, since what an action does may change the list.
    const QList<Action *> actions = m_actions;
    const auto handle = [&actions](const QKeyEvent &press) {
        return std::ranges::any_of(actions, [&](Action *action) { return action->handle(press); });
    };
    const auto &press = *static_cast<QKeyEvent *>(event);
    const auto idle = press.modifiers() & idleModifiers(static_cast<Qt::Key>(press.key()));
    const bool isHandled = handle(press)
        || (idle != Qt::NoModifier
            && handle({QEvent::KeyPress, press.key(), press.modifiers() & ~idle, press.text(),
                       press.isAutoRepeat()}));
    if (isHandled)
        event->accept();
    return isHandled;
}

void KeyHandler::gather(const QQuickItem &item, QList<Action *> &actions) const
{
    if (!item.isVisible())
        return;
    for (const KeyHandler *handler : item.findChildren<KeyHandler *>(Qt::FindDirectChildrenOnly)) {
        if (handler != this)
            std::ranges::copy_if(handler->m_actions, std::back_inserter(actions),
                                 &Action::isEnabled);
    }
    for (const QQuickItem *child : item.childItems())
        gather(*child, actions);
}

QList<Action *> KeyHandler::controlsActions() const
{
    QList<Action *> actions;
    if (const auto *item = qobject_cast<QQuickItem *>(m_target))
        gather(*item, actions);
    return actions;
}

QVariantList KeyHandler::unlistedActions() const
{
    QList<Action *> listed = m_actions;
    QVariantList unlisted;
    const QList<Action *> actions = controlsActions();
    for (Action *action : actions) {
        if (std::ranges::all_of(action->binding().keys,
                                [&](const auto &key) { return isListed(key, listed); }))
            continue;
        listed << action;
        // Of several sliders, say, the help is to work the one that has the focus.
        const auto focused = std::ranges::find_if(actions, [action](const Action *other) {
            return other->name() == action->name() && other->text() == action->text()
                && isOfFocusedControl(*other);
        });
        unlisted << QVariant::fromValue(focused != actions.end() ? *focused : action);
    }
    return unlisted;
}

} // namespace gameverse
