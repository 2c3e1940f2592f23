#include "screens/play/menu.h"

#include "base/plural.h"
#include "match/shared.h"
#include "screens/menus/help.h"
#include "screens/menus/settings.h"
#include "screens/play/mode_screen.h"
#include "ui/dialog.h"

static void undo(void *self, int confirmed)
{
    Game *game = self;
    const Session *session = game->stage.session;
    int entry = session_undoable(session, game->stage.seat);
    Command undone =
        entry < 0 ? (Command){0} : session->log.items[entry].command;
    if (confirmed && game_do(game, (Command){.type = COMMAND_UNDO}))
        ui_say(game->stage.ui, INK_TEXT, "Undone: %s%s.",
               COMMANDS[undone.type].verb,
               command_has_tile(undone.type)
                   ? phrase(" at %d %d", undone.tile.x, undone.tile.y).text
                   : "");
}

void game_ask_undo(Game *game)
{
    Ui *ui = game->stage.ui;
    if (session_undo_cost(game->stage.session, game->stage.seat) !=
        UNDO_REWINDS) {
        undo(game, true);
        return;
    }
    Dialog *dialog = dialog_open(
        ui, game, "Undo",
        "A wave has run since. Undoing goes back in time too, and marks "
        "the score as rewound.",
        undo);
    dialog_add(dialog, true, "Go back");
    dialog_add(dialog, false, "Stay here");
}

void game_rewind(Game *game, int wave)
{
    if (game_do(game, (Command){COMMAND_REWIND, .value = wave}))
        ui_say(game->stage.ui, INK_TEXT,
               wave < 0 ? "Back to the building time before wave %d."
                        : "Back to just before wave %d.",
               abs(wave));
}

static void rewind_to(void *game, int wave)
{
    game_rewind(game, wave);
}

static bool follows_building(const Session *session, const Keyframe *call)
{
    return call->entries > 0 &&
           session->log.items[call->entries - 1].command.type != COMMAND_WAVE;
}

void game_ask_rewind(Game *game)
{
    Ui *ui = game->stage.ui;
    const Session *session = game->stage.session;
    if (session->world.wave == 0 ||
        !command_is_in(session->map, COMMAND_REWIND)) {
        game_rewind(game, 1); /* it is refused, and that says why */
        return;
    }
    Dialog *dialog =
        dialog_open(ui, game, "Rewind",
                    "The score will be marked as rewound.", rewind_to);
    for (int i = session->keyframes.count - 1; i >= 0; i--) {
        const Keyframe *call = &session->keyframes.items[i];
        if (call->wave)
            dialog_add(dialog, call->wave, "Wave %-3d %3s %-5s %6s gold",
                       call->wave, figure(call->lives).text,
                       noun_for(call->lives, "life").text,
                       figure(call->gold).text);
        if (call->wave && follows_building(session, call))
            dialog_add(dialog, -call->wave, "  before building for %d",
                       call->wave);
    }
}

/* A long list of what would be right is left out. */
static void tell_mistake(Ui *ui, Phrase cause)
{
    if (text_width(cause.text) >= ui->display.width - 1)
        cause.text[strcspn(cause.text, ";")] = '\0';
    ui_say(ui, INK_BAD, "%s%s", cause.text,
           strchr(cause.text, '?') ? "" : ".");
}

static void run_command(void *self, const char *text)
{
    Game *game = self;
    Problems problems = {.file = ""};
    Script script = {0};
    if (text_same(text, "help") || text_same(text, "?")) {
        help_toggle(game->stage.ui);
        return;
    }
    if (!script_parse(game->screen.map, text, 0, &script, &problems))
        tell_mistake(game->stage.ui, title_of(problems.cause));
    EACH (const Command, command, script) {
        if (command->type == COMMAND_SAY)
            shared_request(&game->match,
                           (SharedRequest){REQUEST_SAY,
                                           .text = text + strspn(text, " ") +
                                                   strlen("say")});
        else
            game_do(game, *command);
    }
    ARRAY_FREE(script);
    problems_clear(&problems);
}

void game_ask_command(Game *game)
{
    prompt_open(game->stage.ui, game, ":",
                mode_screen(game->screen.map)->prompt_hint, run_command);
}

void game_toggle_auto(Game *game)
{
    bool on = !stage_world(&game->stage)->auto_start;
    if (game_do(game, (Command){COMMAND_AUTO, .value = on}))
        ui_say(game->stage.ui, INK_TEXT,
               on ? "Auto-start is on: each wave follows the last."
                  : "Auto-start is off.");
}

static void resign(void *game, int confirmed)
{
    if (confirmed)
        game_do(game, (Command){.type = COMMAND_RESIGN});
}

static void ask_resign(Game *game)
{
    Dialog *dialog = dialog_open(game->stage.ui, game, "Resign",
                                 "The match will count as lost.", resign);
    dialog_add(dialog, false, "Play on");
    dialog_add(dialog, true, "Give up");
}

enum { RESUME, UNDO, REWIND, AUTO, RESIGN, COMMAND, SETTINGS, AGAIN, TITLE };

static void choose(void *self, int choice)
{
    Game *game = self;
    switch (choice) {
    case UNDO: game_ask_undo(game); break;
    case REWIND: game_ask_rewind(game); break;
    case AUTO: game_toggle_auto(game); break;
    case RESIGN: ask_resign(game); break;
    case COMMAND: game_ask_command(game); break;
    case SETTINGS: settings_open(game->stage.ui); break;
    case AGAIN: game_leave(game, LEAVE_FOR_ANOTHER); break;
    case TITLE: game_leave(game, LEAVE_FOR_HOME); break;
    default: break;
    }
}

void game_menu_open(Game *game)
{
    Dialog *dialog = dialog_open(game->stage.ui, game, "Game", "", choose);
    dialog_add(dialog, RESUME, "Back to the game");
    const World *world = stage_world(&game->stage);
    bool is_shared = match_is_shared(&game->match);
    if (command_is_in(world->map, COMMAND_UNDO))
        dialog_add(dialog, UNDO, "Undo");
    if (command_is_in(world->map, COMMAND_REWIND))
        dialog_add(dialog, REWIND, "Rewind to a wave");
    if (command_is_in(world->map, COMMAND_WAVE) && !is_shared)
        dialog_add(dialog, AUTO, "Turn auto-start %s",
                   world->auto_start ? "off" : "on");
    if (command_is_in(world->map, COMMAND_RESIGN) && world->outcome == OPEN)
        dialog_add(dialog, RESIGN, "Resign");
    dialog_add(dialog, COMMAND, "Type a command");
    dialog_add(dialog, SETTINGS, "Settings");
    if (!is_shared)
        dialog_add(dialog, AGAIN,
                   match_is_trial(&game->match) ? "Start again"
                                                : "Save, and start again");
    dialog_add(dialog, TITLE,
               match_is_trial(&game->match) ? "Back to the editor"
                                            : "Save, and go to the title");
}

/* Esc also puts a tower back, and is easily pressed once too often. */
void game_ask_leave(Game *game)
{
    if (game->match.ended || game->stage.session->log.count == 0) {
        game_leave(game, LEAVE_FOR_HOME);
        return;
    }
    Dialog *dialog = dialog_open(game->stage.ui, game, "Trial",
                                 "A trial game is not kept.", choose);
    dialog_add(dialog, TITLE, "Back to the editor");
    dialog_add(dialog, RESUME, "Play on");
}
