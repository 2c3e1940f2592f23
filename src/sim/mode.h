/* The modes: solo, co-op, versus, Siege and Sortie. Each has a row in modes.c
 * that says how it differs. Code reads what it needs from the row, rather
 * than asking which mode it is.
 *
 * The commands that a mode allows are marked in commands.c. How a mode is
 * shown is in screens/play/modes.c, since the rules know of no screen. */
#pragma once

#include "sim/map.h"

typedef enum {
    MODE_SOLO,
    MODE_COOP,
    MODE_VERSUS,
    MODE_SIEGE,
    MODE_SORTIE,
    MODE_COUNT
} ModeId;

/* For an array by ModeId that is as long as its items make it. */
#define ASSERT_EVERY_MODE(table) \
    _Static_assert(LENGTH(table) == MODE_COUNT, #table " lacks a mode")

/* How far back `undo` can reach. */
typedef enum {
    UNDO_NEVER,
    UNDO_UNTIL_WAVE_IS_CALLED,
    UNDO_UNTIL_WAVE_RUNS,
    UNDO_ALWAYS /* past a wave, it takes time back too */
} UndoLimit;

typedef struct {
    const char *name;  /* as programs are told it */
    const char *round; /* its word for a wave */
    const struct Rules *rules;
    UndoLimit undo;
    bool bans_going_back;  /* even by the inspector, or from a replay */
    int fixed_seats;       /* 0 if the players choose how many they are */
    bool has_timed_waves;  /* after the first, they come by the clock */
    bool has_safety_pause; /* see session/safety.h */
    bool has_difficulty;   /* easy, normal or hard */
    bool is_endless;   /* it can't be won, so a loss is not worth noting */
    bool takes_cards;  /* the player may put cards on it before it starts */
    bool drafts_cards; /* it offers cards between its battles */
    bool takes_programs, has_line_mode;

    /* How a game is kept. */
    int save_delay; /* in seconds, so that many commands make one save */
    int stars;      /* the most that it can earn */
    bool has_score; /* if not, a win counts on the ladder instead */
    bool has_career;
} Mode;

extern const Mode MODES[MODE_COUNT];

static inline ModeId map_mode_id(const Map *map)
{
    return map->kind == SORTIE   ? MODE_SORTIE
           : map_is_versus(map)  ? MODE_VERSUS
           : map_is_siege(map)   ? MODE_SIEGE
           : map->hand.seats > 1 ? MODE_COOP
                                 : MODE_SOLO;
}

static inline const Mode *map_mode(const Map *map)
{
    return &MODES[map_mode_id(map)];
}
