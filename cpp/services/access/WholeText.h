// A screen reader's view of one short line of text, with no styles and no geometry of its own.
#pragma once

#include <QAccessibleInterface>

namespace gameverse {

/// As it stands here it has no cursor, and nothing can be selected.
class WholeText : public QAccessibleTextInterface {
public:
    virtual QString wholeText() const = 0;

    QString text(int start, int end) const override { return wholeText().mid(start, end - start); }
    int characterCount() const override { return static_cast<int>(wholeText().size()); }
    QRect characterRect(int /*offset*/) const override { return {}; }
    int offsetAtPoint(const QPoint & /*point*/) const override { return 0; }
    void scrollToSubstring(int /*start*/, int /*end*/) override {}
    QString attributes(int /*offset*/, int *start, int *end) const override
    {
        *start = 0;
        *end = characterCount();
        return {};
    }

    int cursorPosition() const override { return 0; }
    void setCursorPosition(int /*position*/) override {}
    int selectionCount() const override { return 0; }
    void selection(int /*index*/, int *start, int *end) const override { *start = *end = 0; }
    void addSelection(int /*start*/, int /*end*/) override {}
    void removeSelection(int /*index*/) override {}
    void setSelection(int /*index*/, int /*start*/, int /*end*/) override {}
};

} // namespace gameverse
