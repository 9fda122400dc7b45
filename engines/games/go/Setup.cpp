#include "games/go/Setup.h"

#include "games/go/Notation.h"

#include <cmath>
#include <sstream>

namespace gameverse::go {
namespace {

constexpr int mostKomi = 1000;

std::variant<Terms, Refusal> termsOf(const GameSetup &setup)
{
    const auto valueOf = [&](const char *key, const char *usual) {
        const auto found = setup.options.find(key);
        return found == setup.options.end() ? std::string(usual) : found->second;
    };

    const std::string handicapText = valueOf(option::handicap, "0");
    const int handicap = wholeNumber<int>(handicapText).value_or(-1);
    if (handicap != 0 && (handicap < leastHandicap || handicap > mostHandicap))
        return Refusal{phrase("Go", "The handicap must be 0, or from 2 to 9, not \"%1\".")
                           .with(excerptOf(handicapText))};

    const std::string komiText =
        valueOf(option::komi, handicap == 0 ? usualKomi : usualKomiWithHandicap);
    const auto komi = readKomi(komiText);
    if (!komi)
        return Refusal{
            phrase("Go", "Komi must be a number from -%1 to %1, such as 6.5, not \"%2\".")
                .with(mostKomi)
                .with(excerptOf(komiText))};

    const std::string counting = valueOf(option::counting, "agreed");
    if (counting != "agreed")
        return Refusal{phrase("Go", "Counting must be agreed or left out, not \"%1\".")
                           .with(excerptOf(counting))};
    return Terms{*komi, handicap, setup.options.contains(option::counting), setup.givenMoves()};
}

Refusal tooManyStonesFor(int size)
{
    const int most = mostFixedHandicap(size);
    const Message reason = most == 0
        ? phrase("Go", "A %1×%1 board is too small for a handicap.").with(size)
        : phrase("Go", "On a %1×%1 board the handicap is at most %2.").with(size).with(most);
    return {reason};
}

} // namespace

int mostFixedHandicap(int size)
{
    if (size < 7)
        return 0;
    return size == 7 || size % 2 == 0 ? 4 : mostHandicap;
}

std::vector<Point> handicapPoints(int size, int handicap)
{
    const int low = size < 13 ? 2 : 3;
    const int middle = size / 2;
    const int high = size - 1 - low;
    std::vector<Point> points{pointAt({low, low}),    pointAt({high, high}),
                              pointAt({low, high}),   pointAt({high, low}),
                              pointAt({low, middle}), pointAt({high, middle}),
                              pointAt({middle, low}), pointAt({middle, high})};
    points.resize(static_cast<std::size_t>(handicap));
    if (handicap >= 5 && handicap % 2 == 1)
        points.back() = pointAt({middle, middle});
    return points;
}

std::vector<Point> starPoints(int size)
{
    if (size % 2 == 0)
        return handicapPoints(size, mostFixedHandicap(size));
    if (size < 7)
        return {pointAt({size / 2, size / 2})};
    return handicapPoints(size, size < 15 ? 5 : mostHandicap);
}

Board handicapBoard(int size, const std::vector<Point> &points)
{
    Board board(size);
    for (const Point point : points)
        board.put(point, Colour::Black);
    board.giveTurnTo(Colour::White);
    return board;
}

std::optional<double> readKomi(std::string_view text)
{
    // from_chars reads no fractions before macOS 26.
    std::istringstream digits{std::string(text)};
    digits.imbue(std::locale::classic());
    double komi = 0;
    const bool isNumber = text.find_first_not_of("0123456789+-.eE") == std::string_view::npos
        && digits >> komi && digits.eof();
    return isNumber && std::abs(komi) <= mostKomi ? std::optional(komi) : std::nullopt;
}

std::variant<Go, Refusal> gameFrom(const GameSetup &setup)
{
    const auto reading = termsOf(setup);
    if (const auto *refusal = std::get_if<Refusal>(&reading))
        return *refusal;
    Terms terms = std::get<Terms>(reading);
    const int size = wholeNumber<int>(setup.variant).value_or(9);
    for (int number = 0; number < Go::mostResumptions; ++number) {
        const auto guess = setup.options.find(option::guesses.at(static_cast<std::size_t>(number)));
        if (guess == setup.options.end())
            continue;
        const auto stones = readPoints(guess->second, Board(size));
        if (const auto *refusal = std::get_if<Refusal>(&stones))
            return *refusal;
        terms.guesses[number] = std::get<std::vector<Point>>(stones);
    }

    if (!setup.startPosition.empty()) {
        const auto board = readFen(setup.startPosition, size);
        if (const auto *refusal = std::get_if<Refusal>(&board))
            return *refusal;
        return Go(std::get<Board>(board), terms);
    }
    if (terms.handicap > mostFixedHandicap(size))
        return tooManyStonesFor(size);
    if (terms.handicap != 0)
        return Go(handicapBoard(size, handicapPoints(size, terms.handicap)), terms);
    return Go(Board(size), terms);
}

} // namespace gameverse::go
