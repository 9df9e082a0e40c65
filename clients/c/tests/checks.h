/* What both replays check with. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static unsigned long checks;

static void require(int holds, const char *what, const char *file, int line) {
    checks++;
    if (!holds) {
        fprintf(stderr, "%s:%d: %s\nlast error: %s\n", file, line, what, hanoi_error_message());
        exit(1);
    }
}

#define REQUIRE(condition) require(condition, #condition, __FILE__, __LINE__)
#define OK(call) REQUIRE((call) == HANOI_OK)
#define FAILS(call, status) REQUIRE((call) == (status) && hanoi_error_message()[0])
#define SAME(one, other) REQUIRE(strcmp(one, other) == 0)
