/* How a mode is shown and played. The screens that run, replay and watch a
 * game are the same for all modes, and read its row in modes.c. */
#pragma once

#include "render/pen.h"
#include "sim/mode.h"
#include "ui/action.h"

struct Game;
struct Session;
struct Stage;
struct Ui;

typedef struct {
    const struct Controls *controls;
    int scope; /* of its keys */
    Action pause;
    const char *prompt_hint;       /* its most used commands */
    const char *const *seat_names; /* for players whose names are unknown */

    /* The status row, the board and the sidebar; then the row under them. */
    void (*draw)(struct Stage *stage);
    void (*draw_preview)(struct Stage *stage);
    /* What it adds to the board, and to the top of the sidebar; or NULL. */
    void (*mark_board)(const struct Stage *stage);
    void (*draw_players)(const struct Stage *stage, Pen *pen);

    void (*open_results)(struct Game *game);
    /* Takes over the next game, if the player first has a choice; or NULL. */
    void (*open_another)(struct Ui *ui, struct Session *session);
    /* Opens the page of a map's pack; or NULL. */
    void (*open_pack)(struct Ui *ui, const Map *map, Difficulty difficulty);
} ModeScreen;

extern const ModeScreen MODE_SCREENS[MODE_COUNT];

static inline const ModeScreen *mode_screen(const Map *map)
{
    return &MODE_SCREENS[map_mode_id(map)];
}
