#include "games/marble_maze/MarbleMaze.h"

#include "games/marble_maze/Telling.h"

namespace gameverse::marble_maze {
namespace {

constexpr int gemPoints = 20;
constexpr int keyPoints = 100;
constexpr int hitPoints = 400;
constexpr int roomPoints = 500;
constexpr int allGemsPoints = 500;
constexpr int unharmedPoints = 300;
constexpr int pointsPerSecond = 20;
constexpr int pointsPerLife = 500;
constexpr int longestChain = 5;
constexpr double chainSeconds = 2;

constexpr double mishapSeconds = 0.8;
constexpr double leavingSeconds = 1.2;
constexpr double bannerSeconds = 1.2;
constexpr std::size_t trailLength = 24;

/// The floor tilts fully towards a pointer this far from where the marble is about to be.
constexpr double lureReach = 2;
constexpr double lureForesight = 0.25;

bool startsPlay(Input pressed)
{
    return pressed.across() != 0 || pressed.down() != 0 || pressed.holds(Control::Action)
        || pressed.holds(Control::Click);
}

std::optional<Vector> lureOf(Input held)
{
    const auto pointer = held.pointer();
    if (!pointer || held.across() != 0 || held.down() != 0)
        return std::nullopt;
    return Vector{std::clamp(pointer->x, 0, 1000) * columnCount / 1000.0,
                  std::clamp(pointer->y, 0, 1000) * rowCount / 1000.0};
}

} // namespace

MarbleMaze::MarbleMaze(const solo::Setup &setup, std::vector<Room> rooms)
    : Simulation(setup, difficultyOf(setup.difficulty).lives)
    , m_rooms(std::move(rooms))
    , m_difficulty(difficultyOf(setup.difficulty))
{
    enterRoom();
}

solo::Notices MarbleMaze::notices() const
{
    solo::Notices shown{.notes = notes()};
    if (standing().fate != solo::Fate::Playing)
        return shown;
    if (m_time < m_bannerEnd)
        shown.banner = m_banner;
    if (m_phase == Phase::Waiting) {
        shown.prompt = m_stage->guardian()
            ? phrase("MarbleMaze", "Hit the guardian while it is dazed. Press an arrow or click.")
            : phrase("MarbleMaze", "Press an arrow or click to roll.");
        if (isGuided() && !m_stage->guardian())
            shown.prompt = phrase("MarbleMaze", "Press {Space}, and follow the beacon.");
    }
    if (m_offer) {
        shown.prompt = phrase("MarbleMaze", "Take a boon.");
        for (const Boon boon : m_offer->boons())
            shown.choices.push_back(describe(boon));
        shown.chosen = m_offer->marked();
    }
    return shown;
}

std::vector<Message> MarbleMaze::notes() const
{
    std::vector<Message> lines{
        goalOf(*m_stage), phrase("MarbleMaze", "Gems left: %1").with(m_stage->countOf(Item::Gem)),
        phrase("MarbleMaze", "Time bonus: %1").with(timeBonus() * m_difficulty.scoreFactor)};
    if (chain() > 1)
        lines.push_back(phrase("MarbleMaze", "Gem chain: ×%1").with(chain()));
    else if (m_boons.has(Boon::Spring))
        lines.push_back(phrase("MarbleMaze", "{Z} or {X} hops"));
    if (const Message owned = namesOf(m_boons); !owned.isEmpty())
        lines.push_back(phrase("MarbleMaze", "Boons: %1").with(owned));
    return lines;
}

double MarbleMaze::phaseProgress() const
{
    const double length = m_phase == Phase::Leaving ? leavingSeconds : mishapSeconds;
    return std::min((m_time - m_phaseStart) / length, 1.0);
}

void MarbleMaze::advance(Input held, Input pressed)
{
    const double seconds = setup().speed() / stepsPerSecond;
    m_time += seconds;
    for (Happening &happening : m_afterglow)
        happening.age += seconds;
    while (!m_afterglow.empty() && m_afterglow.front().age >= afterglowSeconds)
        m_afterglow.pop_front();
    m_lure = lureOf(held);
    m_stage->holdStill();

    switch (m_phase) {
    case Phase::Waiting:
        if (startsPlay(pressed))
            enter(Phase::Rolling);
        break;
    case Phase::Rolling:
        roll(seconds, steeringBy(held, pressed));
        break;
    case Phase::Falling:
    case Phase::Shattered:
        if (phaseProgress() >= 1)
            recover();
        break;
    case Phase::Leaving:
        if (phaseProgress() >= 1)
            leaveRoom();
        break;
    case Phase::Choosing:
        choose(held, pressed);
        break;
    }
    guide(held);
}

/// It is silent until play begins, so as not to drown the prompt.
void MarbleMaze::guide(Input held)
{
    if (!isGuided() || m_phase != Phase::Rolling) {
        m_beacon = {};
        return;
    }
    for (const auto &event :
         {m_beacon.step(*m_stage, held, setup().speed()), m_nearness.step(*m_stage)}) {
        if (event)
            report(*event);
    }
}

std::vector<Message> MarbleMaze::ask(solo::Question question)
{
    if (question == solo::Question::Surroundings)
        return surroundingsIn(*m_stage);
    return question == solo::Question::Dangers ? dangersIn(*m_stage) : targetWordsIn(*m_stage);
}

void MarbleMaze::enter(Phase phase)
{
    m_phase = phase;
    m_phaseStart = m_time;
    m_trail.clear();
    m_chain = 0;
}

void MarbleMaze::enterRoom()
{
    m_stage.emplace(m_rooms.at(static_cast<std::size_t>(standing().level - 1)), m_difficulty,
                    m_boons);
    m_hasNet = m_boons.has(Boon::SafetyNet);
    m_isUnharmed = true;
    m_afterglow.clear();
    enter(Phase::Waiting);
}

Steering MarbleMaze::steeringBy(Input held, Input pressed) const
{
    Vector tilt{static_cast<double>(held.across()), static_cast<double>(held.down())};
    if (const auto lean = held.lean())
        tilt = {lean->x / 1000.0, lean->y / 1000.0};
    if (m_lure)
        tilt = (*m_lure - m_stage->marble().now - m_stage->velocity() * lureForesight)
            * (1 / lureReach);
    return {.tilt = tilt.length() > 1 ? tilt.withLength(1) : tilt,
            .brakes = held.holds(Control::Action) || held.holds(Control::Click),
            .hops = pressed.holds(Control::LeftAction) || pressed.holds(Control::RightAction)};
}

void MarbleMaze::roll(double seconds, Steering steering)
{
    m_trail.push_front(m_stage->marble().now);
    m_trail.resize(std::min(m_trail.size(), trailLength));
    for (const Happening &happening : m_stage->advance(seconds, steering)) {
        m_afterglow.push_back(happening);
        report(eventFor(happening, *m_stage));
        respondTo(happening);
    }
}

void MarbleMaze::respondTo(const Happening &happening)
{
    using Kind = Happening::Kind;
    switch (happening.kind) {
    case Kind::Gem:
        return scoreGem();
    case Kind::Key:
        return award(keyPoints);
    case Kind::Heart:
        return gainLife();
    case Kind::GuardianHit:
        return award(hitPoints);
    case Kind::Fall:
    case Kind::Shatter:
        m_isUnharmed = false;
        m_vanishingPoint = happening.place;
        return enter(happening.kind == Kind::Fall ? Phase::Falling : Phase::Shattered);
    case Kind::Cleared:
        scoreRoom();
        m_vanishingPoint = happening.place;
        return enter(Phase::Leaving);
    default:
        return;
    }
}

int MarbleMaze::chain() const
{
    return m_time - m_lastGemTime < chainSeconds ? m_chain : 0;
}

void MarbleMaze::scoreGem()
{
    m_chain = std::min(chain() + 1, longestChain);
    m_lastGemTime = m_time;
    award(gemPoints * m_chain * (m_boons.has(Boon::Greed) ? 2 : 1));
}

int MarbleMaze::timeBonus() const
{
    const double spare = std::ceil(std::max(m_stage->room().par - m_stage->secondsPlayed(), 0.0));
    return static_cast<int>(spare) * pointsPerSecond * (m_boons.has(Boon::Quicksilver) ? 2 : 1);
}

void MarbleMaze::scoreRoom()
{
    const bool hasAllGems = m_stage->countOf(Item::Gem) == 0;
    const int bonus = roomPoints + timeBonus() + (hasAllGems ? allGemsPoints : 0)
        + (m_isUnharmed ? unharmedPoints : 0);
    award(bonus);
    m_banner = (hasAllGems && m_isUnharmed ? phrase("MarbleMaze", "Perfect! +%1")
                                           : phrase("MarbleMaze", "Cleared! +%1"))
                   .with(bonus * m_difficulty.scoreFactor);
    m_bannerEnd = m_time + bannerSeconds;
}

void MarbleMaze::recover()
{
    if (m_phase == Phase::Falling && std::exchange(m_hasNet, false)) {
        m_banner = phrase("MarbleMaze", "Caught by the net");
        m_bannerEnd = m_time + bannerSeconds;
        report({.sound = solo::Sound::Boost, .words = m_banner});
    } else {
        loseLife();
    }
    if (standing().fate == solo::Fate::Playing) {
        m_stage->restore();
        enter(Phase::Waiting);
    }
}

void MarbleMaze::settle()
{
    if (m_phase == Phase::Leaving && standing().fate == solo::Fate::Playing)
        leaveRoom();
    if (std::exchange(m_offer, std::nullopt)) {
        nextLevel();
        enterRoom();
    }
}

void MarbleMaze::leaveRoom()
{
    if (std::cmp_equal(standing().level, m_rooms.size())) {
        award(standing().lives * pointsPerLife);
        win();
        return;
    }
    if (!offersBoons()) {
        nextLevel();
        enterRoom();
        return;
    }
    m_offer.emplace(m_boons,
                    Random(setup().seed).branch(static_cast<std::uint64_t>(standing().level)));
    enter(Phase::Choosing);
}

void MarbleMaze::choose(Input held, Input pressed)
{
    const int marked = m_offer->marked();
    const auto taken = m_offer->advance(held, pressed);
    if (!taken) {
        if (m_offer->marked() != marked)
            report({solo::Sound::Select});
        return;
    }
    m_offer.reset();
    m_boons = m_boons.with(*taken);
    if (taken == Boon::SpareMarbles) {
        gainLife();
        gainLife();
    }
    report({.words = phrase("MarbleMaze", "Boon taken: %1.").with(describe(*taken).name)});
    nextLevel();
    enterRoom();
}

} // namespace gameverse::marble_maze
