/* Replays the vectors of basic puzzles, as a program of the first release: the header beside this
 * file is that release's, and never changes. cases.py writes the vectors as released.inc. */

#include "hanoi.h"

#include "../checks.h"

/* From a copy that is freed at once, so that the leak checker sees any later use of it. */
static hanoi_status open_copy(const char *bytes, size_t length, hanoi_table **table) {
    uint8_t *copy = malloc(length + 1);
    hanoi_status status = hanoi_open(memcpy(copy, bytes, length), length, table);
    free(copy);
    return status;
}

static hanoi_table *opened(const char *bytes, size_t length) {
    hanoi_table *table;
    OK(open_copy(bytes, length, &table));
    return table;
}

static hanoi_info info_of(const hanoi_table *table) {
    hanoi_info info;
    OK(hanoi_describe(table, &info));
    return info;
}

static void check_info(const hanoi_table *table, const char *puzzle, uint32_t sizes,
                       const char *colours, const char *start, const char *goal,
                       const char *moves) {
    hanoi_info info = info_of(table);
    char names[100] = "";
    for (uint32_t colour = 0; colour < info.colour_count; colour++) {
        strcat(strcat(names, colour ? " " : ""), info.colours[colour]);
    }
    SAME(info.puzzle, puzzle);
    REQUIRE(info.sizes == sizes);
    SAME(names, colours);
    SAME(info.start, start);
    SAME(info.goal, goal);
    SAME(info.allowed_moves, moves);
}

static void check_position(const hanoi_table *table, const char *text, uint64_t distance,
                           uint32_t legal, const char *solution) {
    uint64_t found;
    uint32_t count;
    hanoi_move best, moves[HANOI_MAX_MOVES];
    OK(hanoi_distance(table, text, &found));
    OK(hanoi_moves(table, text, moves, &count));
    REQUIRE(found == distance && count == legal);
    for (size_t at = 0; at < strlen(solution); at += 3, distance--) {
        OK(hanoi_best_move(table, text, &best));
        REQUIRE(strncmp(best.move, solution + at, 2) == 0);
        text = best.position.text;
    }
    OK(hanoi_best_move(table, text, &best));
    REQUIRE((best.move[0] == 0) == (distance == 0));
}

static void check_move(const hanoi_table *table, const char *text, uint32_t rank, const char *move,
                       uint32_t size, uint32_t colour, const char *after, uint64_t distance) {
    uint32_t count;
    hanoi_move moves[HANOI_MAX_MOVES];
    OK(hanoi_moves(table, text, moves, &count));
    SAME(moves[rank].move, move);
    SAME(moves[rank].position.text, after);
    REQUIRE(moves[rank].size == size && moves[rank].colour == colour);
    REQUIRE(moves[rank].distance == distance);

    hanoi_position position;
    OK(hanoi_play(table, strcpy(position.text, text), move, &position));
    SAME(position.text, after);
}

static void check_illegal(const hanoi_table *table, const char *text, const char *move) {
    hanoi_position after = {"untouched"};
    FAILS(hanoi_play(table, text, move, &after), HANOI_ILLEGAL_MOVE);
    SAME(after.text, "untouched");
}

static void check_refused_index(const hanoi_table *table, hanoi_status status, uint64_t distance,
                                uint64_t index) {
    hanoi_position position;
    FAILS(hanoi_position_at(table, distance, index, &position), status);
}

static void check_at_distance(const hanoi_table *table, uint64_t distance, uint64_t count) {
    uint64_t found;
    OK(hanoi_count(table, distance, &found));
    REQUIRE(found == count && (count > 0) == (distance <= info_of(table).eccentricity));
    check_refused_index(table, HANOI_OUT_OF_RANGE, distance, count);
    if (count > 0) {
        hanoi_position last;
        OK(hanoi_position_at(table, distance, count - 1, &last));
        OK(hanoi_distance(table, last.text, &found));
        REQUIRE(found == distance);
    }
}

static void check_refused_text(const hanoi_table *table, hanoi_status status, const char *text) {
    uint64_t distance;
    uint32_t count;
    hanoi_move moves[HANOI_MAX_MOVES];
    FAILS(hanoi_distance(table, text, &distance), status);
    FAILS(hanoi_moves(table, text, moves, &count), status);
    FAILS(hanoi_best_move(table, text, moves), status);
    FAILS(hanoi_play(table, text, "AB", &moves[0].position), status);
}

static void check_null_arguments(const hanoi_table *table) {
    const char *start = info_of(table).start;
    hanoi_table *other;
    hanoi_position after;
    uint64_t distance;
    uint32_t count;
    check_refused_text(table, HANOI_NULL_ARGUMENT, NULL);
    check_refused_text(NULL, HANOI_NULL_ARGUMENT, start);
    FAILS(hanoi_open(NULL, 1, &other), HANOI_NULL_ARGUMENT);
    FAILS(hanoi_open((const uint8_t *)"", 0, NULL), HANOI_NULL_ARGUMENT);
    FAILS(hanoi_describe(table, NULL), HANOI_NULL_ARGUMENT);
    FAILS(hanoi_moves(table, start, NULL, &count), HANOI_NULL_ARGUMENT);
    FAILS(hanoi_play(table, start, NULL, &after), HANOI_NULL_ARGUMENT);
    SAME(hanoi_error_message(), "the argument `move` is null");
    FAILS(hanoi_distance(table, "1\xff//", &distance), HANOI_BAD_POSITION);
    hanoi_close(NULL);
}

static void check_odd_file(const char *bytes, size_t length, uint64_t distance) {
    hanoi_table *table = opened(bytes, length);
    uint64_t found;
    OK(hanoi_distance(table, info_of(table).start, &found));
    REQUIRE(found == distance);
    hanoi_close(table);
}

static void check_refused_file(const char *bytes, size_t length, hanoi_status status) {
    hanoi_table *table = NULL;
    FAILS(open_copy(bytes, length, &table), status);
    REQUIRE(table == NULL);
}

static void check_wrong_file(const char *bytes, size_t length, unsigned good_moves) {
    hanoi_table *table = opened(bytes, length);
    const char *text = info_of(table).start;
    hanoi_move best;
    for (; good_moves > 0; good_moves--) {
        OK(hanoi_best_move(table, text, &best));
        text = best.position.text;
    }
    FAILS(hanoi_best_move(table, text, &best), HANOI_DAMAGED);
    hanoi_close(table);
}

int main(void) {
    hanoi_table *table;
#include "released.inc"
    printf("The first release's functions passed %lu checks.\n", checks);
}
