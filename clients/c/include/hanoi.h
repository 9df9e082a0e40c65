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

/* The distance after a move to a dead end. */
#define HANOI_NO_DISTANCE UINT64_MAX

/* Later releases may add codes, and never renumber these. */
typedef int32_t hanoi_status;
enum {
    HANOI_OK = 0,
    HANOI_BAD_POSITION = 1,  /* the text is not a position, or breaks a rule */
    HANOI_ILLEGAL_MOVE = 2,  /* it is not a move, or the rules forbid it here */
    HANOI_NOT_COVERED = 3,   /* the position has another number of sizes */
    HANOI_DAMAGED = 4,       /* the bytes are not a sound table */
    HANOI_NEWER_FORMAT = 5,  /* the table needs a later release */
    HANOI_OUT_OF_RANGE = 6,  /* the index is not below the count */
    HANOI_OUT_OF_REACH = 7,  /* the table is too large for this call, or for the memory */
    HANOI_NULL_ARGUMENT = 8, /* a pointer is null */
    HANOI_BUG = 9,           /* a fault in this library */
    HANOI_DEAD_END = 10,     /* no goal can be reached from the position */
    HANOI_NO_ROOM = 11,      /* the result does not fit the capacity */
    HANOI_WRONG_KIND = 12    /* the bytes are a pairs table where another is wanted, or the reverse */
};

typedef struct hanoi_table hanoi_table;

/* A colour, and the rules that are about it. */
typedef struct hanoi_colour {
    const char *name;
    uint32_t turn;   /* the colour that a disc becomes when it moves; in most puzzles, its own */
    uint32_t apart;  /* bit c is set if it may not touch colour c */
    uint32_t barred; /* bit p is set if it may not be on peg p, where A is 0 */
} hanoi_colour;

/* What a table is for. All that it points to lasts until the table is closed. */
typedef struct hanoi_any_info {
    const char *puzzle;
    const hanoi_colour *colours; /* colour_count of them */
    const char *start;           /* it may be a dead end */
    const char *goal;            /* where the goal allows several positions, the first */
    const char *allowed_moves;   /* such as "AB BC CA", in alphabetical order */
    const uint32_t *heights;     /* the most discs on each peg; null if no peg is short */
    uint64_t eccentricity;       /* the greatest distance */
    uint32_t sizes;
    uint32_t colour_count;
    uint32_t peg_count;
    uint32_t move_count;         /* of allowed moves: enough capacity for hanoi_moves_any */
    size_t position_bytes;       /* enough capacity for a position's text, with its zero byte */
} hanoi_any_info;

/* A legal move. hanoi_play_any gives the position after it. */
typedef struct hanoi_any_move {
    uint64_t distance; /* after the move, or HANOI_NO_DISTANCE */
    uint32_t size;     /* of the disc that moves, from 1 */
    uint32_t colour;   /* of that disc before the move, as an index into the colours */
    char move[8];      /* such as "AD" */
} hanoi_any_move;

/* Why this thread's last failed call failed. It lasts until the thread's next failure. */
const char *hanoi_error_message(void);

/* Opens the bytes of a .htb file, and checks them. The bytes are not needed afterwards. */
hanoi_status hanoi_open_any(const uint8_t *bytes, size_t length, hanoi_table **table);

/* Opens the bytes of a .pairs.htb file, and gives the ordinary table whose goal is one position. */
hanoi_status hanoi_open_towards(const uint8_t *bytes, size_t length, const char *goal,
                                hanoi_table **table);

/* Frees a table. Null is allowed. */
void hanoi_close(hanoi_table *table);

hanoi_status hanoi_describe_any(const hanoi_table *table, hanoi_any_info *info);

/* The moves left with perfect play. A dead end gives HANOI_DEAD_END. */
hanoi_status hanoi_distance(const hanoi_table *table, const char *position, uint64_t *distance);

/* Every legal move, best first and dead ends last, with ties in alphabetical order. The capacity
 * counts moves. */
hanoi_status hanoi_moves_any(const hanoi_table *table, const char *position, hanoi_any_move *moves,
                             size_t capacity, uint32_t *count);

/* The first of those moves. At the goal all of best is zero, so its move is "". A dead end gives
 * HANOI_DEAD_END. */
hanoi_status hanoi_best_move_any(const hanoi_table *table, const char *position,
                                 hanoi_any_move *best);

/* The position after a move, which may be written over the one given. The capacity counts bytes. */
hanoi_status hanoi_play_any(const hanoi_table *table, const char *position, const char *move,
                            char *after, size_t capacity);

/* How many positions are exactly this far from the goal. */
hanoi_status hanoi_count(const hanoi_table *table, uint64_t distance, uint64_t *count);

/* One of those positions. They are numbered from 0, in edge order. The capacity counts bytes. */
hanoi_status hanoi_position_at_any(const hanoi_table *table, uint64_t distance, uint64_t index,
                                   char *position, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
