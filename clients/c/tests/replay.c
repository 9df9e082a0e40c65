/* Replays all of the vectors through the functions for any puzzle. cases.py writes them as cases.inc.
 * Each buffer is on the heap and has no spare room, so that Valgrind sees a write past its end. */

#include "hanoi.h"

#include "checks.h"

static hanoi_table *opened(const char *bytes, size_t length) {
    hanoi_table *table;
    OK(hanoi_open_any((const uint8_t *)bytes, length, &table));
    return table;
}

static hanoi_table *towards(const char *bytes, size_t length, const char *goal) {
    hanoi_table *table;
    FAILS(hanoi_open_towards((const uint8_t *)bytes, length, NULL, &table), HANOI_NULL_ARGUMENT);
    OK(hanoi_open_towards((const uint8_t *)bytes, length, goal, &table));
    return table;
}

static hanoi_any_info info_of(const hanoi_table *table) {
    hanoi_any_info info;
    OK(hanoi_describe_any(table, &info));
    return info;
}

static char *copy_of(const char *text) {
    return strcpy(malloc(strlen(text) + 1), text);
}

/* HANOI_NO_DISTANCE at a dead end. */
static uint64_t distance_of(const hanoi_table *table, const char *text) {
    uint64_t distance = HANOI_NO_DISTANCE;
    hanoi_status status = hanoi_distance(table, text, &distance);
    REQUIRE(status == (distance == HANOI_NO_DISTANCE ? HANOI_DEAD_END : HANOI_OK));
    return distance;
}

static void check_info(const hanoi_table *table, const char *puzzle, uint32_t sizes,
                       const char *colours, const char *start, const char *goal,
                       const char *moves) {
    hanoi_any_info info = info_of(table);
    char names[200] = "";
    for (uint32_t colour = 0; colour < info.colour_count; colour++) {
        strcat(strcat(names, colour ? " " : ""), info.colours[colour].name);
    }
    SAME(info.puzzle, puzzle);
    REQUIRE(info.sizes == sizes);
    SAME(names, colours);
    SAME(info.start, start);
    SAME(info.goal, goal);
    SAME(info.allowed_moves, moves);
    REQUIRE(3 * info.move_count == strlen(moves) + 1);
}

static void check_colour(const hanoi_table *table, uint32_t number, uint32_t turn, uint32_t apart,
                         uint32_t barred) {
    hanoi_colour colour = info_of(table).colours[number];
    REQUIRE(colour.turn == turn && colour.apart == apart && colour.barred == barred);
}

/* The heights come as one byte for each peg. */
static void check_pegs(const hanoi_table *table, uint32_t pegs, const char *heights) {
    hanoi_any_info info = info_of(table);
    REQUIRE(info.peg_count == pegs && !info.heights == !heights[0]);
    for (uint32_t peg = 0; info.heights && peg < pegs; peg++) {
        REQUIRE(info.heights[peg] == (uint8_t)heights[peg]);
    }
}

static void check_position(const hanoi_table *table, const char *text, uint64_t distance,
                           uint32_t legal, const char *solution) {
    hanoi_any_move best, *moves = malloc(legal * sizeof *moves + !legal);
    size_t room = info_of(table).position_bytes;
    char *position = copy_of(text);
    uint32_t count = 99;
    REQUIRE(room == strlen(text) + 1 && distance_of(table, text) == distance);
    if (legal > 0) FAILS(hanoi_moves_any(table, text, moves + 1, legal - 1, &count), HANOI_NO_ROOM);
    REQUIRE(count == 99);
    OK(hanoi_moves_any(table, text, moves, legal, &count));
    REQUIRE(count == legal);
    for (size_t at = 0; at < strlen(solution); at += 3, distance--) {
        OK(hanoi_best_move_any(table, position, &best));
        REQUIRE(strncmp(best.move, solution + at, 2) == 0);
        OK(hanoi_play_any(table, position, best.move, position, room));
    }
    if (distance == HANOI_NO_DISTANCE) {
        FAILS(hanoi_best_move_any(table, position, &best), HANOI_DEAD_END);
    } else {
        OK(hanoi_best_move_any(table, position, &best));
        REQUIRE((best.move[0] == 0) == (distance == 0));
    }
    free(position);
    free(moves);
}

static void check_move(const hanoi_table *table, const char *text, uint32_t rank, const char *move,
                       uint32_t size, uint32_t colour, const char *after, uint64_t distance) {
    hanoi_any_info info = info_of(table);
    hanoi_any_move *moves = malloc(info.move_count * sizeof *moves);
    char *position = copy_of(text);
    uint32_t count;
    OK(hanoi_moves_any(table, text, moves, info.move_count, &count));
    SAME(moves[rank].move, move);
    REQUIRE(moves[rank].size == size && moves[rank].colour == colour);
    REQUIRE(moves[rank].distance == distance);

    FAILS(hanoi_play_any(table, text, move, position, info.position_bytes - 1), HANOI_NO_ROOM);
    SAME(position, text);
    OK(hanoi_play_any(table, text, move, position, info.position_bytes));
    SAME(position, after);
    free(position);
    free(moves);
}

static void check_illegal(const hanoi_table *table, const char *text, const char *move) {
    char after[1];
    FAILS(hanoi_play_any(table, text, move, after, sizeof after), HANOI_ILLEGAL_MOVE);
}

static void check_broken_rule(const hanoi_table *table, const char *text, const char *move,
                              const char *words) {
    char after[1];
    hanoi_status status = move[0] ? HANOI_ILLEGAL_MOVE : HANOI_BAD_POSITION;
    FAILS(hanoi_play_any(table, text, move, after, sizeof after), status);
    REQUIRE(strstr(hanoi_error_message(), words) != NULL);
}

static void check_refused_index(const hanoi_table *table, hanoi_status status, uint64_t distance,
                                uint64_t index) {
    char position[1];
    FAILS(hanoi_position_at_any(table, distance, index, position, sizeof position), status);
}

static void check_at_distance(const hanoi_table *table, uint64_t distance, uint64_t count) {
    hanoi_any_info info = info_of(table);
    uint64_t found;
    OK(hanoi_count(table, distance, &found));
    REQUIRE(found == count && (count > 0) == (distance <= info.eccentricity));
    check_refused_index(table, HANOI_OUT_OF_RANGE, distance, count);
    if (count > 0) {
        char *last = malloc(info.position_bytes);
        check_refused_index(table, HANOI_NO_ROOM, distance, count - 1);
        OK(hanoi_position_at_any(table, distance, count - 1, last, info.position_bytes));
        REQUIRE(distance_of(table, last) == distance);
        free(last);
    }
}

static void check_refused_text(const hanoi_table *table, hanoi_status status, const char *text) {
    uint64_t distance;
    uint32_t count;
    hanoi_any_move move;
    char after[1];
    FAILS(hanoi_distance(table, text, &distance), status);
    FAILS(hanoi_moves_any(table, text, &move, 1, &count), status);
    FAILS(hanoi_best_move_any(table, text, &move), status);
    FAILS(hanoi_play_any(table, text, "AB", after, sizeof after), status);
}

static void check_null_arguments(const hanoi_table *table) {
    const char *start = info_of(table).start;
    hanoi_table *other;
    char after[1];
    uint32_t count;
    check_refused_text(table, HANOI_NULL_ARGUMENT, NULL);
    check_refused_text(NULL, HANOI_NULL_ARGUMENT, start);
    FAILS(hanoi_open_any(NULL, 1, &other), HANOI_NULL_ARGUMENT);
    FAILS(hanoi_describe_any(table, NULL), HANOI_NULL_ARGUMENT);
    FAILS(hanoi_moves_any(table, start, NULL, 30, &count), HANOI_NULL_ARGUMENT);
    FAILS(hanoi_play_any(table, start, NULL, after, sizeof after), HANOI_NULL_ARGUMENT);
}

static void check_odd_file(const char *bytes, size_t length, uint64_t distance) {
    hanoi_table *table = opened(bytes, length);
    hanoi_any_info info = info_of(table);
    char *after = malloc(info.position_bytes);
    REQUIRE(distance_of(table, info.start) == distance);
    OK(hanoi_play_any(table, info.start, "AB", after, info.position_bytes));
    free(after);
    hanoi_close(table);
}

static void check_refused_file(const char *bytes, size_t length, hanoi_status status) {
    hanoi_table *table = NULL;
    FAILS(hanoi_open_any((const uint8_t *)bytes, length, &table), status);
    REQUIRE(table == NULL);
}

static void check_refused_goal(const char *bytes, size_t length, hanoi_status status,
                               const char *goal) {
    hanoi_table *table = NULL;
    FAILS(hanoi_open_towards((const uint8_t *)bytes, length, goal, &table), status);
    REQUIRE(table == NULL);
}

static void check_wrong_file(const char *bytes, size_t length, unsigned good_moves) {
    hanoi_table *table = opened(bytes, length);
    char *position = copy_of(info_of(table).start);
    hanoi_any_move best;
    for (; good_moves > 0; good_moves--) {
        OK(hanoi_best_move_any(table, position, &best));
        OK(hanoi_play_any(table, position, best.move, position, strlen(position) + 1));
    }
    FAILS(hanoi_best_move_any(table, position, &best), HANOI_DAMAGED);
    free(position);
    hanoi_close(table);
}

int main(void) {
    hanoi_table *table;
    const char *pairs;
#include "cases.inc"
    printf("The C library passed %lu checks.\n", checks);
}
