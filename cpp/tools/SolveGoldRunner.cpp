// Prints a line of moves that finishes each of Gold Runner's levels.
#include "tools/gold_runner/Solver.h"

#include <iostream>

using namespace gameverse::gold_runner;

int main()
{
    for (int number = 1; number <= levelCount(); ++number) {
        const Level level(levelText(number));
        const std::optional<std::string> moves = solve(Mine(level), questToEscape());
        if (!moves) {
            std::cerr << "error: no way through " << level.name() << " was found\n";
            return 1;
        }
        std::cout << *moves << '\n';
    }
}
