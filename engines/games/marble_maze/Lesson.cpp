#include "games/marble_maze/Lesson.h"

#include "realtime/Bearings.h"

namespace gameverse::marble_maze {
namespace {

constexpr int parts = 4;

/// With the picture in the middle, and wall all round it.
Room roomLike(const std::vector<std::string_view> &picture, std::string text = {})
{
    text += "par: 0\n\n";
    const std::size_t top = (rowCount - picture.size()) / 2;
    for (std::size_t row = 0; row < rowCount; ++row) {
        std::string line(columnCount, '#');
        if (row >= top && row < top + picture.size()) {
            const std::string_view part = picture[row - top];
            line.replace((columnCount - part.size()) / 2, part.size(), part);
        }
        text += line + '\n';
    }
    return Room(text);
}

std::vector<Room> rooms()
{
    // clang-format off
    return {roomLike({"E.....S......k"}),
            roomLike({"#########k",
                      "#########.",
                      "#########.",
                      "#########.",
                      "S.........",
                      "#########.",
                      "#########.",
                      "#########E"}),
            roomLike({"..............",
                      "..........o...",
                      "S....o.......E",
                      "..............",
                      "........o....."}),
            roomLike({"..............",
                      "S............E",
                      ".............."}, "saw: 11 6 11 8 4 0.8\n")};
    // clang-format on
}

} // namespace

Lesson::Lesson()
    : MarbleMaze({.pace = "relaxed", .difficulty = "easy", .isPractice = true}, rooms())
{}

solo::Notices Lesson::notices() const
{
    solo::Notices shown{.lesson = {standing().level, parts}};
    shown.prompt = instruction();
    if (standing().fate != solo::Fate::Won && phase() == Phase::Waiting)
        shown.prompt =
            solo::paragraphFrom({instruction(), phrase("MarbleMaze", "Press {Space} to begin.")});
    return shown;
}

Message Lesson::instruction() const
{
    if (standing().fate == solo::Fate::Won)
        return phrase("MarbleMaze",
                      "To play like this, turn the Audio Guide on and choose the Relaxed pace. A "
                      "growl is the chaser, so keep moving. {F6} says where the goal is, and {F3} "
                      "what is around you.");
    switch (standing().level) {
    case 1:
        return phrase("MarbleMaze",
                      "A beacon leads to the key, and then to the exit. Hold the arrow for the "
                      "side that you hear it on, and change when it does. A double tick is a wall "
                      "ahead. {F2} repeats an instruction.");
    case 2:
        return phrase(
            "MarbleMaze",
            "A high beacon means {Up}, and a low one {Down}. If it is also to one side, hold both "
            "arrows. The bright note in the middle means let go, and brake with {Space}.");
    case 3:
        return phrase("MarbleMaze",
                      "A hollow, falling sound is a pit, on the side that you hear it. The beacon "
                      "leads round pits.");
    default:
        return phrase("MarbleMaze",
                      "A harsh buzz is a saw. Brake while the bright note sounds, and go when the "
                      "beacon does.");
    }
}

} // namespace gameverse::marble_maze
