#include "tools/draughts/Factors.h"

#include "core/Random.h"
#include "games/draughts/Features.h"
#include "tools/draughts/Enumeration.h"

#include <unordered_map>

namespace gameverse::draughts {
namespace {

/// What the features that share a factor have in common.
enum class Likeness : std::uint8_t {
    Itself,      ///< No other feature has this factor.
    Pieces,      ///< Pieces on given squares, whoever is to move.
    Shape,       ///< A pattern, anywhere on the board and either way round.
    ShapeInRow,  ///< A pattern at one height, either on a wing or between them.
    TermValue,   ///< A term's value, whoever is to move.
    TermAtLeast, ///< A term that reaches a value, which keeps neighbouring values alike.
    Material,    ///< Both forces, whoever is to move.
    Lead,        ///< The lead in pieces, and the numbers of kings.
    Count,       ///< A kind of piece.
    Scale,       ///< The kings on each side, with the lead or with the defender's force.
};

template <const Rules &Law>
class Linker {
public:
    using Features = draughts::Features<Law>;

    std::vector<std::vector<Factors::Link>> links{Features::count};
    std::vector<float> stiffness;

    Linker()
    {
        for (std::size_t region = 0; region < regionsOf<Law>.size(); ++region)
            linkRegion(region);
        for (std::size_t term = 0; term < termCount; ++term) {
            for (int value = 0; value < static_cast<int>(termValueCount); ++value) {
                linkTerm(static_cast<Term>(term), true, value);
                linkTerm(static_cast<Term>(term), false, value);
            }
        }
        forEachPairOfForces(Features::fullArmy, Features::mostKings,
                            [this](Force own, Force other) { linkMaterial(own, other); });
        forEachPairOfForces(Features::largestScaled, 2,
                            [this](Force leader, Force defender) { linkScale(leader, defender); });
    }

private:
    static float stiffnessOf(Likeness likeness)
    {
        switch (likeness) {
        case Likeness::Itself:
            return 200;
        case Likeness::Pieces:
        case Likeness::Shape:
        case Likeness::ShapeInRow:
            return 100;
        case Likeness::Count:
            return 1;
        default:
            return 30;
        }
    }

    /// Gives the current feature the factor that these details name.
    template <class... Details>
    void link(int coefficient, Likeness likeness, Details... details)
    {
        auto name = static_cast<std::uint64_t>(likeness);
        ((name = Random(name).next() ^ static_cast<std::uint64_t>(details)), ...);
        const auto [known, isNew] =
            m_factors.try_emplace(name, static_cast<std::uint32_t>(stiffness.size()));
        if (isNew)
            stiffness.push_back(stiffnessOf(likeness));
        if (coefficient != 0)
            links[m_feature].push_back({known->second, static_cast<float>(coefficient)});
    }

    /// What is so much for the mover is as much against it with the colours swapped.
    template <class Details>
    void linkEitherColour(int coefficient, Likeness likeness, Details details, Details swapped)
    {
        const int sign = (details < swapped ? 1 : 0) - (swapped < details ? 1 : 0);
        std::apply([&](auto... each) { link(sign * coefficient, likeness, each...); },
                   std::min(details, swapped));
    }

    void begin(std::size_t feature)
    {
        m_feature = feature;
        link(1, Likeness::Itself, feature);
    }

    void linkRegion(std::size_t number)
    {
        const Region region = regionsOf<Law>[number];
        const PatternIndex patternOf(Law, region);
        const Bits squares = region.squares();
        const auto within = [&](int left, int bottom, int width, int height) {
            const Cell corner(region.column + left, region.row + bottom);
            return squaresWithin(corner, {corner.column() + width - 1, corner.row() + height - 1});
        };
        const std::array parts{squares,
                               within(0, 0, 4, 3),
                               within(0, 1, 4, 3),
                               within(0, 0, 3, 4),
                               within(1, 0, 3, 4),
                               within(0, 0, 3, 3),
                               within(1, 0, 3, 3),
                               within(0, 1, 3, 3),
                               within(1, 1, 3, 3)};
        forEachSubset(squares, [&](Bits own) {
            forEachSubset(squares ^ own, [&](Bits other) {
                begin(Features::ofPattern(number, patternOf(own, other)));
                for (const Bits part : parts)
                    linkPieces(region.layer, part, own & part, other & part);
                linkShape(region, own, other);
            });
        });
    }

    static Layer swapped(Layer layer)
    {
        if (layer == Layer::Men)
            return layer;
        return layer == Layer::OwnKingsAndPrey ? Layer::OtherKingsAndPrey : Layer::OwnKingsAndPrey;
    }

    void linkPieces(Layer layer, Bits squares, Bits own, Bits other)
    {
        linkEitherColour(1, Likeness::Pieces, std::tuple(layer, squares, own, other),
                         std::tuple(swapped(layer), turnedRound(Law, squares),
                                    turnedRound(Law, other), turnedRound(Law, own)));
    }

    /// The pieces as they would stand in the corner region, mirrored if that takes it.
    static Bits shapeOf(Region region, Bits pieces, bool isTurned)
    {
        constexpr int last = Region::side - 1;
        Bits shape = 0;
        for (; pieces != 0; pieces &= pieces - 1) {
            const int column = cellOf(pieces).column() - region.column;
            const int row = cellOf(pieces).row() - region.row;
            const Cell cell = isTurned ? Cell(last - column, last - row) : Cell(column, row);
            const bool isDark = (cell.column() + cell.row()) % 2 == 0;
            shape |= bitOf({isDark ? cell.column() : last - cell.column(), cell.row()});
        }
        return shape;
    }

    void linkShape(Region region, Bits own, Bits other)
    {
        const auto shape =
            std::tuple(region.layer, shapeOf(region, own, false), shapeOf(region, other, false));
        const auto turned = std::tuple(swapped(region.layer), shapeOf(region, other, true),
                                       shapeOf(region, own, true));
        std::apply([this](auto... each) { link(1, Likeness::Shape, each..., 0); }, shape);
        linkEitherColour(1, Likeness::Shape, shape, turned);
        constexpr int last = Law.size - Region::side;
        const bool isOnWing = region.column % last == 0;
        linkEitherColour(1, Likeness::ShapeInRow,
                         std::tuple_cat(shape, std::tuple(isOnWing, region.row)),
                         std::tuple_cat(turned, std::tuple(isOnWing, last - region.row)));
    }

    void linkTerm(Term term, bool isMovers, int value)
    {
        begin(Features::ofTerm(term, isMovers, value));
        const int sign = isMovers ? 1 : -1;
        link(sign, Likeness::TermValue, term, value);
        for (int least = 1; least <= value && term != Term::KingSquare; ++least)
            link(sign, Likeness::TermAtLeast, term, least);
    }

    /// The large coefficients let these weights grow as fast as the rest, though they go further.
    void linkMaterial(Force own, Force other)
    {
        begin(Features::ofMaterial(own, other));
        const int lead = own.size() - other.size();
        link(8 * lead, Likeness::Count, 0);
        link(8 * (own.kings - other.kings), Likeness::Count, 1);
        link(8 * (std::min(own.kings, 1) - std::min(other.kings, 1)), Likeness::Count, 2);
        linkEitherColour(2, Likeness::Material,
                         std::tuple(own.men, own.kings, other.men, other.kings),
                         std::tuple(other.men, other.kings, own.men, own.kings));
        linkEitherColour(2, Likeness::Lead, std::tuple(lead, own.kings, other.kings),
                         std::tuple(-lead, other.kings, own.kings));
    }

    void linkScale(Force leader, Force defender)
    {
        if (!links[Features::ofScale(leader, defender)].empty())
            return;
        begin(Features::ofScale(leader, defender));
        const int kings = 2 * std::min(leader.kings, 1) + std::min(defender.kings, 1);
        link(1, Likeness::Scale, 0, kings, std::clamp(leader.size() - defender.size(), -1, 4));
        link(1, Likeness::Scale, 1, kings, defender.size());
        link(1, Likeness::Scale, 2, kings, leader.size(), defender.size());
    }

    std::unordered_map<std::uint64_t, std::uint32_t> m_factors;
    std::size_t m_feature = 0;
};

} // namespace

Factors::Factors(const Rules &rules)
{
    compiledFor(rules, [this]<const Rules & Law>() {
        Linker<Law> linker;
        for (const std::vector<Link> &links : linker.links) {
            m_links.insert(m_links.end(), links.begin(), links.end());
            m_starts.push_back(m_links.size());
        }
        m_stiffness = std::move(linker.stiffness);
    });
}

} // namespace gameverse::draughts
