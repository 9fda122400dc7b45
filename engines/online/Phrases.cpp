#include "online/Phrases.h"

#include <algorithm>

namespace gameverse {

const std::vector<Phrase> &phrases()
{
    static const std::vector<Phrase> all{
        {"hello", phrase("Phrases", "Hello!")},
        {"good_luck", phrase("Phrases", "Good luck!")},
        {"nice_move", phrase("Phrases", "Nice move!")},
        {"oops", phrase("Phrases", "Oops!")},
        {"one_moment", phrase("Phrases", "One moment, please.")},
        {"thanks", phrase("Phrases", "Thank you!")},
        {"good_game", phrase("Phrases", "That was a good game.")},
        {"goodbye", phrase("Phrases", "I have to go. Goodbye!")},
    };
    return all;
}

const Phrase *findPhrase(std::string_view key)
{
    const auto found = std::ranges::find(phrases(), key, &Phrase::key);
    return found == phrases().end() ? nullptr : &*found;
}

} // namespace gameverse
