/* The game screen. It joins a Match, which is the live game, to a Stage,
 * which shows it. What its keys do depends on the mode, and start.h opens it
 * with the right ones. */
#pragma once

#include "match/match.h"
#include "screens/play/stage.h"

typedef struct Game Game;

/* How a kind of game is played. The first four may be NULL. */
typedef struct Controls {
    void (*begin)(Game *game);  /* a new game has opened */
    void (*on_top)(Game *game); /* it has come to the top */
    void (*close)(Game *game);  /* before its last save */
    bool (*may_tick)(Game *game);
    void (*act)(Screen *screen, Ui *ui, Act act);
    void (*draw_keys)(const Game *game);
    Phrase (*advice)(const Game *game); /* for an empty message row */
    /* Only a shared game has these: see together/game.h. */
    void (*on_suspend)(Game *game);
    void (*play_again)(Game *game);
} Controls;

/* What the screen keeps for Sortie: see sortie/controls.c. */
typedef struct {
    int hold;         /* for how many more ticks the game is held still */
    int level, lives; /* at the last tick */
    int64_t stop_at;  /* the tick at which a nudge ends, or 0 */
    bool follows;     /* the ship goes after the mouse */
    Tile mouse;
} Steering;

struct Game {
    Screen screen;
    ScreenOps ops; /* its own copy, with the keys of its mode */
    const Controls *controls;
    Match match;
    Stage stage;
    bool browsing;     /* the arrow keys move in the toolbox */
    bool just_ran_out; /* of gold, so Esc must not open the menu yet */
    Steering steering;
    struct SharedGame *shared; /* or NULL, if it is not shared */
    int64_t opened_at;
    Screen *safety_pause; /* while it is shown, or NULL */
    bool is_new_player;
    bool is_asking_to_leave; /* although the game can't be saved */
};

/* Takes over the session, and the pilot if there is one. */
Game *game_push(Ui *ui, Session *session, Save save, const Pilot *pilot);

/* Opens only the screen. The caller starts `match`, and then calls
 * game_show_news. */
Game *game_prepare(Ui *ui, const Controls *controls, Session *session);

typedef enum {
    LEAVE_NOT,
    LEAVE_PROGRAM,
    LEAVE_FOR_HOME,    /* to the title, or from a trial game to the editor */
    LEAVE_FOR_ANOTHER, /* to a new game of the same map */
    LEAVE_FOR_EASIER,  /* the same, on the difficulty below */
    LEAVE_FOR_PACK,    /* to the page of its pack */
    LEAVE_FOR_NEXT,    /* to the next map of its pack */
} Leaving;

/* Closes the game. It asks first if the game can't be saved. */
void game_leave(Game *game, Leaving where);

bool game_is_empty_handed(const Game *game);

/* Whether it has ended, or a battle of Siege waits for the player's choice.
 */
bool game_is_decided(const Game *game);

/* Gives a command. If it is refused, the player has been told why. */
bool game_do(Game *game, Command command);

/* Shows the player anything new, such as the game's end or a failed save. */
void game_show_news(Game *game);

/* Interrupts a `wait` or a `run` from the prompt, if there is one. */
void game_stop_waiting(Game *game);

/* For how long the player has used no key and no mouse. It is 0 if the safety
 * pause is off, or if a script or a bot plays. */
int64_t game_idle_time(const Game *game);

/* Saves, and shows the safety pause. */
void game_pause_for_safety(Game *game);

/* Lets one tick pass. */
void game_step(Game *game);

/* Takes the last tick back. */
void game_step_back(Game *game);

/* If an important effect is playing, shows the game again until it ends. */
void finale_push(Game *game);

/* Covers the game's message and keys, which stops its time. The next key or
 * click closes it, and does nothing else. */
void safety_pause_open(Game *game);
