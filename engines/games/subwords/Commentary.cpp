#include "games/subwords/Commentary.h"

#include "core/Text.h"

namespace gameverse::subwords {

Message reasonFor(Fault fault, std::string_view word, const SubwordsMatch &match,
                  const Names &names)
{
    const std::string shown = excerptOf(word);
    switch (fault) {
    case Fault::TooShort:
        return phrase("Subwords", "Too short: a word needs three letters or more.");
    case Fault::NotAvailable:
        return phrase("Subwords", "The letters for \"%1\" are not available.").with(shown);
    case Fault::IsRoot:
        return phrase("Subwords", "\"%1\" is the root, which does not count.").with(shown);
    case Fault::AlreadyYours:
        return phrase("Subwords", "\"%1\" is already yours.").with(shown);
    case Fault::Claimed:
        return phrase("Subwords", "\"%1\" was claimed by %2.")
            .with(shown)
            .with(names[opposite(match.mover().value())]);
    case Fault::Barred:
        return phrase("Subwords", "That word is not in the dictionary.");
    case Fault::Unknown:
        break;
    }
    return phrase("Subwords", "\"%1\" is not in the dictionary.").with(shown);
}

Message describeClaim(std::string_view word, const SubwordsMatch &match)
{
    return phrase("Subwords", "%1: score %2.")
        .with(std::string(word))
        .with(match.points()[match.mover().value()]);
}

Message describeWords(const Round &round, Side side, const Names &names)
{
    if (round.words[side].empty())
        return phrase("Subwords", "%1 has no words.").with(names[side]);
    return phrase("Subwords", "%1 found %2.")
        .with(names[side])
        .with(joined(round.words[side], ", "));
}

Message describePoints(const SubwordsMatch &match, const Names &names)
{
    const Points points = match.points();
    return phrase("Match", "Points: %1 has %2, %3 has %4.")
        .with(names.first)
        .with(points.first)
        .with(names.second)
        .with(points.second);
}

Message resultHeadline(const SubwordsMatch &match, const Names &names)
{
    const auto winner = winnerOf(match.result());
    return winner ? phrase("Match", "%1 wins").with(names[*winner])
                  : phrase("Match", "It is a draw");
}

std::vector<Message> describeMissed(const SubwordsMatch &match)
{
    std::vector<Message> sentences;
    for (const Round &round : match.rounds()) {
        const std::vector<std::string> missed = round.bestMissed(8);
        sentences.push_back(
            missed.empty()
                ? phrase("Subwords", "Every common word in \"%1\" was found.").with(round.root)
                : phrase("Subwords", "The best words in \"%1\" that nobody found: %2.")
                      .with(round.root)
                      .with(joined(missed, ", ")));
    }
    return sentences;
}

} // namespace gameverse::subwords
