#include "shell/input/ScreenKeyboard.h"

#include "services/access/Announcer.h"
#include "services/access/SignNames.h"
#include "services/audio/Mixer.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/input/Bindings.h"
#include "shell/input/InputEvents.h"
#include "shell/input/InputNames.h"

#include <QScopedValueRollback>

namespace gameverse {
namespace {

/// In the order of the alphabet, which is easier than a typewriter's to find one's way in by ear.
constexpr std::array pages{
    QStringView(u"abcdefghijklm nopqrstuvwxyz 1234567890-./"),
    QStringView(u"áéíóúüñçàèâêö äß'\",:;_=+#@& !?()[]*%~\\$<>"),
    QStringView(u"ابتثجحخدذرزسش صضطظعغفقكلمنه ويءآأؤإئةى،؟."),
};

PadButton buttonOf(const char *action)
{
    return keymap().at(action).keys.front().pad;
}

QString spokenCharacter(QChar character)
{
    return character.isUpper() ? ScreenKeyboard::tr("capital %1").arg(character)
                               : SignNames::of(character.toUpper());
}

} // namespace

void ScreenKeyboard::typeInto(QQuickWindow *window)
{
    m_window = window;
    // A letter may move the focus to a search field. Any other move means that typing is over.
    connect(window, &QQuickWindow::activeFocusItemChanged, this, [this] {
        if (!m_isTyping)
            close();
    });
}

void ScreenKeyboard::show(const QString &letters)
{
    m_letters = letters.toLower();
    std::ranges::sort(m_letters);
    m_letters.truncate(std::unique(m_letters.begin(), m_letters.end()) - m_letters.begin());
    m_page = 0;
    m_row = m_column = 0;
    m_isShifted = false;
    layOut();
    const bool explains = !m_context.announcer.speechStyle().brief;
    m_context.announcer.sayOnce(
        paragraphOf({tr("Keyboard, on %1.").arg(spokenKey()), explains ? legend() : QString()}));
}

void ScreenKeyboard::close()
{
    if (!isOpen())
        return;
    m_keys.clear();
    Q_EMIT keysChanged();
}

void ScreenKeyboard::layOut()
{
    using enum Command;
    m_keys.clear();
    for (const QStringView row : (m_letters.isEmpty() ? pages.at(m_page) : m_letters).split(u' ')) {
        m_keys.emplace_back();
        for (const QChar character : row)
            m_keys.last().append({Type, m_isShifted ? character.toUpper() : character});
    }
    if (m_letters.isEmpty())
        m_keys.append({{Shift}, {More}, {Space}, {Erase}, {Clear}, {Paste}, {Enter}, {Close}});
    else
        m_keys.append({{Erase}, {Enter}, {Close}});
    Q_EMIT keysChanged();
    Q_EMIT cursorChanged();
}

QVariantList ScreenKeyboard::rows() const
{
    QVariantList rows;
    for (const QList<Key> &keys : m_keys) {
        QStringList labels;
        std::ranges::transform(keys, std::back_inserter(labels), labelOf);
        rows << labels;
    }
    return rows;
}

bool ScreenKeyboard::isRightToLeft() const
{
    return pages.at(m_page).isRightToLeft();
}

QString ScreenKeyboard::labelOf(const Key &key)
{
    switch (key.command) {
    case Command::Type:
        break;
    case Command::Shift:
        return tr("Shift");
    case Command::More:
        return tr("More");
    case Command::Space:
        return tr("Space");
    case Command::Erase:
        return tr("Erase");
    case Command::Clear:
        return tr("Clear");
    case Command::Paste:
        return tr("Paste");
    case Command::Enter:
        return tr("Enter");
    case Command::Close:
        return tr("Close");
    }
    return key.character;
}

// The buttons that press and go back are the player's, whichever they are.
std::optional<ScreenKeyboard::Command> ScreenKeyboard::commandOf(PadButton button)
{
    const std::array<std::pair<PadButton, Command>, 7> commands{{
        {buttonOf("enter"), Command::Type},
        {buttonOf("escape"), Command::Close},
        {PadButton::West, Command::Erase},
        {PadButton::North, Command::Space},
        {PadButton::Start, Command::Enter},
        {PadButton::LeftTrigger, Command::Shift},
        {PadButton::RightTrigger, Command::More},
    }};
    for (const auto &[each, command] : commands) {
        if (each == button)
            return command;
    }
    return std::nullopt;
}

bool ScreenKeyboard::repeats(PadButton button)
{
    return isDirection(button) || commandOf(button) == Command::Erase;
}

QString ScreenKeyboard::legend() const
{
    if (!isOpen() || !Bindings::current().padInUse())
        return {};
    QStringList parts{tr("%1: %2").arg(InputNames::of(buttonOf("enter")), tr("Type"))};
    for (const Key &key : m_keys.last()) {
        for (auto button = PadButton::South; button <= PadButton::Start;
             button = static_cast<PadButton>(static_cast<int>(button) + 1)) {
            if (commandOf(button) == key.command)
                parts << tr("%1: %2").arg(InputNames::of(button), labelOf(key));
        }
    }
    return Formats::list(parts);
}

void ScreenKeyboard::press(PadButton button)
{
    using enum PadButton;
    const std::optional<Command> command = commandOf(button);
    if (isDirection(button)) {
        const int rightwards = int{button == Right} - int{button == Left};
        move(isRightToLeft() ? -rightwards : rightwards, int{button == Down} - int{button == Up});
    } else if (command == Command::Type) {
        pressAt(m_row, m_column);
    } else if (command && std::ranges::count(m_keys.last(), *command, &Key::command) > 0) {
        run({*command});
    } else if (m_letters.isEmpty() && (button == LeftShoulder || button == RightShoulder)) {
        sendKey(*m_window, button == LeftShoulder ? Qt::Key_Left : Qt::Key_Right);
    }
}

// The cursor goes round at the edges, and keeps its share of the width from one row to the next.
void ScreenKeyboard::move(int across, int down)
{
    const auto wrapped = [](qsizetype index, qsizetype count) {
        return static_cast<int>((index + count) % count);
    };
    const qsizetype before = m_keys[m_row].size();
    m_row = wrapped(m_row + down, m_keys.size());
    const qsizetype count = m_keys[m_row].size();
    m_column = wrapped((2 * m_column + 1) * count / (2 * before) + across, count);
    Q_EMIT cursorChanged();
    m_context.mixer.play(Cue::Focus);
    m_context.announcer.sayOnce(spokenKey());
}

QString ScreenKeyboard::spokenKey() const
{
    const Key &key = m_keys[m_row][m_column];
    return key.command == Command::Type ? spokenCharacter(key.character) : labelOf(key);
}

void ScreenKeyboard::pressAt(int row, int column)
{
    if (column < 0 || column >= m_keys.value(row).size())
        return;
    m_row = row;
    m_column = column;
    Q_EMIT cursorChanged();
    run(Key(m_keys[row][column]));
}

void ScreenKeyboard::run(const Key &key)
{
    const auto pressStandard = [this](QKeySequence::StandardKey standard) {
        sendKey(*m_window, QKeySequence(standard)[0]);
    };
    switch (key.command) {
    case Command::Type:
        type(key.character);
        break;
    case Command::Space:
        type(u' ');
        break;
    case Command::Shift:
        m_isShifted = !m_isShifted;
        layOut();
        m_context.announcer.sayOnce(m_isShifted ? tr("The next letter is a capital.")
                                                : tr("Small letters."));
        break;
    case Command::More:
        m_page = (m_page + 1) % pages.size();
        layOut();
        m_context.announcer.sayOnce(
            QStringList{tr("Latin letters."), tr("Accents and signs."), tr("Arabic letters.")}.at(
                static_cast<qsizetype>(m_page)));
        break;
    case Command::Clear:
        pressStandard(QKeySequence::SelectAll);
        [[fallthrough]];
    case Command::Erase:
        sendKey(*m_window, Qt::Key_Backspace);
        break;
    case Command::Paste:
        pressStandard(QKeySequence::Paste);
        break;
    case Command::Enter:
        if (m_letters.isEmpty())
            close();
        sendKey(*m_window, Qt::Key_Return);
        break;
    case Command::Close:
        close();
        m_context.mixer.play(Cue::Back);
        m_context.announcer.sayOnce(tr("The keyboard is closed."));
        break;
    }
}

void ScreenKeyboard::type(QChar character)
{
    const QScopedValueRollback typing(m_isTyping, true);
    const auto key = static_cast<Qt::Key>(character.toUpper().unicode());
    sendKey(*m_window,
            QKeyCombination(character.isUpper() ? Qt::ShiftModifier : Qt::NoModifier, key),
            character);
    if (std::exchange(m_isShifted, false) && isOpen())
        layOut();
}

} // namespace gameverse
