#include "features/arcade/marble_maze/Layers.h"
#include "games/marble_maze/Lesson.h"

namespace gameverse::marble_maze {
namespace {

class MazePainter : public solo::FieldPainter {
public:
    explicit MazePainter(const MarbleMaze &game) : m_game(game) {}

    QSizeF fieldSize() const override { return {columnCount, rowCount}; }
    int level() const override { return m_game.standing().level; }

    solo::Backdrop backdropOf(int level, const solo::Look &look) const override
    {
        if (level > std::ssize(m_game.allRooms()))
            return {};
        const Room &room = m_game.allRooms()[static_cast<std::size_t>(level - 1)];
        return [room, palette = Palette(look, level)](QPainter &painter) {
            solo::Stamps stamps;
            paintRoom(Canvas(painter, palette, stamps), room);
        };
    }

    void paint(QPainter &painter, const solo::Look &look, double fraction) const override
    {
        const Palette palette(look, m_game.standing().level);
        const Canvas canvas(painter, palette, stamps());
        paintFloorWorks(canvas, m_game, fraction);
        paintPickups(canvas, m_game);
        paintDangers(canvas, m_game, fraction);
        paintBursts(canvas, m_game);
        paintMarble(canvas, m_game, fraction);
        paintTilt(canvas, m_game, fraction);
    }

private:
    const MarbleMaze &m_game;
};

} // namespace

solo::Run newRun(const solo::Setup &setup)
{
    return solo::runOf<MazePainter>(std::make_unique<MarbleMaze>(setup));
}

std::vector<ControlHelp> keys(std::string_view /*pace*/)
{
    using enum Control;
    return {
        {{ArrowUp, ArrowDown, ArrowLeft, ArrowRight},
         phrase("MarbleMaze", "Arrows"),
         phrase("MarbleMaze", "Tilt")},
        {{Action}, phrase("MarbleMaze", "Space"), phrase("MarbleMaze", "Brake")},
        {{LetterUp, LetterDown, LetterLeft, LetterRight},
         phrase("MarbleMaze", "{W}, {A}, {S}, {D}"),
         phrase("MarbleMaze", "Tilt"),
         false},
        {{LeftAction, RightAction},
         phrase("MarbleMaze", "{Z}, {X}"),
         phrase("MarbleMaze", "Hop, with that boon"),
         false},
        {{FirstChoice, SecondChoice, ThirdChoice},
         phrase("MarbleMaze", "1–3"),
         phrase("MarbleMaze", "Take a boon"),
         false},
    };
}

solo::ByEar byEar()
{
    using enum solo::Question;
    return {.newLesson =
                [](std::uint64_t) { return solo::runOf<MazePainter>(std::make_unique<Lesson>()); },
            .pace = "relaxed",
            .questions = {{Surroundings, phrase("MarbleMaze", "Say what is around you")},
                          {Goal, phrase("MarbleMaze", "Find the next key or the exit")},
                          {Dangers, phrase("MarbleMaze", "Find the nearest dangers")}}};
}

solo::Run showcase()
{
    solo::Run run = newRun({.firstLevel = 6});
    const auto lead = [&run](Pointer place, int steps) {
        for (int step = 0; step < steps; ++step)
            run.simulation->step(Input().pointingAt(place));
    };
    run.simulation->step(Input().with(Control::Click));
    lead({104, 433}, 130);
    lead({104, 580}, 60);
    lead({270, 600}, 110);
    lead({270, 200}, 100);
    // By keys at the end, so that no pointer is in the picture.
    for (int step = 0; step < 20; ++step)
        run.simulation->step(Input().with(Control::ArrowRight));
    return run;
}

} // namespace gameverse::marble_maze
