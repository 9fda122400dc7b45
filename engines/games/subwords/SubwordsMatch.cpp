#include "games/subwords/SubwordsMatch.h"

#include "core/Text.h"

#include <span>

namespace gameverse::subwords {
namespace {

bool holds(const std::vector<std::string> &words, std::string_view word)
{
    return std::ranges::find(words, word) != words.end();
}

} // namespace

Terms Terms::of(std::string_view variant, MatchFormat format, std::string_view clock)
{
    Terms terms{variant == multiplierKey ? Scoring::Multiplier : Scoring::Letters,
                format == MatchFormat::TwoRounds ? 2 : 1};
    if (const auto seconds = wholeNumber<int>(clock))
        terms.turnTime = std::chrono::seconds(*seconds);
    return terms;
}

bool Round::isClaimed(std::string_view word) const
{
    return holds(words.first, word) || holds(words.second, word);
}

std::vector<std::string> Round::bestMissed(std::size_t count) const
{
    std::vector<std::string> missed;
    for (const Word &word : playable) {
        if (word.isCommon() && !isClaimed(word.text))
            missed.emplace_back(word.text);
    }
    std::ranges::stable_sort(missed, std::greater(),
                             [](const std::string &word) { return word.size(); });
    missed.resize(std::min(count, missed.size()));
    return missed;
}

std::string normalised(std::string_view typed)
{
    return lowerCased(trimmed(typed));
}

int scoreOf(const std::vector<std::string> &words, Scoring scoring)
{
    std::size_t letters = 0;
    for (const std::string &word : words)
        letters += word.size();
    return static_cast<int>(scoring == Scoring::Multiplier ? letters * words.size() : letters);
}

SubwordsMatch::SubwordsMatch(Terms terms, const std::vector<std::string> &roots) : m_terms(terms)
{
    for (const std::string &root : roots) {
        m_rounds.push_back({.root = root,
                            .opener = m_rounds.size() % 2 == 0 ? Side::First : Side::Second,
                            .playable = subwordsOf(root)});
    }
}

SubwordsMatch SubwordsMatch::seeded(Terms terms, std::uint64_t seed)
{
    Random random(seed);
    std::vector<std::string> roots;
    while (std::ssize(roots) < terms.rounds) {
        if (const std::string_view root = chooseRoot(random); !holds(roots, root))
            roots.emplace_back(root);
    }
    return {terms, roots};
}

std::optional<SubwordsMatch>
SubwordsMatch::fromSteps(Terms terms, const std::vector<std::vector<std::string>> &steps)
{
    constexpr std::size_t longestRoot = 14;
    std::vector<std::string> roots;
    if (std::ssize(steps) != terms.rounds)
        return std::nullopt;
    for (const std::vector<std::string> &round : steps) {
        if (round.empty() || !round.front().starts_with('@'))
            return std::nullopt;
        const std::string &root = roots.emplace_back(round.front().substr(1));
        if (root.size() <= shortestWord || root.size() > longestRoot || !canSpell(root, root))
            return std::nullopt;
    }
    SubwordsMatch match(terms, roots);
    for (const std::vector<std::string> &round : steps) {
        for (const std::string &step : std::span(round).subspan(1)) {
            if (step == "/")
                match.endTurn();
            else if (!match.mover() || match.claimVouched(step))
                return std::nullopt;
        }
    }
    return match.steps() == steps ? std::optional(match) : std::nullopt;
}

std::size_t SubwordsMatch::roundIndex() const
{
    return std::min(static_cast<std::size_t>(m_turnsTaken / 2), m_rounds.size() - 1);
}

std::optional<Side> SubwordsMatch::mover() const
{
    if (m_resigner || m_turnsTaken == 2 * std::ssize(m_rounds))
        return std::nullopt;
    return m_turnsTaken % 2 == 0 ? round().opener : opposite(round().opener);
}

std::optional<Fault> SubwordsMatch::faultOf(std::string_view word) const
{
    const Round &now = round();
    if (!canSpell(word, now.root))
        return Fault::NotAvailable;
    if (word.size() < shortestWord)
        return Fault::TooShort;
    if (word == now.root)
        return Fault::IsRoot;
    if (now.isClaimed(word))
        return holds(now.words[mover().value()], word) ? Fault::AlreadyYours : Fault::Claimed;
    if (std::ranges::binary_search(now.playable, word, {}, &Word::text))
        return std::nullopt;
    return isBarred(word) ? Fault::Barred : Fault::Unknown;
}

std::optional<Fault> SubwordsMatch::claim(const std::string &word)
{
    const auto fault = faultOf(word);
    return fault ? fault : claimVouched(word);
}

std::optional<Fault> SubwordsMatch::claimVouched(const std::string &word)
{
    if (const auto fault = faultOf(word); fault && fault != Fault::Unknown)
        return fault;
    m_rounds[roundIndex()].words[mover().value()].push_back(word);
    return std::nullopt;
}

void SubwordsMatch::resign(Side side)
{
    if (mover())
        m_resigner = side;
}

Result SubwordsMatch::result() const
{
    if (m_resigner)
        return winFor(opposite(*m_resigner));
    return mover() ? Result::Ongoing : resultByPoints(points());
}

Points SubwordsMatch::points() const
{
    Points total;
    for (const Round &each : m_rounds) {
        for (const Side side : bothSides)
            total[side] += scoreOf(each.words[side], m_terms.scoring);
    }
    return total;
}

std::vector<std::vector<std::string>> SubwordsMatch::steps() const
{
    std::vector<std::vector<std::string>> all;
    int turns = 0;
    for (const Round &each : m_rounds) {
        all.push_back({'@' + each.root});
        for (const Side side : {each.opener, opposite(each.opener)}) {
            std::ranges::copy(each.words[side], std::back_inserter(all.back()));
            if (++turns <= m_turnsTaken)
                all.back().emplace_back("/");
        }
    }
    return all;
}

} // namespace gameverse::subwords
