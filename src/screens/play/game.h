/* The game screen: it runs a session, and keeps it saved. */
#pragma once

#include "screens/play/stage.h"
#include "session/pilot.h"
#include "store/saves.h"

/* What the screen keeps for Sortie: see sortie/controls.c. */
typedef struct {
    int hold; /* the ticks for which it will yet keep the game still */
    int level, lives; /* as it last saw them */
    int64_t stop_at;  /* the tick at which a nudge ends, or 0 */
    bool follows;     /* the ship goes after the mouse */
    Tile mouse;
} Steering;

typedef struct {
    Screen screen;
    ScreenOps ops; /* with the keys of its kind of game */
    Stage stage;
    bool trial; /* for the editor: nothing of it is stored */
    Save save;
    bool unsaved;  /* the last try failed, and the player has been told */
    Pilot pilot;   /* --script and --bot */
    bool piloted;  /* that one is waiting for time to pass */
    Pilot typed;   /* a `wait` or a `run` from the prompt */
    bool waiting;  /* and so is that one */
    bool browsing; /* the keys are in the toolbox */
    Steering steering;
    bool newcomer;
    bool ended; /* its result has been kept and shown */
} Game;

/* These take over the session, and the pilot if there is one. */
Game *game_open(Ui *ui, Session *session, const Pilot *pilot);
Game *game_reopen(Ui *ui, Session *session, const Save *save);

/* A game of a map, with a seed that the player didn't choose. */
uint64_t game_fresh_seed(const Map *map);
void game_open_map(Ui *ui, Map *map, Difficulty difficulty);

/* The same as a trial, which goes back to the screen under it. */
void game_open_trial(Ui *ui, Map *map, Difficulty difficulty);

/* To the title, or from a trial to the editor. */
void game_leave(Game *game);

/* Gives a command. If it is refused, the player has been told why. */
bool game_do(Game *game, Command command);

/* Interrupts a `wait` or a `run` from the prompt, if there is one. */
void game_stop_waiting(Game *game);

/* Lets one tick pass. */
void game_step(Game *game);

/* Takes the last one back. */
void game_step_back(Game *game);

/* What the keys and the mouse do: see controls.c. */
void game_act(Screen *screen, Ui *ui, Act act);
void game_draw_keys(const Game *game);
