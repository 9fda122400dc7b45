#include "shell/board/Commands.h"

namespace gameverse {

const std::vector<Command> &commands()
{
    using enum Command::Kind;
    //: The words that a player may type for one command, with spaces between. The English ones
    //: work in every language.
    static const std::vector<Command> all{
        {phrase("Commands", "status"), Action, "status"},
        {phrase("Commands", "clock clocks time"), Action, "clocks"},
        {phrase("Commands", "last"), Action, "lastMove"},
        {phrase("Commands", "board"), Action, "read"},
        {phrase("Commands", "mine pieces"), Action, "ownPieces"},
        {phrase("Commands", "theirs opponent"), Action, "otherPieces"},
        {phrase("Commands", "moves legal"), Action, "readMore"},
        {phrase("Commands", "captures"), Action, "captures"},
        {phrase("Commands", "danger threats atari dead"), Action, "dangers"},
        {phrase("Commands", "score estimate"), Action, "estimate"},
        {phrase("Commands", "go square"), GoTo, {}},
        {phrase("Commands", "row rank"), AtCursor, "readRow"},
        {phrase("Commands", "column file"), AtCursor, "readColumn"},
        {phrase("Commands", "diagonals diagonal"), AtCursor, "readDiagonals"},
        {phrase("Commands", "neighbours neighbors around"), AtCursor, "neighbours"},
        {phrase("Commands", "attackers"), AtCursor, "attackers"},
        {phrase("Commands", "group chain liberties"), AtCursor, "chain"},
        {phrase("Commands", "pass"), Move, "pass"},
        {phrase("Commands", "agree"), Move, "agree"},
        {phrase("Commands", "resume continue"), Move, "resume"},
        {phrase("Commands", "hint"), Action, "hint"},
        {phrase("Commands", "undo takeback"), Action, "undo"},
        {phrase("Commands", "redo"), Action, "redo"},
        {phrase("Commands", "draw"), Action, "draw"},
        {phrase("Commands", "resign"), Action, "resign"},
        {phrase("Commands", "say"), Action, "say"},
        {phrase("Commands", "warn claim"), Action, "claim"},
        {phrase("Commands", "review"), Action, "review"},
        {phrase("Commands", "mistake"), Action, "mistake"},
        {phrase("Commands", "retry again"), Action, "retry"},
        {phrase("Commands", "next skip"), Action, "onward"},
        {phrase("Commands", "analyse analyze"), Action, "analyse"},
        {phrase("Commands", "lines"), Action, "bestLines"},
        {phrase("Commands", "best"), Action, "playBest"},
        {phrase("Commands", "comment"), Action, "comment"},
        {phrase("Commands", "mark"), AtCursor, "mark"},
        {phrase("Commands", "promote"), Action, "promote"},
        {phrase("Commands", "delete"), Action, "prune"},
        {phrase("Commands", "setup"), Action, "setUp"},
        {phrase("Commands", "search"), Action, "analyser"},
        {phrase("Commands", "play"), Action, "playOn"},
        {phrase("Commands", "engine"), Action, "engine"},
        {phrase("Commands", "flip"), Action, "flip"},
        {phrase("Commands", "large"), Action, "largeBoard"},
        {phrase("Commands", "save"), Action, "save"},
        {phrase("Commands", "rules keys"), Action, "help"},
        {phrase("Commands", "help commands ?"), Help, {}},
    };
    return all;
}

} // namespace gameverse
