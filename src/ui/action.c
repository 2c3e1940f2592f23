#include "ui/action.h"

#include "base/text.h"

#define PICK(place, key) \
    [ACTION_PICK + \
        (place)-1] = {"tower_" #place, IN_GAME, {key}, "pick tower " #place}

#define SEND(place, key) \
    [ACTION_SEND_ONE + (place)-1] = { \
        "send_" #place, IN_GAME, {key}, "versus: send " #place}

#define EDIT(action, name, about, ...) \
    [ACTION_EDIT_##action] = {"edit_" name, IN_EDITOR, {__VA_ARGS__}, about}

#define SORTIE_KEY(action, name, about, ...) \
    [ACTION_##action] = {"sortie_" name, IN_SORTIE, {__VA_ARGS__}, about}

/* clang-format off */
const ActionInfo ACTION_INFO[ACTIONS] = {
    [ACTION_UP] = {"up", WITH_ROWS, {PRESS_UP, 'k'}, "move up"},
    [ACTION_DOWN] = {"down", WITH_ROWS, {PRESS_DOWN, 'j'}, "move down"},
    [ACTION_LEFT] = {"left", WITH_CURSOR, {PRESS_LEFT, 'h'}, "move left"},
    [ACTION_RIGHT] = {"right", WITH_CURSOR, {PRESS_RIGHT, 'l'}, "move right"},
    [ACTION_FAR_UP] =
        {"far_up", WITH_CURSOR, {'K', PRESS_PAGE_UP}, "up by five"},
    [ACTION_FAR_DOWN] =
        {"far_down", WITH_CURSOR, {'J', PRESS_PAGE_DOWN}, "down by five"},
    [ACTION_FAR_LEFT] = {"far_left", WITH_CURSOR, {'H'}, "left by five"},
    [ACTION_FAR_RIGHT] = {"far_right", WITH_CURSOR, {'L'}, "right by five"},
    [ACTION_SELECT] =
        {"select", WITH_CURSOR, {PRESS_ENTER, 'e'}, "build or select"},
    [ACTION_CANCEL] =
        {"cancel", EVERYWHERE, {PRESS_ESCAPE, 'x'}, "cancel or go back"},
    [ACTION_NEXT] =
        {"next", WITH_CURSOR, {PRESS_TAB}, "next tower or page"},
    [ACTION_PREVIOUS] =
        {"previous", WITH_CURSOR, {PRESS_BACK_TAB}, "the one before"},
    [ACTION_HELP] = {"help", EVERYWHERE, {'?'}, "help"},
    [ACTION_QUIT] = {"quit", EVERYWHERE, {'q'}, "save and quit"},
    [ACTION_REDRAW] =
        {"redraw", EVERYWHERE, {PRESS_CONTROL('L'), PRESS_CONTROL('R')},
         "redraw the screen"},
    [ACTION_DELETE] =
        {"delete", IN_MENU, {'d', PRESS_DELETE}, "delete or reset"},
    [ACTION_MODIFIERS] =
        {"modifiers", IN_MENU, {'c'}, "challenges and modifiers"},
    [ACTION_MEDALS] = {"medals", IN_MENU, {'m'}, "all medals"},
    [ACTION_JOIN] = {"join", IN_MENU, {'a'}, "join the game that waits"},

    [ACTION_BROWSE] = {"browse", IN_GAME, {'b'}, "browse the toolbox"},
    [ACTION_UPGRADE_A] =
        {"upgrade_a", IN_GAME, {'u'}, "upgrade, first branch"},
    [ACTION_UPGRADE_B] =
        {"upgrade_b", IN_GAME, {'U'}, "upgrade, second branch"},
    [ACTION_SELL] = {"sell", IN_GAME, {'s'}, "sell"},
    [ACTION_TARGET] = {"target", IN_GAME, {'t'}, "targeting, or rally point"},
    [ACTION_COPY] = {"copy", IN_GAME, {'C'}, "copy a tower"},
    [ACTION_LINE] = {"line", IN_GAME, {'B'}, "build a line"},
    [ACTION_MARCH] = {"march", IN_GAME, {'y'}, "send your commander here"},
    [ACTION_ABILITY] = {"ability", IN_GAME, {'Y'}, "use its ability"},
    [ACTION_UNDO] = {"undo", IN_GAME, {'z'}, "undo"},
    [ACTION_REWIND] = {"rewind", IN_GAME, {'r'}, "rewind to a wave"},
    [ACTION_WAVE] = {"wave", IN_GAME, {'n'}, "call the next wave"},
    [ACTION_AUTO] = {"auto", IN_GAME, {'a'}, "auto-start on or off"},
    [ACTION_COMMAND] = {"command", IN_PLAY, {':'}, "type a command"},
    [ACTION_MENU] = {"menu", IN_PLAY, {'m'}, "the game's menu"},
    [ACTION_SEND] = {"send", IN_GAME, {'o'}, "versus: send enemies"},
    [ACTION_SAY] = {"say", IN_GAME, {'c'}, "together: chat"},
    [ACTION_POINT] = {"point", IN_GAME, {'p'}, "together: point at a tile"},
    [ACTION_PLAYERS] = {"players", IN_GAME, {'P'}, "together: give, or mute"},
    [ACTION_POWER] = {"power_1", IN_GAME, {'f'}, "aim the first power"},
    [ACTION_POWER + 1] = {"power_2", IN_GAME, {'g'}, "aim the second"},
    [ACTION_POWER + 2] = {"power_3", IN_GAME, {'v'}, "aim the third"},
    [ACTION_WAVES] = {"waves", ON_STAGE, {'w'}, "all the waves"},
    [ACTION_CARDS] = {"cards", ON_STAGE, {'d'}, "the cards in play"},
    [ACTION_ZOOM] = {"zoom", ON_STAGE, {'Z'}, "zoom in or out"},

    [ACTION_PAUSE] = {"pause", ON_STAGE | IN_LESSON, {' '}, "pause"},
    [ACTION_SLOWER] = {"slower", WITH_CLOCK, {'<'}, "slower"},
    [ACTION_FASTER] = {"faster", WITH_CLOCK, {'>'}, "faster"},
    [ACTION_STEP] = {"step", WITH_CLOCK, {'.'}, "one tick forward"},
    [ACTION_STEP_BACK] = {"step_back", ON_ANY_STAGE, {','}, "one tick back"},
    [ACTION_STEP_PHASE] = {"step_phase", WITH_CLOCK, {'/'}, "one phase forward"},
    [ACTION_INSPECT] =
        {"inspect", ON_ANY_STAGE, {'i'}, "inspector, page by page"},
    [ACTION_INSPECT_BACK] =
        {"inspect_back", ON_ANY_STAGE, {'I'}, "its page before"},

    [ACTION_LATER_WAVE] = {"later_wave", IN_REPLAY, {']', 'n'}, "next wave"},
    [ACTION_EARLIER_WAVE] =
        {"earlier_wave", IN_REPLAY, {'[', 'r'}, "the wave before"},
    [ACTION_GO_TO] = {"go_to", IN_REPLAY, {'g', ':'}, "go to a wave or tick"},
    [ACTION_TAKE_OVER] =
        {"take_over", IN_REPLAY, {'t'}, "take over from here"},

    /* The digits are a number pad's, as are Home, End and the page keys. */
    SORTIE_KEY(FLY_UP, "up", "fly up", PRESS_UP, 'k', '8'),
    SORTIE_KEY(FLY_DOWN, "down", "fly down", PRESS_DOWN, 'j', '2'),
    SORTIE_KEY(FLY_LEFT, "left", "fly left", PRESS_LEFT, 'h', '4'),
    SORTIE_KEY(FLY_RIGHT, "right", "fly right", PRESS_RIGHT, 'l', '6'),
    SORTIE_KEY(FLY_UP_LEFT, "up_left", "fly up and left",
               'y', '7', PRESS_HOME),
    SORTIE_KEY(FLY_UP_RIGHT, "up_right", "fly up and right",
               'u', '9', PRESS_PAGE_UP),
    SORTIE_KEY(FLY_DOWN_LEFT, "down_left", "fly down and left",
               'b', '1', PRESS_END),
    SORTIE_KEY(FLY_DOWN_RIGHT, "down_right", "fly down and right",
               'n', '3', PRESS_PAGE_DOWN),
    SORTIE_KEY(STOP, "stop", "stop the ship", 's', '5'),
    SORTIE_KEY(NUDGE_UP, "nudge_up", "one tile up", 'K'),
    SORTIE_KEY(NUDGE_DOWN, "nudge_down", "one tile down", 'J'),
    SORTIE_KEY(NUDGE_LEFT, "nudge_left", "one tile left", 'H'),
    SORTIE_KEY(NUDGE_RIGHT, "nudge_right", "one tile right", 'L'),
    SORTIE_KEY(FIRE, "fire", "fire", ' ', 'f', '0'),
    SORTIE_KEY(AUTO_FIRE, "auto", "auto-fire on or off", 'a'),
    SORTIE_KEY(SORTIE_PAUSE, "pause", "pause", 'p'),

    [ACTION_KNOB_A] = {"knob_1", IN_LESSON, {'1'}, "turn the first knob"},
    [ACTION_KNOB_B] = {"knob_2", IN_LESSON, {'2'}, "turn the second knob"},
    [ACTION_CODE] = {"code", IN_LESSON, {'c'}, "read the page's code"},
    [ACTION_OTHER_CODE] =
        {"other_code", IN_LESSON, {'C'}, "lab's or real game's code"},
    [ACTION_RESTART] = {"restart", IN_LESSON, {'r'}, "restart the scene"},

    [ACTION_LAB_HINT] = {"lab_hint", IN_LAB, {'h'}, "the next hint"},
    [ACTION_LAB_TASK] = {"lab_task", IN_LAB, {'t'}, "read the task"},
    [ACTION_LAB_PLAY] = {"lab_play", IN_LAB, {'p'}, "play your game"},

    EDIT(ROAD, "road", "draw or split a road", '1'),
    EDIT(MOVE, "move", "move or add a waypoint", '2'),
    EDIT(ERASE, "erase", "erase a waypoint or road", '3'),
    EDIT(GROUND, "ground", "paint ground", '4'),
    EDIT(WATER, "water", "paint water", '5'),
    EDIT(ROCK, "rock", "paint rock", '6'),
    EDIT(ENTRY, "entry", "place an open map's entry", '7'),
    EDIT(EXIT, "exit", "place its exit", '8'),
    EDIT(AIR, "air", "draw the flyers' path", '9'),
    EDIT(HILL, "hill", "paint hills", '^'),
    EDIT(FOREST, "forest", "paint forest", 'f'),
    EDIT(MORE_ENTRY, "more_entry", "add another entry", 'i'),
    EDIT(MORE_EXIT, "more_exit", "add another exit", 'o'),
    EDIT(POST, "post", "place the commander's post", '@'),
    EDIT(OPEN, "open", "open a road at this wave", 'O'),
    EDIT(CLOSE, "close", "close a road at this wave", 'C'),
    EDIT(BRUSH, "brush", "change the brush", 'b'),
    EDIT(PEN, "pen", "paint while moving", ' '),
    EDIT(DELETE, "delete", "delete what is here", 'd', PRESS_DELETE),
    EDIT(UNDO, "undo", "undo", 'z', 'u'),
    EDIT(REDO, "redo", "redo", 'y', 'Z'),
    EDIT(PLAY, "play", "play the map", 'p'),
    EDIT(PLAY_FROM, "play_from", "play from this wave", 'P'),
    EDIT(BOTS, "bots", "test it with the bots", 't'),
    EDIT(SAVE, "save", "save", 's'),
    EDIT(SAVE_AS, "save_as", "save under a new name", 'S'),
    EDIT(MORE, "more", "raise a number", '+', '='),
    EDIT(LESS, "less", "lower a number", '-'),
    EDIT(GROUP, "group", "add a group or a kind", 'a'),
    EDIT(WAVE, "wave", "add a wave", 'n'),
    EDIT(EARLIER, "earlier", "an earlier wave", '<'),
    EDIT(LATER, "later", "a later wave", '>'),
    EDIT(CUT, "cut", "delete all later waves", 'D'),

    /* On many keyboards, these are Shift and the send's number. */
    SEND(1, '!'), SEND(2, '@'), SEND(3, '#'), SEND(4, '$'),
    SEND(5, '%'), SEND(6, '^'), SEND(7, '&'), SEND(8, '*'),
    SEND(9, '('), SEND(10, ')'), SEND(11, '_'), SEND(12, '+'),

    PICK(1, '1'), PICK(2, '2'), PICK(3, '3'), PICK(4, '4'),
    PICK(5, '5'), PICK(6, '6'), PICK(7, '7'), PICK(8, '8'),
    PICK(9, '9'), PICK(10, '0'), PICK(11, '-'), PICK(12, '='),
    PICK(13, 0), PICK(14, 0), PICK(15, 0), PICK(16, 0), PICK(17, 0),
    PICK(18, 0),
};
/* clang-format on */

void keymap_reset(Keymap *keymap)
{
    for (int i = 0; i < ACTIONS; i++)
        memcpy(keymap->keys[i], ACTION_INFO[i].keys, sizeof keymap->keys[i]);
}

bool keymap_has(const Keymap *keymap, Action action, int key)
{
    for (int i = 0; i < KEYS_PER_ACTION && key; i++)
        if (keymap->keys[action][i] == key)
            return true;
    return false;
}

Action keymap_action(const Keymap *keymap, int scopes, int key)
{
    for (Action action = 0; action < ACTIONS; action++)
        if (ACTION_INFO[action].scopes & scopes &&
            keymap_has(keymap, action, key))
            return action;
    return ACTION_NONE;
}

static void unbind(int *keys, int key)
{
    int kept = 0;
    for (int i = 0; i < KEYS_PER_ACTION; i++)
        if (keys[i] != key)
            keys[kept++] = keys[i];
    while (kept < KEYS_PER_ACTION)
        keys[kept++] = 0;
}

void keymap_bind(Keymap *keymap, Action action, int key)
{
    for (int other = 0; other < ACTIONS; other++)
        if (ACTION_INFO[other].scopes & ACTION_INFO[action].scopes)
            unbind(keymap->keys[other], key);
    int place = 0;
    while (place < KEYS_PER_ACTION - 1 && keymap->keys[action][place])
        place++;
    keymap->keys[action][place] = key;
}

KeyName keymap_name(const Keymap *keymap, Action action)
{
    int key = keymap->keys[action][0];
    return key ? key_name(key) : (KeyName){"(none)"};
}

KeyNames keymap_names(const Keymap *keymap, Action action)
{
    KeyNames names;
    int end = snprintf(names.text, sizeof names.text, "%s",
                       keymap_name(keymap, action).text);
    for (int i = 1; i < KEYS_PER_ACTION && keymap->keys[action][i]; i++)
        end += snprintf(names.text + end, sizeof names.text - (size_t)end,
                        " %s", key_name(keymap->keys[action][i]).text);
    return names;
}

static Action action_in_braces(const char *text)
{
    for (Action action = 0; action < ACTIONS && *text == '{'; action++) {
        const char *name = ACTION_INFO[action].name;
        if (text_starts(text + 1, name) && text[1 + strlen(name)] == '}')
            return action;
    }
    return ACTION_NONE;
}

char *with_key_names(const char *text, const Keymap *keymap)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    for (; *text; text++) {
        Action action = action_in_braces(text);
        if (action == ACTION_NONE) {
            fputc(*text, out);
        } else {
            fputs(keymap_name(keymap, action).text, out);
            text = strchr(text, '}');
        }
    }
    return writer_close(&writer);
}

Tile action_step(Action action)
{
    static const Tile STEPS[] = {
        [ACTION_UP] = {0, -1},       [ACTION_DOWN] = {0, 1},
        [ACTION_LEFT] = {-1, 0},     [ACTION_RIGHT] = {1, 0},
        [ACTION_FAR_UP] = {0, -5},   [ACTION_FAR_DOWN] = {0, 5},
        [ACTION_FAR_LEFT] = {-5, 0}, [ACTION_FAR_RIGHT] = {5, 0}};
    return (int)action < LENGTH(STEPS) ? STEPS[action] : (Tile){0, 0};
}

const char *scope_name(int scopes)
{
    switch (scopes) {
    case IN_MENU: return "in a list";
    case IN_GAME: return "in a game";
    case IN_REPLAY: return "in a replay";
    case IN_EDITOR: return "in the editor";
    case IN_SORTIE: return "in Sortie";
    case IN_PLAY: return "in a game or Sortie";
    case IN_LESSON: return "in a lesson";
    case IN_LAB: return "in the lab";
    case WITH_CLOCK:
    case ON_ANY_STAGE: return "on any board";
    case WITH_ROWS:
    case WITH_CURSOR: return "all but Sortie";
    case ON_STAGE | IN_LESSON:
    case ON_STAGE: return "in a game or replay";
    default: return "everywhere";
    }
}
