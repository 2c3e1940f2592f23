#include "lines/line_mode.h"

#include "base/spelling.h"
#include "content/cards/hand.h"
#include "lines/answers.h"
#include "sim/defence/offer.h"
#include "words/news.h"
#include "words/refusals.h"

#include <inttypes.h>

/* Only a few leaks are reported, as a screen reader takes long over each. */
enum { LEAKS_TOLD = 3 };

static void happened(void *context, const World *world)
{
    LineMode *mode = context;
    EACH (const Event, event, world->events) {
        mode->kills += event->type == EVENT_KILL;
        if (event->type == EVENT_LEAK && ++mode->leaks > LEAKS_TOLD)
            continue;
        if (event->type == EVENT_OFFER)
            continue; /* tell_news tells it in full */
        Phrase sentence = phrase_event(world, event);
        mode->warned |= event->type == EVENT_MARK && *sentence.text &&
                        world->map->enemies.items[event->kind].boss;
        mode->warned |= event->type == EVENT_RISE && *sentence.text &&
                        world_in_wave(world);
        if (*sentence.text)
            say(mode->out, "%s", sentence.text);
        tell_shout(mode->out, mode->story, world->map, event);
    }
}

static void refused(void *context, const World *world, Command command,
                    Refusal why)
{
    say(((LineMode *)context)->out, "Refused. %s",
        phrase_refusal(world, command, why).text);
}

static void tell_what_next(FILE *out, const Match *match)
{
    Session *next = match_next(match);
    if (next)
        say(out, "The next map is %s. To play it: glacis play %s --lines",
            next->map->name, next->map->id);
    session_free(next);
    say(out, "Type %s, or quit.",
        match->session->world.outcome == WON
            ? "endless to play on"
            : phrase("rewind %d to try again", match_wave_to_retry(match))
                  .text);
}

/* A pipe may have no person at its other end, so it uses up no scene. */
static void tell_new_scenes(const LineMode *mode, int scenes)
{
    const Store *store = mode->match.save.store;
    const Map *map = mode->match.session->map;
    const Chapter *chapter = story_chapter(mode->story, map);
    int unseen =
        mode->has_pilot ? 0 : store_unseen_scenes(store, chapter, scenes);
    if (tell_scenes(mode->out, mode->story, map, unseen) && mode->is_live)
        store_note_scenes(store, chapter, unseen);
}

static void tell_news(LineMode *mode)
{
    Match *match = &mode->match;
    const World *world = &match->session->world;
    if (match_take_news(match, MATCH_SAVE_FAILED))
        say(mode->out, "Not saved, but play can go on. %s",
            match->save_errors.lines[0]);
    if (match_take_news(match, MATCH_NEXT_BATTLE))
        answer_status(mode->out, world);
    if (match_take_news(match, MATCH_OFFER) && offer_is_open(world))
        answer_offer(mode->out, world);
    if (!match_take_news(match, MATCH_ENDED))
        return;
    say(mode->out, "The game is %s, with a score of %" PRId64 ".",
        world->outcome == WON ? "won" : "lost", world->score);
    tell_losses(mode->out, match->session);
    if (world->outcome == WON)
        tell_new_scenes(mode, SCENES_AT_WIN);
    if (map_is_siege(world->map))
        tell_story(mode->out, match);
    else
        tell_what_next(mode->out, match);
}

void line_mode_save(LineMode *mode)
{
    match_save(&mode->match);
    tell_news(mode);
}

/* A player needs time to react to a boss's attack, or to give orders to a
 * commander that has returned. So these stop `run`. */
static void stop_if_warned(LineMode *mode)
{
    if (mode->warned && mode->is_live && match_stop_waiting(&mode->match))
        say(mode->out,
            "Time has stopped so that you can act. Type run to go on.");
    mode->warned = false;
}

/* Runs ticks until the script, the bot or the player's `wait` is done. */
static void let_time_pass(LineMode *mode)
{
    Match *match = &mode->match;
    while ((match->pilot_waits || match->player_waits) &&
           !(mode->is_interrupted && mode->is_interrupted())) {
        match_tick_or_skip(match);
        stop_if_warned(mode);
    }
    if (mode->kills + mode->leaks > 0)
        say(mode->out, "Killed %" PRId64 ", and %" PRId64 " got through.",
            mode->kills, mode->leaks);
    mode->kills = mode->leaks = 0;
    answer_totals(mode->out, &match->session->world);
}

/* Input that is not from a terminal counts as a script. A saved game gets
 * that mark only when a command is given, so a pipe can ask about it and
 * leave it unchanged. */
static void mark_if_scripted(const LineMode *mode, Session *session)
{
    if (!mode->is_live)
        session->marks |= 1 << MARK_SCRIPT;
}

static bool can_choose_commander(const Match *match)
{
    const Session *session = match->session;
    return session->log.count == 0 && !map_is_siege(session->map);
}

static void offer_commanders(FILE *out, const Map *map)
{
    EACH (const CommanderDef, def, map->commanders)
        say(out, "Type commander %s to choose the %s. %s", def->name,
            def->name, def->about);
}

void line_mode_start(LineMode *mode, Session *session, Save save,
                     const Pilot *pilot)
{
    const World *world = &session->world;
    session->listener = (Listener){happened, refused, mode};
    say(mode->out, "glacis: %s, on %s. Type help for the commands.",
        world->map->name, DIFFICULTY_NAMES[world->difficulty]);
    const CardHand *hand = &world->map->hand;
    if (hand->challenge)
        say(mode->out, "This is challenge %d: %s.", hand->challenge,
            hand->title);
    if (*hand->cards)
        say(mode->out, "This game uses these cards: %s.", hand->cards);
    answer_status(mode->out, world);
    if (!save.on_disk)
        mark_if_scripted(mode, session);
    mode->story =
        save.store ? store_open_story(save.store, world->map) : NULL;
    mode->has_pilot = pilot && (pilot->script.count > 0 || pilot->think);
    match_start(&mode->match, session, save, pilot);
    if (world->wave == 0)
        tell_new_scenes(mode, SCENES_AT_START);
    if (world->map->commanders.count > 1 && !mode->has_pilot &&
        can_choose_commander(&mode->match))
        offer_commanders(mode->out, world->map);
    if (map_is_siege(world->map))
        tell_run(mode->out, &mode->match);
    if (mode->has_pilot)
        let_time_pass(mode);
    tell_news(mode);
}

static void wait_or_run(LineMode *mode, Command command)
{
    const World *world = &mode->match.session->world;
    if (world->outcome != OPEN) {
        refused(mode, world, command, REFUSED_OVER);
    } else if (command.type == COMMAND_RUN && offer_is_open(world)) {
        answer_offer(mode->out, world);
    } else if (command.type == COMMAND_RUN && !world_in_wave(world)) {
        say(mode->out, "No wave is under way. Type wave to call one.");
    } else {
        match_do(&mode->match, command);
        let_time_pass(mode);
    }
}

/* Every command gets an answer, even one that causes no event. */
static void confirm(const LineMode *mode, Command command)
{
    const World *world = &mode->match.session->world;
    switch (command.type) {
    case COMMAND_TARGET:
        say(mode->out, "It now picks the %s enemy.",
            TARGETING_NAMES[command.value]);
        break;
    case COMMAND_AUTO:
        say(mode->out, "Auto-start is %s.", command.value ? "on" : "off");
        break;
    case COMMAND_MARCH:
    case COMMAND_ABILITY:
    case COMMAND_RALLY:
    case COMMAND_TAKE: break;
    case COMMAND_ENDLESS: say(mode->out, "The waves will go on."); break;
    case COMMAND_WAVE:
        if (world->wave == 1)
            say(mode->out, "Type run to play it out, or wait 30 for one "
                           "second of it.");
        break;
    case COMMAND_UNDO:
    case COMMAND_REWIND:
        say(mode->out, command.type == COMMAND_UNDO ? "Undone." : "Rewound.");
        answer_totals(mode->out, world);
        break;
    default: say(mode->out, "Gold %" PRId64 ".", world->gold);
    }
}

static void give_command(LineMode *mode, Command command)
{
    mark_if_scripted(mode, mode->match.session);
    if (command.type == COMMAND_WAIT || command.type == COMMAND_RUN)
        wait_or_run(mode, command);
    else if (match_do(&mode->match, command))
        confirm(mode, command);
    tell_news(mode);
}

/* Reads a game command. If the line is not one, the player is told why. */
static bool parse(const LineMode *mode, const char *line, Command *command)
{
    Problems problems = {.file = "Not understood"};
    Script script = {0};
    script_parse(mode->match.session->map, line, 0, &script, &problems);
    problems_print(&problems, mode->out);
    problems_clear(&problems);
    bool parsed = script.count > 0;
    if (parsed)
        *command = script.items[0];
    ARRAY_FREE(script);
    return parsed;
}

static Phrase first_word(const char *text)
{
    return phrase("%.*s", (int)strcspn(text, " \t([;,"), text);
}

/* `look` and `suggest` take the same words as `sell` and `build`. So they use
 * the parser of those, and get its hints too. */
static void look(LineMode *mode, const char *rest)
{
    const World *world = &mode->match.session->world;
    Command command;
    if (!parse(mode, phrase("sell %s", rest).text, &command))
        return;
    if (map_has_tile(world->map, command.tile))
        answer_look(mode->out, world, command.tile);
    else
        refused(mode, world, command, REFUSED_BOUNDS);
}

static void suggest(LineMode *mode, const char *rest)
{
    const World *world = &mode->match.session->world;
    Phrase name = first_word(rest + strspn(rest, " \t"));
    int power = map_find_power(world->map, name.text);
    Command command;
    if (power >= 0 && map_find_tower(world->map, name.text) < 0)
        answer_suggest_power(mode->out, world, power);
    else if (parse(mode, phrase("build %s 0 0", rest).text, &command))
        answer_suggest(mode->out, world, command.value);
}

static void tell_scenes_again(LineMode *mode, const char *rest)
{
    (void)rest;
    const World *world = &mode->match.session->world;
    int scenes =
        SCENES_AT_START | (world->outcome == WON ? SCENES_AT_WIN : 0);
    if (!tell_scenes(mode->out, mode->story, world->map, scenes))
        say(mode->out, "This map has no story to tell.");
}

static void choose_commander(LineMode *mode, const char *rest)
{
    Session *session = mode->match.session;
    Map *map = session->map;
    Phrase name = first_word(rest + strspn(rest, " \t"));
    if (map->commanders.count < 2) {
        say(mode->out, "Refused. This map has no choice of commander.");
    } else if (!can_choose_commander(&mode->match)) {
        say(mode->out, "Refused. It is too late to choose a commander.");
    } else if (commanders_find(&map->commanders, name.text) < 0) {
        say(mode->out, "Not understood: this map has no such commander.");
        offer_commanders(mode->out, map);
    } else {
        hand_choose_commander(map, name.text);
        session_restart(session);
        line_mode_save(mode);
        answer_units(mode->out, &session->world);
    }
}

static void quit(LineMode *mode, const char *rest)
{
    (void)rest;
    mode->quit = true;
}

static void help(LineMode *mode, const char *rest);

typedef struct {
    const char *usage, *about;
    /* One of these is set. */
    void (*answer)(FILE *out, const World *world);
    void (*act)(LineMode *mode, const char *rest);
} Question;

static const Question QUESTIONS[] = {
    {"status", "wave, lives, gold, and what comes next", answer_status, NULL},
    {"map", "the routes, and a picture of the board", answer_map, NULL},
    {"towers", "what you can build, and have built", answer_towers, NULL},
    {"enemies", "where each is, and its health", answer_enemies, NULL},
    {"units", "your commander and your soldiers", answer_units, NULL},
    {"commander NAME", "choose one, before your first game command", NULL,
     choose_commander},
    {"look X Y", "a tile; for a tower, its upgrades too", NULL, look},
    {"suggest TOWER", "good tiles for it", NULL, suggest},
    {"waves", "the coming waves, with health, armour and gate", answer_waves,
     NULL},
    {"powers", "what each does, and when it is ready", answer_powers, NULL},
    {"cards", "those in play, and what each does", answer_cards, NULL},
    {"offer", "in a siege: what there is to choose", answer_offer, NULL},
    {"story", "this map's scenes again", NULL, tell_scenes_again},
    {"help", "this list", NULL, help},
    {"quit", "save and leave", NULL, quit},
};

/* Whether any mode that can be played in lines has this command. */
static bool has_command(CommandType type)
{
    for (int id = 0; id < MODE_COUNT; id++)
        if (MODES[id].has_line_mode && has_bit(COMMANDS[type].modes, id))
            return true;
    return false;
}

static void help(LineMode *mode, const char *rest)
{
    (void)rest;
    say(mode->out, "Build towers to stop enemies from crossing the board.");
    say(mode->out, "To begin, use these commands in order: towers, suggest, "
                   "build, wave, run.");
    for (CommandType type = 0; type < COMMAND_TYPES; type++)
        if (has_command(type))
            say(mode->out, "%s: %s.", COMMANDS[type].usage,
                COMMANDS[type].about);
    for (int i = 0; i < LENGTH(QUESTIONS); i++)
        say(mode->out, "%s: %s.", QUESTIONS[i].usage, QUESTIONS[i].about);
}

static const char BLANKS[] = " \t";

static int count_words(const char *text)
{
    static const char GAPS[] = " \t()[];,";
    int count = 0;
    for (; *(text += strspn(text, GAPS)); text += strcspn(text, GAPS))
        count++;
    return count;
}

static void ask(LineMode *mode, const Question *question, const char *line)
{
    if (count_words(line) != count_words(question->usage) &&
        question->act != help)
        say(mode->out, "Not understood: write %s", question->usage);
    else if (question->answer)
        question->answer(mode->out, &mode->match.session->world);
    else
        question->act(mode, line + strlen(first_word(line).text));
}

static void dispatch(LineMode *mode, const char *line)
{
    Phrase verb = first_word(line);
    Phrase questions[LENGTH(QUESTIONS)];
    Spelling spelling = {.typed = verb.text};
    for (int i = 0; i < LENGTH(QUESTIONS); i++) {
        questions[i] = first_word(QUESTIONS[i].usage);
        spelling_offer(&spelling, questions[i].text);
        if (spelling.distance == 0) {
            ask(mode, &QUESTIONS[i], line);
            return;
        }
    }
    for (CommandType type = 0; type < COMMAND_TYPES; type++)
        if (has_command(type))
            spelling_offer(&spelling, COMMANDS[type].verb);
    Command command;
    if (!spelling_is_close(&spelling))
        say(mode->out,
            "Not understood: unknown command '%.40s'. Type help for a list.",
            verb.text);
    else if (spelling.distance > 0)
        say(mode->out,
            "Not understood: unknown command '%.40s'; did you mean '%s'? "
            "Type help for a list.",
            verb.text, spelling.nearest);
    else if (parse(mode, line, &command))
        give_command(mode, command);
}

void line_mode_hear(LineMode *mode, const char *line)
{
    char *code = must_have(strndup(line, strcspn(line, "#")));
    for (char *space; (space = strstr(code, "\u00a0"));)
        space[0] = space[1] = ' ';
    const char *start = text_skip_mark(code);
    start += strspn(start, BLANKS);
    if (*start)
        dispatch(mode, *start == '?' ? "help" : start);
    free(code);
}

bool line_mode_close(LineMode *mode, Problems *problems)
{
    bool kept = match_close(&mode->match, problems);
    story_free(mode->story);
    if (kept && mode->match.save.on_disk)
        say(mode->out, "Saved. To go on: glacis resume --lines");
    return kept;
}
