// The stack of screens, from the main menu to the one that is showing. It owns their models.
#pragma once

#include "shell/models/RowModel.h"
#include "shell/navigation/ScreenModel.h"

#include <memory>

namespace gameverse {

struct ScreenRow {
    Q_GADGET
    Q_PROPERTY(gameverse::ScreenModel *screen MEMBER screen)

public:
    ScreenModel *screen = nullptr;
};

class Navigator : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.navigator")
    Q_PROPERTY(gameverse::RowModel *stack READ stack CONSTANT)
    Q_PROPERTY(QString current READ current NOTIFY changed)

public:
    explicit Navigator(const Context &context) : m_context(context) {}

    RowModel *stack() { return &m_rows; }
    ScreenModel &bottom() const { return *m_screens.first(); }
    ScreenModel &top() const { return *m_screens.last(); }
    QString current() const { return top().name(); }

    /// The topmost of that type, or null.
    template <class Model>
    Model *find() const
    {
        for (qsizetype place = m_screens.size(); place-- > 0;) {
            if (auto *found = qobject_cast<Model *>(m_screens[place]))
                return found;
        }
        return nullptr;
    }

    template <class Model, class... Arguments>
    Model &push(Arguments &&...arguments)
    {
        return adopt(m_screens.size(),
                     std::make_unique<Model>(m_context, std::forward<Arguments>(arguments)...));
    }

    /// In place of all that is over the base.
    template <class Model>
    Model &pushOver(ScreenModel &base, std::unique_ptr<Model> model)
    {
        return adopt(m_screens.indexOf(&base) + 1, std::move(model));
    }

    void returnTo(ScreenModel &screen);
    /// Closes it, with all that is over it. Leaving the main menu is quitting.
    void leave(ScreenModel &screen);
    /// Deletes every model unclosed, as the end of the program does.
    void clear();

    /// The topmost screen that is not to be closed unasked, or null.
    ScreenModel *engaged() const;
    /// Of every screen on the stack.
    void closeDialogs();

    bool mayQuit() const;
    void quit() { Q_EMIT quitRequested(); }
    /// Something has happened that the player would want to come back for.
    void callForAttention() { Q_EMIT attentionWanted(); }

Q_SIGNALS:
    void changed();
    void quitRequested();
    void attentionWanted();

private:
    template <class Model>
    Model &adopt(qsizetype kept, std::unique_ptr<Model> model)
    {
        Model &screen = *model.release();
        screen.setParent(this);
        replaceTop(kept, &screen);
        return screen;
    }

    void replaceTop(qsizetype kept, ScreenModel *next);

    const Context &m_context;
    QList<ScreenModel *> m_screens;
    Rows<ScreenRow> m_rows{this};
};

} // namespace gameverse
