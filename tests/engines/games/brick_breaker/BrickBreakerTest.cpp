#include "engines/games/brick_breaker/BrickBreakerTest.h"

QTEST_APPLESS_MAIN(gameverse::brick_breaker::BrickBreakerTest)
