#include "games/subwords/Dictionary.h"

#include <array>

namespace gameverse::subwords {
namespace {

/// Enough for Hard's longest turn, and for Easy's, after a good player has had theirs.
constexpr int commonWordsInRoot = 45;
constexpr int shortWordsInRoot = 25;
/// The everyday words come first in the index. A root is drawn from this many places, and not from
/// all, so that a seed keeps its root when rare words are added.
constexpr int placesDrawnFrom = 79'878;

struct Piece {
    Tier tier;
    const char *words; ///< Each is followed by a space.
};

constexpr auto pieces = std::to_array<Piece>({
#include "WordLists.inc"
});

/// The masks lie apart from the words, since a search reads all of them and few words.
struct Index {
    std::vector<std::uint32_t> masks;
    std::vector<Word> words;
    std::vector<std::string_view> barred;
};

bool isLetter(char character)
{
    return character >= 'a' && character <= 'z';
}

/// A bit for each letter that occurs.
std::uint32_t maskOf(std::string_view word)
{
    std::uint32_t mask = 0;
    for (const char letter : word)
        mask |= isLetter(letter) ? 1U << static_cast<unsigned>(letter - 'a') : 0U;
    return mask;
}

Index makeIndex()
{
    Index made;
    for (const auto [tier, words] : pieces) {
        for (std::string_view rest = words; !rest.empty();) {
            const std::string_view word = rest.substr(0, rest.find(' '));
            rest.remove_prefix(word.size() + 1);
            if (tier == Tier::Barred) {
                made.barred.push_back(word);
            } else {
                made.masks.push_back(maskOf(word));
                made.words.push_back({word, tier});
            }
        }
    }
    return made;
}

/// Made on first use, so that a start without Subwords pays nothing.
const Index &index()
{
    static const Index made = makeIndex();
    return made;
}

bool makesAGoodRoot(const Word &root)
{
    if (root.tier != Tier::Everyday || root.text.size() < 6 || root.text.size() > 9)
        return false;
    std::vector<Word> words = subwordsOf(root.text);
    std::erase_if(words, [](const Word &word) { return !word.isCommon(); });
    return std::ssize(words) >= commonWordsInRoot
        && std::ranges::count_if(words, [](const Word &word) { return word.text.size() <= 4; })
        >= shortWordsInRoot;
}

} // namespace

bool canSpell(std::string_view word, std::string_view letters)
{
    return std::ranges::all_of(word, [&](char letter) {
        return isLetter(letter)
            && std::ranges::count(word, letter) <= std::ranges::count(letters, letter);
    });
}

std::vector<Word> subwordsOf(std::string_view root)
{
    const Index &all = index();
    const std::uint32_t absent = ~maskOf(root);
    std::vector<Word> found;
    for (std::size_t place = 0; place < all.masks.size(); ++place) {
        if ((all.masks[place] & absent) != 0)
            continue;
        const Word &word = all.words[place];
        if (word.text != root && canSpell(word.text, root))
            found.push_back(word);
    }
    std::ranges::sort(found, {}, &Word::text);
    return found;
}

bool isBarred(std::string_view word)
{
    return std::ranges::binary_search(index().barred, word);
}

std::string_view chooseRoot(Random &random)
{
    Word root;
    while (!makesAGoodRoot(root))
        root = index().words.at(static_cast<std::size_t>(random.below(placesDrawnFrom)));
    return root.text;
}

} // namespace gameverse::subwords
