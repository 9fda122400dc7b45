#include "BrickBreakerTest.h"

QTEST_APPLESS_MAIN(gameverse::brick_breaker::BrickBreakerTest)
