#include "features/arcade/HeldKeys.h"

#include "shell/input/Bindings.h"
#include "shell/input/InputEvents.h"
#include "shell/input/KeyPlaces.h"

namespace gameverse {
namespace {

using Key = KeyBinding::Key;

struct NamedControl {
    Control control;
    QString name;
};

const std::vector<NamedControl> &namedControls()
{
    static const std::vector<NamedControl> all{
        {Control::ArrowUp, "arrowUp"},         {Control::ArrowDown, "arrowDown"},
        {Control::ArrowLeft, "arrowLeft"},     {Control::ArrowRight, "arrowRight"},
        {Control::LetterUp, "letterUp"},       {Control::LetterDown, "letterDown"},
        {Control::LetterLeft, "letterLeft"},   {Control::LetterRight, "letterRight"},
        {Control::Action, "action"},           {Control::Action, "actionToo"},
        {Control::LeftAction, "leftAction"},   {Control::RightAction, "rightAction"},
        {Control::FirstChoice, "firstChoice"}, {Control::SecondChoice, "secondChoice"},
        {Control::ThirdChoice, "thirdChoice"},
    };
    return all;
}

template <class Predicate>
std::optional<Control> controlWhose(Predicate isIt)
{
    for (const auto &[control, name] : namedControls()) {
        if (isIt(keymap().at(name).keys.front()))
            return control;
    }
    return std::nullopt;
}

/// A digit may be on the keypad, and Z changes places with Y in German.
bool alsoGoesByName(Qt::Key place)
{
    return place == Qt::Key_Z || (place >= Qt::Key_0 && place <= Qt::Key_9);
}

} // namespace

std::optional<Control> controlOf(const QKeyEvent &event)
{
    if (const auto press = PadEvent::pressOf(event))
        return controlWhose([&](const Key &key) { return key.pad == press->button; });
    const auto placed = controlWhose([place = placeOf(event)](const Key &key) {
        return key.isPlace && key.combination.key() == place;
    });
    return placed ? placed : controlWhose([name = combinationOf(event).key()](const Key &key) {
        return key.combination.key() == name && (!key.isPlace || alsoGoesByName(name));
    });
}

KeyBinding bindingOf(const ControlHelp &help)
{
    KeyBinding binding{.label = help.keys};
    for (const Control control : help.controls) {
        const auto named = std::ranges::find(namedControls(), control, &NamedControl::control);
        if (named == namedControls().end())
            continue;
        const Key &key = binding.keys.emplace_back(keymap().at(named->name).keys.front());
        if (key.combination != defaultKeymap().at(named->name).keys.front().combination)
            binding.label = {};
    }
    binding.takes = [controls = help.controls](const QKeyEvent &event) {
        return std::ranges::count(controls, controlOf(event)) > 0;
    };
    return binding;
}

} // namespace gameverse
