/* A Stage shows a game on the screen, with a cursor, a speed and short
 * effects. Live games and replays both use one, with different keys.
 *
 * The tower or power that the player has picked is "in hand". Its preview on
 * the board is the "ghost". */
#pragma once

#include "match/table/roster.h"
#include "render/flashes.h"
#include "render/terrain.h"
#include "screens/inspect/inspector.h"
#include "screens/play/orders.h"
#include "session/session.h"
#include "store/story.h"
#include "ui/ui.h"

enum { NO_TOWER = -1, NO_POWER = -1 };

/* What the tower in hand gets once it is built. It is all zeroes unless the
 * tower is a copy. */
typedef struct {
    int tiers[BRANCHES];
    int targeting;
} Copy;

/* Whether the tower in hand is to be built all along a line. */
typedef enum { NO_LINE, LINE_UNSTARTED, LINE_STARTED } LineState;

/* Fitting the row of the next wave takes as long as the rest of a frame, so
 * it is cached, with the values that it depends on. A zeroed one is empty. */
typedef struct {
    const Map *map;
    int wave;
    Look look;
    ARRAY(Cell) cells;
} NextWave;

typedef struct Stage {
    Ui *ui;
    Session *session;
    Story *story;  /* of the map's pack, or NULL */
    bool playable; /* false in a replay, and for a watcher */
    int seat;      /* the player's own seat */
    char names[SEATS_MAX][PLAYER_LENGTH + 1];
    const Roster *roster; /* of a shared game; otherwise NULL */
    Tile cursor;
    bool pinned; /* the cursor stays, so the mouse can go to the panel */
    int picked;  /* the kind of tower that follows the cursor, or NO_TOWER */
    int pointed; /* the one highlighted in the toolbox, or NO_TOWER */
    int aimed;   /* the power that follows the cursor, or NO_POWER */
    Id sending;  /* the unit that is about to be sent to the cursor, or 0 */
    Id moving;   /* the tower that is about to be moved there, or 0 */
    Copy copy;
    LineState line;
    Tile line_start;
    Orders orders;
    int pace;
    bool paused;
    Action pause; /* the action that pauses this mode */
    Flashes flashes;
    Inspector inspector;
    int leaks;     /* since a wave was last cleared */
    Event leak;    /* the last of those leaks */
    int boss_wave; /* the latest wave in which a boss came */
    int64_t best;  /* the player's best score on this map, or -1 */
    /* Each kind of tower's damage, up to the start of the latest wave. */
    int64_t dealt_before[DEALERS];
    NextWave next_wave;
    Vec scroll;  /* of the board, in cells, when it is zoomed in */
    Board board; /* as last drawn */
} Stage;

/* The session keeps a pointer to the stage, so the stage must not move in
 * memory. */
void stage_start(Stage *stage, Ui *ui, Session *session);
void stage_stop(Stage *stage);

/* It shows the events of the stage's session. */
Listener stage_listener(Stage *stage);

/* Shows another battle of the same run. */
void stage_show(Stage *stage, Session *session);

/* Lets the inspector answer an act first. Returns the act that is left for
 * the caller, whose action may be ACTION_NONE. */
Act stage_inspect(Stage *stage, Act act);

/* Moves the cursor, pauses, changes speed, and opens the pages of waves and
 * cards. False for any other act. */
bool stage_act(Stage *stage, Act act);

/* Puts back the tower or power that is in hand or pointed at. */
void stage_put_back(Stage *stage);

/* Drops the flashes, the queue and all else that belongs to the old time. */
void stage_after_time_jump(Stage *stage);

static inline const World *stage_world(const Stage *stage)
{
    return &stage->session->world;
}

static inline int stage_side(const Stage *stage)
{
    return map_side_of_seat(stage->session->map, stage->seat);
}

static inline int64_t stage_gold(const Stage *stage)
{
    return stage_world(stage)->purses[stage->seat];
}

static inline const Powers *stage_powers(const Stage *stage)
{
    return &stage_world(stage)->powers[stage->seat];
}

static inline bool stage_can_afford(const Stage *stage, int kind)
{
    return stage_gold(stage) >= stage->session->map->towers.items[kind].cost;
}

static inline bool stage_is_on_forest(const Stage *stage)
{
    return land_terrain(&stage_world(stage)->land, stage->cursor) == FOREST;
}

/* Whether a power, a unit or a built tower is in hand, waiting for a tile. */
static inline bool stage_is_aiming(const Stage *stage)
{
    return stage->aimed != NO_POWER || stage->sending || stage->moving;
}

/* The tower under the cursor, or NULL. */
const Tower *stage_tower(const Stage *stage);

/* The first enemy to be seen in the cursor's tile, or NULL. */
const Enemy *stage_enemy(const Stage *stage);

/* The unit that is being sent; or else the first in the cursor's tile, or
 * NULL. */
const Unit *stage_unit(const Stage *stage);

/* The command that would build, use, send or move what is in hand, at the
 * cursor.
 */
Command stage_held_command(const Stage *stage);

/* The cursor's tile, or those of the line up to it, for the caller to free.
 */
Tiles stage_tiles_to_build(const Stage *stage);

/* Where walkers go, or would go if the tower in hand were built. */
Region stage_path(const Stage *stage);

/* An open inspector is hidden while the player is choosing a tower. */
bool stage_is_inspected(const Stage *stage);

/* Draws its bars over the screen's own, if it shows. */
void stage_draw_inspector(const Stage *stage);
