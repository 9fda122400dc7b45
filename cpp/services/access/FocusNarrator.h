// Does the part of a screen reader that follows the focus: where it is, and what changes there.
#pragma once

#include <QAccessible>
#include <QCoreApplication>

class QKeyEvent;

namespace gameverse {

class FocusNarrator {
    Q_DECLARE_TR_FUNCTIONS(FocusNarrator)

public:
    /// What there is to say of the focus since the last look. It may be nothing, or nowhere.
    QString look(QAccessibleInterface *focus);
    /// Only what the player types is echoed, and not a field that the program fills or clears.
    void noteKey(const QKeyEvent &press);
    /// The next look says everything, from the screen's name on.
    void forget() { m_seen = {}; }
    /// Whether that is the name of a screen or dialog that it named when the focus last moved.
    bool hasNamed(const QString &place) const { return m_named.contains(place); }

private:
    struct Sight {
        QList<QAccessible::Id> path; ///< From the window's child down to the focus.
        QString value;
        bool isField = false;
        QString text;
        int cursor = 0;
        int selectionStart = 0;
        int selectionEnd = 0;
    };

    enum class LastKey : std::uint8_t { Other, Types, Deletes, Moves };

    static Sight sightOf(QAccessibleInterface &focus);
    static QString roleOf(const QAccessibleInterface &node);
    QString arrivalAt(const Sight &now);
    QString editTo(const Sight &now) const;

    Sight m_seen;
    QStringList m_named;
    LastKey m_lastKey = LastKey::Other;
};

} // namespace gameverse
