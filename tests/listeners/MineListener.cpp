#include "listeners/MineListener.h"

#include <regex>
#include <utility>

namespace gameverse::listeners {
namespace {

using enum Control;

/// A long fall has ended, and been heard of, after this much silence.
constexpr int patienceSteps = 240;

bool has(const std::string &words, const char *part)
{
    return words.find(part) != std::string::npos;
}

/// The keys for words such as "3 left, dig right".
std::deque<Control> keysIn(const std::string &words)
{
    static const std::regex leg(R"((\d+|dig) (left|right|up|down))");
    std::deque<Control> keys;
    for (std::sregex_iterator found(words.begin(), words.end(), leg), end; found != end; ++found) {
        const std::string side = found->str(2);
        const Control sideways = side == "left" ? ArrowLeft : ArrowRight;
        const Control upright = side == "up" ? ArrowUp : ArrowDown;
        if (found->str(1) == "dig")
            keys.push_back(side == "left" ? LeftAction : RightAction);
        else
            keys.insert(keys.end(), std::stoul(found->str(1)),
                        side == "up" || side == "down" ? upright : sideways);
    }
    return keys;
}

Control opposite(Control arrow)
{
    if (arrow == ArrowLeft || arrow == ArrowRight)
        return arrow == ArrowLeft ? ArrowRight : ArrowLeft;
    return arrow == ArrowUp ? ArrowDown : ArrowUp;
}

} // namespace

void MineListener::hear(Cue /*cue*/, int /*pan*/)
{
    m_quietSteps = 0;
}

void MineListener::hear(const std::string &words)
{
    m_quietSteps = 0;
    if (has(words, "Lost.") || has(words, "Escaped!")) {
        *this = {};
    } else if (has(words, "The way")) {
        m_way = keysIn(words.substr(words.find("The way")));
    } else if (words.starts_with("Guard ") && !words.starts_with("Guard trapped")) {
        m_guard.emplace();
        for (const Control key : keysIn(words.substr(0, words.find('.')))) {
            m_guard->across += Input().with(key).across();
            m_guard->down += Input().with(key).down();
        }
    }
    if (has(words, "Guard trapped"))
        m_hasDugTrap = false;
    if (has(words, "Fell"))
        m_trail.clear();
    if (has(words, "Nothing to dig"))
        m_stepsBack = 1;
    if (has(words, "Nothing to dig") || has(words, "A guard takes gold")
        || has(words, "Hole ahead"))
        m_way.clear();
}

Keys MineListener::act(bool isSpeaking)
{
    m_quietSteps = isSpeaking ? 0 : m_quietSteps + 1;
    if (m_quietSteps < patienceSteps)
        return {};
    m_quietSteps = 0;
    if (m_way.empty() && !std::exchange(m_hasAsked, true))
        return {.question = "goal"};
    m_hasAsked = false;
    return {.held = Input().with(choose())};
}

Control MineListener::choose()
{
    const std::optional<Offset> guard = std::exchange(m_guard, std::nullopt);
    if (m_stepsBack > 0 && !m_trail.empty()) {
        const Control back = opposite(m_trail.back());
        m_trail.pop_back();
        m_way.clear();
        m_hasDugTrap = false;
        m_stepsBack -= Input().with(back).across() != 0 ? 1 : 0;
        return back;
    }
    m_stepsBack = 0;
    if (!guard)
        m_hasDugTrap = false;
    return guard ? face(*guard) : goOn();
}

Control MineListener::face(Offset guard)
{
    if (m_hasDugTrap)
        return Action;
    const Input next = m_way.empty() ? Input() : Input().with(m_way.front());
    const int closing = next.across() * guard.across + next.down() * guard.down;
    const bool lingers = next.across() == 0 && next.down() == 0;
    if (closing <= 0 && !lingers)
        return goOn();
    if (guard.down == 0) {
        m_hasDugTrap = true;
        m_way.clear();
        return guard.across < 0 ? LeftAction : RightAction;
    }
    // He is on another floor or a ladder, so he is met on this floor, with room to dig.
    if (std::abs(guard.across) < 2 && !m_trail.empty()) {
        m_stepsBack = 2;
        return choose();
    }
    return Action;
}

Control MineListener::goOn()
{
    if (m_way.empty())
        return Action;
    const Control key = m_way.front();
    m_way.pop_front();
    if (key < Action)
        m_trail.push_back(key);
    return key;
}

} // namespace gameverse::listeners
