#include "shell/input/KeymapEdit.h"

#include "services/text/Translation.h"
#include "shell/input/InputEvents.h"
#include "shell/input/InputNames.h"
#include "shell/input/KeyPlaces.h"

namespace gameverse {
namespace {

using Key = KeyBinding::Key;
using Freedom = ListedAction::Freedom;

bool isSame(const Key &one, const Key &other, Device device)
{
    return device == Device::Pad
        ? one.pad == other.pad
        : one.combination == other.combination && one.isPlace == other.isPlace;
}

/// What a press of it comes as. Under a layout without Latin letters, that is its place.
QKeyCombination asPressed(const Key &key)
{
    const QChar printed = key.isPlace ? printedAt(key.combination.key()).front() : QChar();
    return key.isPlace && printed.script() <= QChar::Script_Latin
        ? QKeyCombination(static_cast<Qt::Key>(printed.unicode()))
        : key.combination;
}

bool collide(const Key &one, const Key &other, bool areModifiersIgnored, Layout layout)
{
    if (!one.hasKey() || (one.isPlace != other.isPlace && layout == Layout::Ignored))
        return false;
    const bool areAlike = one.isPlace == other.isPlace;
    const auto code = [&](const Key &key) {
        const QKeyCombination pressed = areAlike ? key.combination : asPressed(key);
        return areModifiersIgnored ? QKeyCombination(pressed.key()) : pressed;
    };
    return code(one) == code(other);
}

/// By what it types, or as the system's own key for the command.
bool takesUnlisted(KeyBinding binding, const Key &key)
{
    binding.keys.clear();
    const QKeyCombination pressed = key.combination;
    return binding
        .stepOf({QEvent::KeyPress, pressed.key(), pressed.keyboardModifiers(), textOf(pressed)})
        .has_value();
}

/// A control takes Shift+Left for Left, before any action of its page sees it.
bool isSwallowedAs(const Key &key, const Key &plain)
{
    const QKeyCombination pressed = key.combination;
    return plain.hasKey()
        && plain.combination
        == QKeyCombination(pressed.keyboardModifiers() & ~idleModifiers(pressed.key()),
                           pressed.key());
}

} // namespace

QList<KeySlot> KeySlot::changeable()
{
    QList<KeySlot> found;
    for (const ListedAction &action : listedActions()) {
        const std::size_t count = defaultKeymap().at(action.name).keys.size();
        for (std::size_t index = 0; index < count && action.freedom != Freedom::Nothing; ++index)
            found.append({&action, index});
    }
    return found;
}

QString KeySlot::title() const
{
    const std::vector<Message> &titles = action->titles;
    if (index && titles.size() > 1)
        return translated(titles.at(*index));
    const bool isOneOfMany = index && action->freedom != Freedom::Nothing
        && defaultKeymap().at(action->name).keys.size() > 1;
    return translated(isOneOfMany ? phrase("Actions", "%1 (%2)")
                                        .with(titles.front())
                                        .with(InputNames::keyOf(in(defaultKeymap())).toStdString())
                                  : titles.front());
}

const KeyBinding::Key &KeySlot::in(const Keymap &keymap) const
{
    return keymap.at(action->name).keys.at(index.value_or(0));
}

bool KeySlot::isFree(Device device) const
{
    if (!index || action->freedom == Freedom::Nothing)
        return false;
    return device == Device::Pad ? !isDirection(in(defaultKeymap()).pad)
                                 : action->freedom != Freedom::Button;
}

bool KeySlot::admits(Device device, const Key &wanted) const
{
    if (!isFree(device))
        return false;
    if (device == Device::Pad)
        return !isDirection(wanted.pad) && (wanted.pad != PadButton::None || !action->needsButton);
    const Qt::Key key = wanted.combination.key();
    const bool isModifier = (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock)
        || (key >= Qt::Key_Super_L && key <= Qt::Key_Super_R) || key == Qt::Key_AltGr;
    const bool isPlain = wanted.combination.keyboardModifiers() == Qt::NoModifier;
    // A dead key has no name that it could be stored under.
    const QKeySequence sequence(wanted.combination);
    if (QKeySequence::fromString(sequence.toString()) != sequence)
        return false;
    // Tab moves the focus even from a game's field.
    return wanted.hasKey() && key > 0 && !isModifier && key != Qt::Key_Tab && key != Qt::Key_Backtab
        && (isPlain || (!action->isHeld() && !wanted.isPlace));
}

void assign(Keymap &keymap, const KeySlot &slot, Device device, const Key &wanted)
{
    KeyBinding &binding = keymap.at(slot.action->name);
    Key &key = binding.keys.at(slot.index.value_or(0));
    if (device == Device::Pad) {
        key.pad = wanted.pad;
        return;
    }
    key.combination = wanted.combination;
    key.isPlace = wanted.isPlace;
    const KeyBinding &usual = defaultKeymap().at(slot.action->name);
    const bool isUsual = std::ranges::equal(binding.keys, usual.keys, [](auto &one, auto &other) {
        return isSame(one, other, Device::Keyboard);
    });
    binding.label = isUsual ? usual.label : Message();
    binding.standard = isUsual ? usual.standard : QKeySequence::UnknownKey;
}

QList<KeySlot> rivalsOf(const Keymap &keymap, const KeySlot &slot, Device device, Layout layout)
{
    const Key &own = slot.in(keymap);
    const bool isUsual = isSame(own, slot.in(defaultKeymap()), device);
    QList<KeySlot> rivals;
    for (const ListedAction &action : listedActions()) {
        if (!action.scopes.testAnyFlags(slot.action->scopes))
            continue;
        const KeyBinding &binding = keymap.at(action.name);
        const qsizetype before = rivals.size();
        for (std::size_t index = 0; index < binding.keys.size(); ++index) {
            const KeySlot other{&action, index};
            const Key &key = binding.keys[index];
            // Those that share a key as the program comes are made to live together.
            if (other == slot || (isUsual && isSame(key, other.in(defaultKeymap()), device)))
                continue;
            const bool conflicts = device == Device::Pad
                ? own.pad != PadButton::None && own.pad == key.pad
                : collide(own, key, slot.action->isHeld() || action.isHeld(), layout)
                    || (!other.isFree(device) && isSwallowedAs(own, key));
            if (conflicts)
                rivals << other;
        }
        if (device == Device::Keyboard && !isUsual && rivals.size() == before
            && &action != slot.action && takesUnlisted(binding, own))
            rivals.append({&action, std::nullopt});
    }
    return rivals;
}

KeySwap::KeySwap(Keymap before, const KeySlot &slot, Device device, const Key &wanted)
    : keymap(std::move(before))
{
    const Key old = slot.in(keymap);
    assign(keymap, slot, device, wanted);
    rivals = rivalsOf(keymap, slot, device, Layout::Current);
    QList<KeySlot> changed{slot};
    for (qsizetype next = 0; next < changed.size(); ++next) {
        const KeySlot mover = changed[next];
        const Key &vacated = isSame(mover.in(keymap), wanted, device) ? old : wanted;
        for (const KeySlot &rival : rivalsOf(keymap, mover, device, Layout::Current)) {
            isPossible = !changed.contains(rival) && rival.admits(device, vacated);
            if (!isPossible)
                return;
            assign(keymap, rival, device, vacated);
            changed << rival;
        }
    }
    displaced = changed.mid(1);
}

} // namespace gameverse
