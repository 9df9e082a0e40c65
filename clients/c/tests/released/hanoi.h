/* Reads exact distance tables for the coloured Towers of Hanoi.
 *
 * A position is its canonical text, such as "3t2a1t//3a2t1a", and a move is two pegs, such as
 * "AB". Every string ends in a zero byte. Any number of threads may share an open table.
 *
 * A function that returns a hanoi_status writes its results only if that is HANOI_OK. */

#ifndef HANOI_H
#define HANOI_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Room for any position's text, with its zero byte. */
#define HANOI_POSITION_BYTES 512
/* No position has more legal moves. */
#define HANOI_MAX_MOVES 6

/* Later releases may add codes, and never renumber these. */
typedef int32_t hanoi_status;
enum {
    HANOI_OK = 0,
    HANOI_BAD_POSITION = 1,  /* the text is not a position */
    HANOI_ILLEGAL_MOVE = 2,  /* it is not a move, or the rules forbid it here */
    HANOI_NOT_COVERED = 3,   /* the position has another number of sizes */
    HANOI_DAMAGED = 4,       /* the bytes are not a sound table */
    HANOI_NEWER_FORMAT = 5,  /* the table needs a later release */
    HANOI_OUT_OF_RANGE = 6,  /* the index is not below the count */
    HANOI_OUT_OF_REACH = 7,  /* the table is too large for this call, or for the memory */
    HANOI_NULL_ARGUMENT = 8, /* a pointer is null */
    HANOI_BUG = 9            /* a fault in this library */
};

typedef struct hanoi_table hanoi_table;

/* What a table is for. Its strings last until the table is closed. */
typedef struct hanoi_info {
    const char *puzzle;
    const char *colours[3];    /* their names; null from colour_count on */
    const char *start;
    const char *goal;          /* where the goal allows several positions, the first */
    const char *allowed_moves; /* such as "AB BC CA", in alphabetical order */
    uint64_t eccentricity;     /* the greatest distance */
    uint32_t sizes;
    uint32_t colour_count;
} hanoi_info;

typedef struct hanoi_position {
    char text[HANOI_POSITION_BYTES];
} hanoi_position;

/* A legal move, with what it does. */
typedef struct hanoi_move {
    uint64_t distance;       /* after the move */
    uint32_t size;           /* of the disc that moves, from 1 */
    uint32_t colour;         /* of that disc, as an index into the colours */
    char move[8];            /* such as "AB" */
    hanoi_position position; /* after the move */
} hanoi_move;

/* Why this thread's last failed call failed. It lasts until the thread's next failure. */
const char *hanoi_error_message(void);

/* Opens the bytes of a .htb file, and checks them. The bytes are not needed afterwards. */
hanoi_status hanoi_open(const uint8_t *bytes, size_t length, hanoi_table **table);

/* Frees a table. Null is allowed. */
void hanoi_close(hanoi_table *table);

hanoi_status hanoi_describe(const hanoi_table *table, hanoi_info *info);

/* The moves left with perfect play. */
hanoi_status hanoi_distance(const hanoi_table *table, const char *position, uint64_t *distance);

/* Every legal move, best first, with ties in alphabetical order. */
hanoi_status hanoi_moves(const hanoi_table *table, const char *position,
                         hanoi_move moves[HANOI_MAX_MOVES], uint32_t *count);

/* The first of those moves. At the goal there is none: all of best is zero, so its move is "". */
hanoi_status hanoi_best_move(const hanoi_table *table, const char *position, hanoi_move *best);

/* The position after a move. The result may be written over the position that was given. */
hanoi_status hanoi_play(const hanoi_table *table, const char *position, const char *move,
                        hanoi_position *after);

/* How many positions are exactly this far from the goal. */
hanoi_status hanoi_count(const hanoi_table *table, uint64_t distance, uint64_t *count);

/* One of those positions. They are numbered from 0, in edge order. */
hanoi_status hanoi_position_at(const hanoi_table *table, uint64_t distance, uint64_t index,
                               hanoi_position *position);

#ifdef __cplusplus
}
#endif

#endif
