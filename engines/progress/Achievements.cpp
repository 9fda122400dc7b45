#include "progress/Achievements.h"

namespace gameverse {
namespace {

const GameTally &classic(const Statistics &statistics)
{
    return statistics.game("classic_tic_tac_toe");
}

const GameTally &pingPong(const Statistics &statistics)
{
    return statistics.game("ping_pong");
}

int wins(const Statistics &statistics)
{
    return statistics.overall().wins;
}

int matches(const Statistics &statistics)
{
    return statistics.overall().matches();
}

int bestStreak(const Statistics &statistics)
{
    return statistics.overall().bestStreak;
}

int kindsOfGameWon(const Statistics &statistics)
{
    return std::min(classic(statistics).wins, 1) + std::min(pingPong(statistics).wins, 1);
}

template <int Conceded>
int pingPongWinsConceding(const Statistics &statistics)
{
    return pingPong(statistics).winsByScore.contains({5, Conceded}) ? 1 : 0;
}

} // namespace

const std::vector<Achievement> &achievements()
{
    using enum AchievementGroup;
    static const std::vector<Achievement> all{
        {"first_victory", General, phrase("Achievements", "First Victory"),
         phrase("Achievements", "Win a match of any game."), wins},
        {"arena_regular", General, phrase("Achievements", "Arena Regular"),
         phrase("Achievements", "Play 10 matches."), matches, 10},
        {"dedicated_player", General, phrase("Achievements", "Dedicated Player"),
         phrase("Achievements", "Play 25 matches."), matches, 25},
        {"on_a_roll", General, phrase("Achievements", "On a Roll"),
         phrase("Achievements", "Win 3 matches in a row."), bestStreak, 3},
        {"unstoppable", General, phrase("Achievements", "Unstoppable"),
         phrase("Achievements", "Win 5 matches in a row."), bestStreak, 5},
        {"versatile_player", General, phrase("Achievements", "Versatile Player"),
         phrase("Achievements", "Win at both Classic Tic-Tac-Toe and Ping Pong."), kindsOfGameWon,
         2},
        {"xo_first_win", TicTacToe, phrase("Achievements", "XO Winner"),
         phrase("Achievements", "Win a match of Classic Tic-Tac-Toe."),
         [](const Statistics &statistics) { return classic(statistics).wins; }},
        {"x_marks_the_spot", TicTacToe, phrase("Achievements", "X Marks the Spot"),
         phrase("Achievements", "Win Classic Tic-Tac-Toe as X."),
         [](const Statistics &statistics) { return classic(statistics).asSide("X").wins; }},
        {"o_turnaround", TicTacToe, phrase("Achievements", "O Takes the Win"),
         phrase("Achievements", "Win Classic Tic-Tac-Toe as O."),
         [](const Statistics &statistics) { return classic(statistics).asSide("O").wins; }},
        {"pong_first_win", PingPong, phrase("Achievements", "Pong Winner"),
         phrase("Achievements", "Win a match of Ping Pong."),
         [](const Statistics &statistics) { return pingPong(statistics).wins; }},
        {"clean_sweep", PingPong, phrase("Achievements", "Clean Sweep"),
         phrase("Achievements", "Win Ping Pong by 5 points to 0."), pingPongWinsConceding<0>, 1,
         false},
        {"clutch_finish", PingPong, phrase("Achievements", "Clutch Finish"),
         phrase("Achievements", "Win Ping Pong by 5 points to 4."), pingPongWinsConceding<4>, 1,
         false},
    };
    return all;
}

} // namespace gameverse
