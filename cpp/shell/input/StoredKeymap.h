// Keeps the player's keys and buttons in the preferences, and puts them in force.
#pragma once

#include "shell/data/Preferences.h"
#include "shell/input/Keymap.h"

namespace gameverse {

class StoredKeymap : public QObject {
    Q_OBJECT

public:
    explicit StoredKeymap(Preferences &preferences, QObject *parent = nullptr);

    void set(const Keymap &keymap);
    /// Says so if what is stored cannot be used.
    QString problem() const;

Q_SIGNALS:
    void changed();

private:
    void load();

    Preferences &m_preferences;
    std::optional<QString> m_loaded;
    bool m_isMalformed = false;
};

} // namespace gameverse
