#include "features/arcade/touch/TouchLayout.h"

#include "features/arcade/HeldKeys.h"
#include "services/text/Translation.h"
#include "shell/input/InputNames.h"

#include <QPoint>

namespace gameverse {
namespace {

/// A thumb this near the middle of a cross, as a share of its size, holds nothing.
constexpr double deadZone = 0.08;
/// It holds two directions when the lesser is this much of the greater, which is 30 degrees.
constexpr double diagonal = 0.577;

QPoint directionOf(Control control)
{
    using enum Control;
    const auto isAnyOf = [control](auto... controls) { return ((control == controls) || ...); };
    const int right = static_cast<int>(isAnyOf(ArrowRight, LetterRight, RightAction));
    const int left = static_cast<int>(isAnyOf(ArrowLeft, LetterLeft, LeftAction));
    const int down = static_cast<int>(isAnyOf(ArrowDown, LetterDown));
    const int up = static_cast<int>(isAnyOf(ArrowUp, LetterUp));
    return {right - left, down - up};
}

bool steers(Control control)
{
    return control < Control::Action;
}

} // namespace

ButtonGroup::ButtonGroup(QList<Control> controls, QString text, QString keys, QObject *parent)
    : QObject(parent)
    , m_controls(std::move(controls))
    , m_text(std::move(text))
    , m_keys(std::move(keys))
{}

QVariantList ButtonGroup::arrows() const
{
    QVariantList arrows;
    for (const Control control : m_controls)
        arrows << QPointF(directionOf(control));
    return arrows;
}

bool ButtonGroup::isCross() const
{
    return m_controls.size() == 4 && std::ranges::all_of(m_controls, steers);
}

QList<Control> ButtonGroup::controlsAt(QPointF share) const
{
    if (!isCross()) {
        const auto place =
            static_cast<qsizetype>(share.x() * static_cast<double>(m_controls.size()));
        return {m_controls[std::clamp<qsizetype>(place, 0, m_controls.size() - 1)]};
    }
    const QPointF lean = share - QPointF(0.5, 0.5);
    const double enough = std::max(deadZone,
                                   (m_takesDiagonals ? diagonal : 1)
                                       * std::max(std::abs(lean.x()), std::abs(lean.y())));
    QList<Control> controls = m_controls;
    controls.removeIf(
        [&](Control control) { return QPointF::dotProduct(lean, directionOf(control)) < enough; });
    return m_takesDiagonals ? controls : controls.mid(0, 1);
}

void TouchLayout::setSession(ArcadeSession *session)
{
    m_session = session;
    m_left.clear();
    m_right.clear();
    if (session != nullptr) {
        QStringList purposes;
        for (const ControlHelp &help : session->controlHelp()) {
            // The mouse has the field, and choices have their cards. Other keys for one purpose
            // need no second button.
            const QString purpose = translated(help.action);
            if (help.controls.empty() || help.controls.front() == Control::FirstChoice
                || purposes.contains(purpose))
                continue;
            purposes << purpose;
            add(help, purpose);
        }
    }
    Q_EMIT changed();
}

void TouchLayout::add(const ControlHelp &help, const QString &text)
{
    const QList<Control> controls(help.controls.begin(), help.controls.end());
    const bool allSteer = std::ranges::all_of(controls, steers);
    const QString keys = allSteer ? QString() : InputNames::keysOf(bindingOf(help));
    if (allSteer && controls.size() == 2) {
        m_left.prepend(new ButtonGroup({controls.first()}, text, keys, this));
        m_right.prepend(new ButtonGroup({controls.last()}, text, keys, this));
        return;
    }
    auto *group = new ButtonGroup(controls, text, keys, this);
    group->setTakesDiagonals(help.takesDiagonals);
    (group->isCross() ? m_left : m_right).prepend(group);
}

} // namespace gameverse
