#include "features/settings/ControlsModel.h"

#include "services/access/Announcer.h"
#include "services/audio/Mixer.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/input/Bindings.h"
#include "shell/input/InputEvents.h"
#include "shell/input/InputNames.h"
#include "shell/input/KeyPlaces.h"
#include "shell/input/StoredKeymap.h"

namespace gameverse {
namespace {

bool isModifier(int key)
{
    return key == Qt::Key_Shift || key == Qt::Key_Control || key == Qt::Key_Alt
        || key == Qt::Key_AltGr || key == Qt::Key_Meta;
}

} // namespace

ControlsModel::ControlsModel(const Context &context) : ScreenModel(context, "settings/Controls")
{
    // In the order of ListedAction::Group.
    m_group.offer({{"general", tr("Menus and all games")},
                   {"boards", tr("Boards")},
                   {"words", tr("Subwords and Trivia")},
                   {"arcade", tr("Arcade")}});
    connect(&m_group, &ChoiceModel::indexChanged, this, &ControlsModel::refresh);
    connect(&Bindings::current(), &Bindings::changed, this, &ControlsModel::refresh);
    connect(&context.preferences, &Preferences::changed, this, &ControlsModel::changed);
    // Installed only now, it comes before every other filter.
    connect(this, &ScreenModel::dialogsChanged, this, [this] {
        if (dialogs().contains("capture"))
            QCoreApplication::instance()->installEventFilter(this);
        else
            QCoreApplication::instance()->removeEventFilter(this);
    });
    Bindings::current().followLayout();
}

QString ControlsModel::problem() const
{
    const QString unsaved = m_context.preferences.problem();
    return paragraphOf(
        {m_context.storedKeymap.problem(),
         unsaved.isEmpty() ? QString() : tr("Your changes apply, but are not saved."), unsaved});
}

QString ControlsModel::nameOf(const KeyBinding::Key &key, Device device)
{
    const QString name = device == Device::Pad ? InputNames::of(key.pad) : InputNames::keyOf(key);
    return name.isEmpty() ? tr("none") : name;
}

QString ControlsModel::stateOf(const KeySlot &slot)
{
    const KeyBinding::Key &key = slot.in(keymap());
    return tr("Key: %1. Button: %2.").arg(nameOf(key, Device::Keyboard), nameOf(key, Device::Pad));
}

QList<KeySlot> ControlsModel::shownSlots() const
{
    QList<KeySlot> shown = KeySlot::changeable();
    shown.removeIf([this](const KeySlot &slot) {
        return static_cast<int>(slot.action->group) != m_group.index();
    });
    return shown;
}

void ControlsModel::refresh()
{
    QList<TableRow> rows;
    for (const KeySlot &slot : shownSlots()) {
        const KeyBinding::Key &key = slot.in(keymap());
        const bool isChanged = key != slot.in(defaultKeymap());
        const QString title = isChanged ? tr("%1, changed").arg(slot.title()) : slot.title();
        rows.append({{title, InputNames::keyOf(key), InputNames::of(key.pad)},
                     tr("%1. %2").arg(title, stateOf(slot))});
    }
    m_rows.set(rows);
    Q_EMIT changed();
}

bool ControlsModel::canRemoveButton() const
{
    return m_slot.in(keymap()).pad != PadButton::None && m_slot.admits(Device::Pad, {});
}

bool ControlsModel::canReset() const
{
    return m_slot.in(keymap()) != m_slot.in(defaultKeymap());
}

void ControlsModel::openRow(int row)
{
    m_slot = shownSlots().value(row, m_slot);
    m_refusal.clear();
    Q_EMIT changed();
    openDialog("action");
}

void ControlsModel::capture(Device device)
{
    m_device = device;
    m_refusal.clear();
    m_question = device == Device::Pad
        ? tr("Press the new button. To cancel, press any direction, or Esc.")
        : tr("Press the new key. To cancel, press Esc, or any button on a pad.");
    Q_EMIT changed();
    closeDialogs();
    openDialog("capture");
}

bool ControlsModel::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || !watched->isWindowType())
        return false;
    const auto &press = *static_cast<QKeyEvent *>(event);
    if (!press.isAutoRepeat() && !isModifier(press.key()))
        take(press);
    return true;
}

void ControlsModel::take(const QKeyEvent &event)
{
    const std::optional<PadPress> press = PadEvent::pressOf(event);
    if (!press)
        Bindings::current().setPadInUse(std::nullopt);
    if (press ? m_device == Device::Keyboard || isDirection(press->button)
              : event.key() == Qt::Key_Escape) {
        m_context.mixer.play(Cue::Back);
        closeDialogs();
    } else if (press) {
        propose({{Device::Pad, {.pad = press->button}}});
    } else if (m_device == Device::Pad) {
        refuse(tr("That is a key. Press a button on a pad, or Esc."));
    } else {
        KeyBinding::Key key{
            combinationOf({QEvent::KeyPress, latinKeyOf(event), event.modifiers()})};
        const bool isPlain = key.combination.keyboardModifiers() == Qt::NoModifier;
        if (const auto place = placeOf(event); place && isPlain && m_slot.action->isHeld())
            key = {.combination = *place, .isPlace = true};
        propose({{Device::Keyboard, key}});
    }
}

void ControlsModel::removeButton()
{
    propose({{Device::Pad, {}}});
}

void ControlsModel::reset()
{
    QList<Wish> wishes;
    for (const Device device : {Device::Keyboard, Device::Pad}) {
        if (m_slot.isFree(device))
            wishes.append({device, m_slot.in(defaultKeymap())});
    }
    propose(wishes);
}

void ControlsModel::propose(const QList<Wish> &wishes)
{
    m_proposed = keymap();
    QStringList conflicts;
    for (const Wish &wish : wishes) {
        if (!m_slot.admits(wish.device, wish.key)) {
            const bool isChord = wish.key.combination.keyboardModifiers() != Qt::NoModifier;
            refuse(m_slot.action->isHeld() && isChord
                       ? tr("A key that is held in a game must be a single key.")
                       : tr("That key cannot be used."));
            return;
        }
        const KeySwap swap(m_proposed, m_slot, wish.device, wish.key);
        if (!swap.isPossible) {
            refuse(conflictOf(swap, wish));
            return;
        }
        if (!swap.rivals.isEmpty())
            conflicts << conflictOf(swap, wish);
        m_proposed = swap.keymap;
    }
    if (conflicts.isEmpty()) {
        apply();
        return;
    }
    m_question = paragraphOf(conflicts);
    Q_EMIT changed();
    closeDialogs();
    openDialog("swap");
}

QString ControlsModel::conflictOf(const KeySwap &swap, const Wish &wish)
{
    QStringList owners;
    for (const KeySlot &rival : swap.rivals)
        owners << tr("\"%1\"").arg(rival.title());
    owners.removeDuplicates();
    QStringList sentences{
        tr("%1 is used for %2.").arg(nameOf(wish.key, wish.device), Formats::list(owners))};
    if (!swap.isPossible) {
        const bool couldMove = std::ranges::all_of(
            swap.rivals, [&](const KeySlot &rival) { return rival.isFree(wish.device); });
        sentences << (couldMove ? tr("The two cannot be swapped, so change that one first.")
                                : tr("That cannot be changed."));
    }
    for (const KeySlot &other : swap.displaced) {
        const KeyBinding::Key &key = other.in(swap.keymap);
        sentences
            << (wish.device == Device::Pad && key.pad == PadButton::None
                    ? tr("\"%1\" would have no button.").arg(other.title())
                    : tr("\"%1\" would get %2.").arg(other.title(), nameOf(key, wish.device)));
    }
    return paragraphOf(sentences);
}

void ControlsModel::refuse(const QString &reason)
{
    m_refusal = reason;
    Q_EMIT changed();
    complain(reason);
}

void ControlsModel::apply()
{
    m_context.storedKeymap.set(m_proposed);
    closeDialogs();
    m_context.mixer.play(Cue::Confirm);
    m_context.announcer.say(tr("%1. %2").arg(m_slot.title(), stateOf(m_slot)));
}

void ControlsModel::resetAll()
{
    m_context.storedKeymap.set(defaultKeymap());
    m_context.announcer.say(tr("Every key and button is back at its default."));
}

} // namespace gameverse
