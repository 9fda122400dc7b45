#include "shell/input/StoredKeymap.h"

#include "shell/input/Bindings.h"
#include "shell/input/KeyPlaces.h"
#include "shell/input/KeymapEdit.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QKeyEvent>

namespace gameverse {
namespace {

using Key = KeyBinding::Key;

constexpr auto preferenceKey = "controls.keymap";

/// In the order of PadButton.
const QStringList &buttonWords()
{
    static const QStringList words =
        QStringLiteral("none up down left right south east west north left_shoulder right_shoulder "
                       "left_trigger right_trigger left_stick right_stick select start")
            .split(u' ');
    return words;
}

QString idOf(const KeySlot &slot)
{
    return slot.action->name + u'.' + QString::number(slot.index.value_or(0));
}

/// Only what differs from the default, so that a later version's new defaults apply.
QString textOf(const Keymap &keymap)
{
    QJsonObject changes;
    for (const KeySlot &slot : KeySlot::changeable()) {
        const Key &key = slot.in(keymap);
        const Key &usual = slot.in(defaultKeymap());
        QJsonObject change;
        if (key.hasKey() && (key.combination != usual.combination || key.isPlace != usual.isPlace))
            change[key.isPlace ? "place" : "key"] = QKeySequence(key.combination).toString();
        if (key.pad != usual.pad)
            change["button"] = buttonWords()[static_cast<int>(key.pad)];
        if (!change.isEmpty())
            changes[idOf(slot)] = change;
    }
    return QString::fromUtf8(QJsonDocument(changes).toJson(QJsonDocument::Compact));
}

std::optional<Key> keyFrom(const QString &field, const QString &text)
{
    if (field == "button") {
        const qsizetype button = buttonWords().indexOf(text);
        return button < 0 ? std::nullopt
                          : std::optional(Key{.pad = static_cast<PadButton>(button)});
    }
    const QKeySequence keys = QKeySequence::fromString(text);
    if (keys.count() != 1)
        return std::nullopt;
    const bool isPlace = field == "place" && placeOf({QEvent::KeyPress, keys[0].key(), {}});
    return isPlace || field == "key"
        ? std::optional(Key{.combination = keys[0], .isPlace = isPlace})
        : std::nullopt;
}

/// A later version may give an action the key that a player has chosen for another. The player's
/// choice stands, and that action goes without. False if it cannot.
bool takeFromRivals(Keymap &keymap, const KeySlot &slot, Device device)
{
    // The layout may not be the one that the keys were chosen under.
    for (const KeySlot &rival : rivalsOf(keymap, slot, device, Layout::Ignored)) {
        if (device == Device::Pad ? !rival.admits(device, {}) : !rival.isFree(device))
            return false;
        assign(keymap, rival, device, {});
    }
    return true;
}

/// None unless it is one that the screen of some version could have made.
std::optional<Keymap> keymapFrom(const QString &text)
{
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8());
    if (!document.isObject())
        return std::nullopt;
    Keymap keymap = defaultKeymap();
    QJsonObject changes = document.object();
    QList<std::pair<KeySlot, Device>> changed;
    for (const KeySlot &slot : KeySlot::changeable()) {
        if (!changes.value(idOf(slot)).isObject())
            continue;
        const QJsonObject change = changes.take(idOf(slot)).toObject();
        for (const QString &field : change.keys()) {
            const Device device = field == "button" ? Device::Pad : Device::Keyboard;
            const std::optional<Key> key = keyFrom(field, change[field].toString());
            if (!key || !slot.admits(device, *key))
                return std::nullopt;
            assign(keymap, slot, device, *key);
            changed.append({slot, device});
        }
    }
    const bool standsAlone = std::ranges::all_of(changed, [&](const auto &change) {
        return takeFromRivals(keymap, change.first, change.second);
    });
    return changes.isEmpty() && standsAlone ? std::optional(keymap) : std::nullopt;
}

} // namespace

StoredKeymap::StoredKeymap(Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_preferences(preferences)
{
    connect(&preferences, &Preferences::changed, this, &StoredKeymap::load);
    load();
}

void StoredKeymap::set(const Keymap &keymap)
{
    m_preferences.set(preferenceKey, textOf(keymap));
}

void StoredKeymap::load()
{
    const QString text =
        m_preferences.contains(preferenceKey) ? m_preferences.value(preferenceKey) : "{}";
    if (std::exchange(m_loaded, text) == text)
        return;
    const std::optional<Keymap> stored = keymapFrom(text);
    m_isMalformed = !stored;
    Bindings::current().setKeymap(stored.value_or(defaultKeymap()));
    Q_EMIT changed();
}

QString StoredKeymap::problem() const
{
    return m_isMalformed ? tr("The stored keys and buttons are not valid, so the defaults apply.")
                         : QString();
}

} // namespace gameverse
