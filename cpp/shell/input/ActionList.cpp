#include "shell/input/ActionList.h"

namespace gameverse {
namespace {

using enum Scope;
using enum ListedAction::Freedom;
using Actions = std::vector<ListedAction>;

constexpr Scopes boards = Scopes(Match) | Replay;
constexpr Scopes games = boards | Subwords | Trivia | Arcade;
constexpr Scopes everywhere = games | Menus;
/// A real-time game's field keeps the focus, and has controls of its own.
constexpr Scopes withControls = boards | Subwords | Trivia | Menus;
constexpr bool needsButton = true;

Actions generalActions()
{
    return {
        {"enter", {phrase("Actions", "Press or choose")}, withControls, Button, needsButton},
        {"escape", {phrase("Actions", "Back, or pause")}, everywhere, Button, needsButton},
        {"tab",
         {phrase("Actions", "Previous control"), phrase("Actions", "Next control")},
         withControls,
         Button,
         needsButton},
        {"help", {phrase("Actions", "Rules and keys")}, everywhere, KeyAndButton, needsButton},
        {"status", {phrase("Actions", "Status")}, everywhere},
        {"read", {phrase("Actions", "Read the board, the letters or the question")}, games},
        {"readMore", {phrase("Actions", "Read more")}, games},
        {"repeat", {phrase("Actions", "Repeat the last announcement")}, everywhere},
        {"announcements", {phrase("Actions", "List the announcements")}, everywhere},
        {"selfVoicing", {phrase("Actions", "Built-in Speech")}, everywhere, Button},
        {"fullScreen", {phrase("Actions", "Full screen")}, everywhere},
        {"page",
         {phrase("Actions", "A screenful back"), phrase("Actions", "A screenful on")},
         everywhere,
         Button},
        {"ends",
         {phrase("Actions", "To the first"), phrase("Actions", "To the last")},
         withControls,
         Button},
        {"backspace", {phrase("Actions", "Erase a letter")}, withControls, Button},
        {"delete", {phrase("Actions", "Delete")}, Menus, Button},
        {"search", {phrase("Actions", "Search by name")}, Menus, Button},
        {"continue", {phrase("Actions", "Continue")}, Menus},
        {"favourite", {phrase("Actions", "Favourite")}, Menus},
        {"openFile", {phrase("Actions", "Open a game file")}, Menus},
        {"typePath", {phrase("Actions", "Type a path")}, Menus},
        {"copy", {phrase("Actions", "Copy")}, boards | Menus},
        {"paste", {phrase("Actions", "Paste")}, boards | Menus | Arcade},
        {"space", {phrase("Actions", "Press or choose")}, withControls, Nothing},
        {"upDown", {phrase("Actions", "Move")}, withControls, Nothing},
        {"leftRight", {phrase("Actions", "Move")}, withControls, Nothing},
        {"arrows", {phrase("Actions", "Move")}, withControls, Nothing},
        {"down", {phrase("Actions", "Move")}, withControls, Nothing},
        {"fineLeftRight", {phrase("Actions", "Change by 1%")}, Menus, Nothing},
    };
}

Actions boardActions()
{
    return {
        {"typeMove", {phrase("Actions", "Type a move")}, boards},
        {"hint", {phrase("Actions", "Hint")}, Match},
        {"undo", {phrase("Actions", "Undo")}, boards},
        {"redo", {phrase("Actions", "Redo")}, Match},
        {"pass", {phrase("Actions", "Pass")}, boards},
        {"draw", {phrase("Actions", "Offer a draw")}, Match},
        {"resign", {phrase("Actions", "Resign")}, Match},
        {"say", {phrase("Actions", "Say a phrase")}, Match},
        {"claim", {phrase("Actions", "Warn a slow player, or claim the game")}, Match},
        {"lastMove", {phrase("Actions", "Go to the last move")}, boards},
        {"ownPiece",
         {phrase("Actions", "Previous piece of mine"), phrase("Actions", "Next piece of mine")},
         boards},
        {"otherPiece",
         {phrase("Actions", "Previous piece of the other side's"),
          phrase("Actions", "Next piece of the other side's")},
         boards},
        {"rowEnds",
         {phrase("Actions", "To the left edge"), phrase("Actions", "To the right edge")},
         boards},
        {"columnEnds",
         {phrase("Actions", "To the top edge"), phrase("Actions", "To the bottom edge")},
         boards},
        {"clocks", {phrase("Actions", "Say the clocks")}, Match},
        {"ownPieces", {phrase("Actions", "Where are my pieces?")}, boards},
        {"otherPieces", {phrase("Actions", "Where are the other side's?")}, boards | Arcade},
        {"likePieces", {phrase("Actions", "Where are the pieces of this kind?")}, boards},
        {"readRow", {phrase("Actions", "Read this row")}, boards | Arcade},
        {"readColumn", {phrase("Actions", "Read this column")}, boards},
        {"readDiagonals", {phrase("Actions", "Read these diagonals")}, boards},
        {"neighbours", {phrase("Actions", "What is next to this?")}, boards},
        {"attackers", {phrase("Actions", "What attacks this square?")}, boards},
        {"chain", {phrase("Actions", "This chain's size and liberties")}, boards},
        {"dangers", {phrase("Actions", "Which of my pieces are in danger?")}, boards},
        {"captures", {phrase("Actions", "Read the captures")}, boards},
        {"estimate", {phrase("Actions", "Estimate the score")}, boards},
        {"flip", {phrase("Actions", "Flip the board")}, boards},
        {"largeBoard", {phrase("Actions", "Large Board")}, boards},
        {"save", {phrase("Actions", "Save to a file")}, boards},
        {"copyPosition", {phrase("Actions", "Copy the position")}, boards},
        {"review", {phrase("Actions", "Review")}, Replay},
        {"mistake",
         {phrase("Actions", "Previous mistake"), phrase("Actions", "Next mistake")},
         Replay},
        {"retry", {phrase("Actions", "Try again")}, Replay},
        {"analyse", {phrase("Actions", "Analyse")}, Replay},
        {"bestLines", {phrase("Actions", "Read the best lines")}, Replay},
        {"playBest", {phrase("Actions", "Play the best move")}, Replay},
        {"comment", {phrase("Actions", "Write a comment")}, Replay},
        {"mark", {phrase("Actions", "Mark at the cursor")}, Replay},
        {"promote", {phrase("Actions", "Promote the variation")}, Replay},
        {"prune", {phrase("Actions", "Delete from this move")}, Replay},
        {"setUp", {phrase("Actions", "Set up a position")}, Replay},
        {"analyser", {phrase("Actions", "Search on or off")}, Replay},
        {"playOn", {phrase("Actions", "Play on here")}, Replay},
        {"engine", {phrase("Actions", "Installed engine")}, Replay},
        {"onward", {phrase("Actions", "Next problem")}, Match},
        {"variation",
         {phrase("Actions", "Previous variation"), phrase("Actions", "Next variation")},
         Replay},
        {"cellName", {phrase("Actions", "Go to a cell by its name")}, boards, Nothing},
        {"pieceLetter", {phrase("Actions", "Next piece of a kind")}, boards, Nothing},
        {"token", {phrase("Actions", "Choose from the tray")}, boards, Nothing},
    };
}

Actions wordActions()
{
    return {
        {"letter", {phrase("Actions", "Type a letter")}, Subwords, Button},
        {"endTurn", {phrase("Actions", "End the turn")}, Subwords},
        {"answerByLetter", {phrase("Actions", "Answer")}, Trivia},
        {"answerByNumber", {phrase("Actions", "Answer")}, Trivia},
        {"skip", {phrase("Actions", "Skip the computer's turn")}, Trivia},
    };
}

Actions arcadeActions()
{
    return {
        {"arrowUp", {phrase("Actions", "Steer up")}, Arcade, Held},
        {"arrowDown", {phrase("Actions", "Steer down")}, Arcade, Held},
        {"arrowLeft", {phrase("Actions", "Steer left")}, Arcade, Held},
        {"arrowRight", {phrase("Actions", "Steer right")}, Arcade, Held},
        {"action", {phrase("Actions", "Launch, brake or give up")}, Arcade, Held, needsButton},
        {"leftAction", {phrase("Actions", "Dig or flip left, or hop")}, Arcade, Held, needsButton},
        {"rightAction",
         {phrase("Actions", "Dig or flip right, or hop")},
         Arcade,
         Held,
         needsButton},
        {"goal", {phrase("Actions", "Find the goal")}, Arcade},
        {"pause", {phrase("Actions", "Pause")}, Arcade},
        {"letterUp", {phrase("Actions", "Steer up, second key or left paddle")}, Arcade, Held},
        {"letterDown", {phrase("Actions", "Steer down, second key or left paddle")}, Arcade, Held},
        {"letterLeft", {phrase("Actions", "Steer left, second key")}, Arcade, Held},
        {"letterRight", {phrase("Actions", "Steer right, second key")}, Arcade, Held},
        {"actionToo", {phrase("Actions", "Launch, brake or give up, second key")}, Arcade, Held},
        {"firstChoice", {phrase("Actions", "Take the first boon")}, Arcade, Held},
        {"secondChoice", {phrase("Actions", "Take the second boon")}, Arcade, Held},
        {"thirdChoice", {phrase("Actions", "Take the third boon")}, Arcade, Held},
    };
}

} // namespace

const std::vector<ListedAction> &listedActions()
{
    using Group = ListedAction::Group;
    static const Actions all = [] {
        Actions actions;
        for (auto [group, members] : {std::pair(Group::General, generalActions()),
                                      {Group::Boards, boardActions()},
                                      {Group::Words, wordActions()},
                                      {Group::Arcade, arcadeActions()}}) {
            for (ListedAction &action : members) {
                action.group = group;
                actions.push_back(std::move(action));
            }
        }
        return actions;
    }();
    return all;
}

} // namespace gameverse
