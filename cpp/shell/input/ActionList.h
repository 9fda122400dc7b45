// Every action of the keymap, in the order and the words of the screen that remaps them.
// ControlsTest fails for an action that is missing here, and PadAuditTest for a wrong scope.
#pragma once

#include "core/Message.h"

#include <QFlags>
#include <QString>

namespace gameverse {

/// A kind of screen. Two actions conflict only if they are live on one kind.
enum class Scope : std::uint8_t {
    Menus = 1,
    Match = 2,
    Replay = 4,
    Subwords = 8,
    Trivia = 16,
    Arcade = 32,
};
Q_DECLARE_FLAGS(Scopes, Scope)

struct ListedAction {
    enum class Group : std::uint8_t { General, Boards, Words, Arcade };
    /// What a player can change. The keys that work every control stay, so nobody is locked out.
    enum class Freedom : std::uint8_t {
        KeyAndButton,
        Held, ///< As the first, for a real-time game's control: its key takes no modifier.
        Button,
        Nothing,
    };

    QString name;
    /// One for the action, or one for each of its keys.
    std::vector<Message> titles;
    Scopes scopes;
    Freedom freedom = Freedom::KeyAndButton;
    /// Without a button for it, a pad could not reach everything else.
    bool needsButton = false;
    Group group = Group::General;

    bool isHeld() const { return freedom == Freedom::Held; }
};

const std::vector<ListedAction> &listedActions();

} // namespace gameverse

Q_DECLARE_OPERATORS_FOR_FLAGS(gameverse::Scopes)
