/* Everything that a key can do. One table gives the bindings, the key bar,
 * the help and the settings. */
#pragma once

#include "base/input.h"
#include "sim/map.h"

/* The scopes are the kinds of screen on which a key works. Two actions may
 * share a key if they have no scope in common. */
enum {
    IN_MENU = 1,
    IN_GAME = 2,
    IN_REPLAY = 4,
    IN_LESSON = 8,
    IN_LAB = 16,
    IN_SORTIE = 32,
    IN_EDITOR = 64,
    ON_STAGE = IN_GAME | IN_REPLAY,
    IN_PLAY = IN_GAME | IN_SORTIE,
    ON_ANY_STAGE = ON_STAGE | IN_SORTIE,
    WITH_CLOCK = ON_ANY_STAGE | IN_LESSON,
    WITH_CURSOR = IN_MENU | IN_EDITOR | IN_LESSON | ON_STAGE,
    WITH_ROWS = WITH_CURSOR | IN_LAB,
    EVERYWHERE = WITH_ROWS | IN_SORTIE,
};

typedef enum {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_FAR_UP,
    ACTION_FAR_DOWN,
    ACTION_FAR_LEFT,
    ACTION_FAR_RIGHT,
    ACTION_SELECT,
    ACTION_CANCEL,
    ACTION_NEXT,
    ACTION_PREVIOUS,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_REDRAW,
    ACTION_DELETE,
    ACTION_MODIFIERS,
    ACTION_MEDALS,
    ACTION_JOIN,
    ACTION_BROWSE,
    ACTION_UPGRADE_A,
    ACTION_UPGRADE_B,
    ACTION_SELL,
    ACTION_TARGET,
    ACTION_COPY,
    ACTION_LINE,
    ACTION_MARCH,
    ACTION_ABILITY,
    ACTION_UNDO,
    ACTION_REWIND,
    ACTION_WAVE,
    ACTION_AUTO,
    ACTION_COMMAND,
    ACTION_MENU,
    ACTION_SEND,
    ACTION_SAY,
    ACTION_POINT,
    ACTION_PLAYERS,
    ACTION_POWER, /* add the power's place among the map's */
    ACTION_WAVES = ACTION_POWER + POWERS_MAX,
    ACTION_CARDS,
    ACTION_ZOOM,
    ACTION_PAUSE,
    ACTION_SLOWER,
    ACTION_FASTER,
    ACTION_STEP,
    ACTION_STEP_BACK,
    ACTION_STEP_PHASE,
    ACTION_INSPECT,
    ACTION_INSPECT_BACK,
    ACTION_LATER_WAVE,
    ACTION_EARLIER_WAVE,
    ACTION_GO_TO,
    ACTION_TAKE_OVER,
    ACTION_FLY_UP,
    ACTION_FLY_DOWN,
    ACTION_FLY_LEFT,
    ACTION_FLY_RIGHT,
    ACTION_FLY_UP_LEFT,
    ACTION_FLY_UP_RIGHT,
    ACTION_FLY_DOWN_LEFT,
    ACTION_FLY_DOWN_RIGHT,
    ACTION_STOP,
    ACTION_NUDGE_UP,
    ACTION_NUDGE_DOWN,
    ACTION_NUDGE_LEFT,
    ACTION_NUDGE_RIGHT,
    ACTION_FIRE,
    ACTION_AUTO_FIRE,
    ACTION_SORTIE_PAUSE,
    ACTION_KNOB_A,
    ACTION_KNOB_B,
    ACTION_CODE,
    ACTION_OTHER_CODE,
    ACTION_RESTART,
    ACTION_LAB_HINT,
    ACTION_LAB_TASK,
    ACTION_LAB_PLAY,
    ACTION_EDIT_ROAD,
    ACTION_EDIT_MOVE,
    ACTION_EDIT_ERASE,
    ACTION_EDIT_GROUND,
    ACTION_EDIT_WATER,
    ACTION_EDIT_ROCK,
    ACTION_EDIT_ENTRY,
    ACTION_EDIT_EXIT,
    ACTION_EDIT_AIR,
    ACTION_EDIT_HILL,
    ACTION_EDIT_FOREST,
    ACTION_EDIT_MORE_ENTRY,
    ACTION_EDIT_MORE_EXIT,
    ACTION_EDIT_POST,
    ACTION_EDIT_OPEN,
    ACTION_EDIT_CLOSE,
    ACTION_EDIT_BRUSH,
    ACTION_EDIT_PEN,
    ACTION_EDIT_DELETE,
    ACTION_EDIT_UNDO,
    ACTION_EDIT_REDO,
    ACTION_EDIT_PLAY,
    ACTION_EDIT_PLAY_FROM,
    ACTION_EDIT_BOTS,
    ACTION_EDIT_SAVE,
    ACTION_EDIT_SAVE_AS,
    ACTION_EDIT_MORE,
    ACTION_EDIT_LESS,
    ACTION_EDIT_GROUP,
    ACTION_EDIT_WAVE,
    ACTION_EDIT_EARLIER,
    ACTION_EDIT_LATER,
    ACTION_EDIT_CUT,
    ACTION_SEND_ONE, /* add the place of the send among the map's */
    ACTION_PICK = ACTION_SEND_ONE +
                  SENDS_MAX, /* add the tower's place in the toolbox */
    ACTIONS = ACTION_PICK + TOOLBOX_SIZE,
    /* Only the mouse does these. */
    ACTION_ROW,  /* of a list; the value says which */
    ACTION_TAB,  /* of a row of tabs; the value says which */
    ACTION_TILE, /* of the board */
    ACTION_NONE,
} Action;

enum { KEYS_PER_ACTION = 4 };

typedef struct {
    const char *name; /* in the settings file */
    int scopes;
    int keys[KEYS_PER_ACTION]; /* the defaults, up to a 0 */
    const char *about;
} ActionInfo;

extern const ActionInfo ACTION_INFO[ACTIONS];

typedef struct {
    int keys[ACTIONS][KEYS_PER_ACTION];
} Keymap;

void keymap_reset(Keymap *keymap);

bool keymap_has(const Keymap *keymap, Action action, int key);

/* What a key does in any of these scopes, or ACTION_NONE. */
Action keymap_action(const Keymap *keymap, int scopes, int key);

/* Gives an action one more key. If it has no room for more, this replaces its
 * last key. Any action that would clash loses that key. */
void keymap_bind(Keymap *keymap, Action action, int key);

/* The name of an action's first key. */
KeyName keymap_name(const Keymap *keymap, Action action);

/* The names of all its keys. */
typedef struct {
    char text[KEYS_PER_ACTION * sizeof(KeyName)];
} KeyNames;
KeyNames keymap_names(const Keymap *keymap, Action action);

/* A text may name a key by its action, as in "Press {pause}", so that it
 * stays true whatever the player has bound. This puts the keys in, and leaves
 * any other braces alone. The caller frees the result. */
char *with_key_names(const char *text, const Keymap *keymap);

/* The step that a movement makes, or (0, 0) for any other action. */
Tile action_step(Action action);

/* Such as "in a game". */
const char *scope_name(int scopes);
