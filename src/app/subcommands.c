#include "app/subcommands.h"

#include "app/app.h"
#include "base/date.h"
#include "base/spelling.h"
#include "content/catalog.h"
#include "content/load.h"

#define BIT(option) OPTION_BIT(OPTION_##option)
#define REFUSE(...) (usage_error(__VA_ARGS__), false)

#define ALWAYS (BIT(PLAYER) | BIT(DIR) | BIT(HELP) | BIT(VERSION))
#define CARDS (BIT(WITH) | BIT(CHALLENGE) | BIT(COMMANDER))
#define RULES (BIT(SEED) | BIT(DIFFICULTY) | CARDS)
#define PILOT (BIT(SCRIPT) | BIT(BOT))
#define PROGRAM (BIT(PROGRAM) | BIT(PATIENCE))
#define TABLE (BIT(FRIENDS) | BIT(BOT) | PROGRAM)
#define SCREEN (BIT(LOOK) | BIT(ASCII) | BIT(BAUD))
/* All that a guest may ever give. None of them takes a path. */
#define GUESTS \
    (SCREEN | BIT(DIFFICULTY) | BIT(RANK) | BIT(SEATS) | BIT(FRIENDS) | CARDS)

/* For a guest, the store never opens a name as a path. */
static bool is_map(const Options *options)
{
    const char *name = options->operands[0];
    Map *map =
        map_require(store_open_map(options->store, name, IGNORE_PROBLEMS),
                    DEFENCE, IGNORE_PROBLEMS);
    Map *today = catalog_open("daily", IGNORE_PROBLEMS);
    bool is_future = map && text_starts(map->id, "daily:") &&
                     strcmp(map->id, today->id) > 0;
    bool allowed =
        !map ? REFUSE("there is no map '%.40s' here; 'maps' lists them", name)
             : !is_future || REFUSE("that day's map is not available yet");
    map_free(today);
    map_free(map);
    return allowed;
}

/* Nobody may practise a daily siege before its day. */
static bool is_siege(const Options *options)
{
    Date day = date_parse(options->operands[0]);
    return !*day.text || strcmp(day.text, date_today().text) <= 0 ||
           REFUSE("that day's siege is not available yet");
}

static bool is_lesson(const Options *options)
{
    return app_is_built_in_lesson(options->operands[0]) ||
           REFUSE("there is no lesson '%.40s' here; 'learn' lists them",
                  options->operands[0]);
}

static bool is_player(const Options *options)
{
    return player_name_is_valid(options->operands[0]) ||
           REFUSE("a name is " PLAYER_RULE);
}

/* For a word that is only looked up in a list. One that looks like a path or
 * a shell command must be a mistake. */
static bool is_plain_name(const Options *options)
{
    return !strpbrk(options->operands[0], "/;&|<>$`") ||
           REFUSE("'%.40s' is not a name", options->operands[0]);
}

static int run_help(const Options *options);

static const Subcommand SUBCOMMANDS[] = {
    {"", "", "the title menu", 0, 0, SCREEN | BIT(LINES), run_menu, SHOWS,
     NULL},
    {"campaign", "", "the campaign's maps and medals", 0, 0,
     BIT(DIFFICULTY) | SCREEN | BIT(LINES), run_campaign, STARTS_GAME, NULL},
    {"play", "[MAP]", "start a game on a map", 0, 1,
     RULES | PILOT | PROGRAM | SCREEN | BIT(LINES), run_play, STARTS_GAME,
     is_map},
    {"siege", "[SEED|daily]", "a run of battles, with cards to win", 0, 1,
     BIT(RANK) | BIT(COMMANDER) | PILOT | PROGRAM | SCREEN | BIT(LINES),
     run_siege, STARTS_GAME, is_siege},
    {"coop", "[MAP]", "start a game for 2 to 4 players as a team", 0, 1,
     RULES | BIT(SEATS) | TABLE | SCREEN, run_coop, STARTS_GAME, is_map},
    {"versus", "[MAP]", "start a match against another player", 0, 1,
     BIT(SEED) | BIT(DIFFICULTY) | BIT(COMMANDER) | TABLE | SCREEN,
     run_versus, STARTS_GAME, is_map},
    {"join", "NAME", "join that player's game", 1, 1, SCREEN, run_join, SHOWS,
     is_player},
    {"resume", "", "open the last saved game, paused", 0, 0,
     SCREEN | BIT(LINES), run_resume, SHOWS, NULL},
    {"replay", "FILE", "watch a recorded game", 1, 1, SCREEN | BIT(CHECK),
     run_replay, NO_GUESTS, NULL},
    {"edit", "[FILE]", "make or change a map", 0, 1, SCREEN | BIT(FROM),
     run_edit, NO_GUESTS, NULL},
    {"sortie", "[FILE]", "the arcade game, in which you are the gun", 0, 1,
     BIT(SEED) | BIT(LEVEL) | PILOT | SCREEN, run_sortie, STARTS_GAME, NULL},
    {"learn", "[LESSON]", "lessons on how the game is programmed", 0, 1,
     SCREEN | BIT(LIST) | BIT(CHECK), run_learn, SHOWS, is_lesson},
    {"lab", "[DIR|TASK...]", "exercises in C: write a small game", 0, 3,
     SCREEN | BIT(SOLVED) | BIT(JOBS) | BIT(CSV) | BIT(FEEDBACK) |
         BIT(GRADESCOPE),
     run_lab, NO_GUESTS, NULL},
    {"sim", "MAP", "play with no screen, at full speed", 0, 1,
     RULES | PILOT | PROGRAM | BIT(SEATS) | BIT(RANK) | BIT(LEVEL) |
         BIT(TRACE) | BIT(CSV) | BIT(RECORD) | BIT(RESUME),
     run_sim, NO_GUESTS, NULL},
    {"arena", "PROGRAM...", "run programs on many maps, and compare them", 1,
     INT_MAX,
     BIT(DIFFICULTY) | BIT(WITH) | BIT(MAPS) | BIT(SEEDS) | BIT(PATIENCE) |
         BIT(CSV) | BIT(KEEP) | BIT(TOTALS) | BIT(JOBS),
     run_arena, NO_GUESTS, NULL},
    {"clip", "FILE OUT.cast", "turn a record into an asciinema recording", 2,
     2, BIT(WAVE) | BIT(SIZE) | BIT(SPEED) | BIT(LOOK) | BIT(ASCII), run_clip,
     NO_GUESTS, NULL},
    {"solve", "MAP", "search for a winning plan", 1, 1,
     RULES | BIT(WITHOUT) | BIT(BLOCK), run_solve, NO_GUESTS, NULL},
    {"balance", "MAP|PACK", "measure how hard a map or a pack is", 1, 1,
     CARDS | BIT(CSV), run_balance, NO_GUESTS, NULL},
    {"check", "FILE...", "check maps, packs and level files", 1, INT_MAX, 0,
     run_check, NO_GUESTS, NULL},
    {"maps", "[PACK]", "list the maps, or those of a pack", 0, 1, 0, run_maps,
     PRINTS, is_plain_name},
    {"cards", "[MAP]", "list the cards, and a map's challenges", 0, 1, 0,
     run_cards, PRINTS, is_map},
    {"commanders", "[MAP]", "list the commanders, or those of a map", 0, 1, 0,
     run_commanders, PRINTS, is_map},
    {"pack", "TASK...", "manage packs: add DIR, list, remove NAME", 1, 2, 0,
     run_pack, NO_GUESTS, NULL},
    {"scores", "[MAP]", "list the scores", 0, 1, 0, run_scores, PRINTS,
     is_plain_name},
    {"ladder", "", "list the ratings of versus", 0, 0, 0, run_ladder, PRINTS,
     NULL},
    {"record", "[ID]", "list your games' records, or print one", 0, 1, 0,
     run_record, PRINTS_OWN, is_plain_name},
    {"export", "DIR", "copy the built-in maps and data to DIR", 1, 1, 0,
     run_export, NO_GUESTS, NULL},
    {"watch", "[NAME]", "watch a live game", 0, 1, SCREEN, run_watch, SHOWS,
     is_player},
    {"who", "", "list the live games", 0, 0, 0, run_who, PRINTS, NULL},
    {"add-key", "", "on a server: add the SSH key on stdin", 0, 0, 0,
     run_add_key, PRINTS_OWN, NULL},
    {"remove-key", "", "on a server: remove the SSH key on stdin", 0, 0, 0,
     run_remove_key, PRINTS_OWN, NULL},
    {"host", "", "what sshd runs for a player; needs --dir", 0, 0, 0,
     run_host, NO_GUESTS, NULL},
    {"admin", "TASK...", "manage a server's players and scores", 0, INT_MAX,
     0, run_admin, NO_GUESTS, NULL},
    {"help", "", "show this", 0, 0, 0, run_help, PRINTS, NULL},
};

static OptionSet options_of(const Subcommand *subcommand, bool guest)
{
    /* In a shared game a bot takes another seat, so a guest may ask for
     * one. */
    OptionSet partner = subcommand->options & BIT(FRIENDS) ? BIT(BOT) : 0;
    return guest ? subcommand->options & (GUESTS | partner)
                 : subcommand->options | ALWAYS;
}

/* With no `name`, it covers them all. */
static void describe(const char *name, bool guest, FILE *out)
{
    OptionSet options = 0;
    for (int i = 0; i < LENGTH(SUBCOMMANDS); i++) {
        const Subcommand *each = &SUBCOMMANDS[i];
        if (guest ? !each->for_guests : *name && !text_same(name, each->name))
            continue;
        int width =
            fprintf(out, "  %s%s %s", guest ? "" : "glacis ",
                    guest && !*each->name ? "(nothing)" : each->name,
                    guest && !each->check_guest ? "" : each->operands);
        fprintf(out, "%*s%s\n", 28 - width, "", each->about);
        options |= options_of(each, guest);
    }
    if (text_same(name, "lab"))
        lab_describe(out);
    fputs("\nOptions:\n", out);
    options_describe(options, out);
}

void subcommands_list_for_guest(FILE *out)
{
    fputs("This server allows these commands. Those with a screen need ssh "
          "-t:\n",
          out);
    describe("", true, out);
}

/* Also runs for --version and --help. The text of --help is the subcommand
 * that was asked about. */
static int run_help(const Options *options)
{
    const char *topic = options->texts[OPTION_HELP];
    if (options->visit) {
        subcommands_list_for_guest(stdout);
    } else if (option_given(options, OPTION_VERSION) && !topic) {
        puts("glacis " GLACIS_VERSION);
    } else {
        puts("glacis: tower defence for a terminal\n\nUsage:");
        describe(topic ? topic : "", false, stdout);
        puts("\nMAP is a name, a file, PACK:MAP, random:SEED, daily or "
             "daily:YYYY-MM-DD.\nsim also takes siege:SEED, siege:daily or "
             "siege:YYYY-MM-DD."
             "\nThe manual is glacis(6), and glacis-map(5) for making maps.");
    }
    return STATUS_OK;
}

static const Subcommand *find(const char *name, bool guest)
{
    Spelling spelling = {.typed = name};
    for (int i = 0; i < LENGTH(SUBCOMMANDS); i++) {
        const Subcommand *each = &SUBCOMMANDS[i];
        if (text_same(name, each->name) && (each->for_guests || !guest))
            return each;
        if (*each->name)
            spelling_offer(&spelling, each->name);
    }
    if (guest)
        usage_error("'%.40s' is not a command here", name);
    else
        usage_error("unknown command '%.40s'; %s", name,
                    spelling_advice(&spelling, '\'').text);
    return NULL;
}

static bool fits(const Subcommand *subcommand, const Options *options)
{
    bool guest = options->visit;
    const char *name = *subcommand->name ? subcommand->name : "the menu";
    for (Option option = 0; option < OPTION_COUNT; option++)
        if (option_given(options, option) &&
            !(options_of(subcommand, guest) & OPTION_BIT(option)))
            return REFUSE("--%s is not an option of %s%s",
                          option_name(option), name, guest ? " here" : "");
    int most = guest && !subcommand->check_guest ? 0 : subcommand->most;
    if (options->operand_count < subcommand->least)
        return REFUSE("%s needs %s", name, subcommand->operands);
    if (options->operand_count > most)
        return REFUSE("'%.40s' is one argument too many for %s",
                      options->operands[most], name);
    return !guest || options->operand_count == 0 ||
           !subcommand->check_guest || subcommand->check_guest(options);
}

/* The guest's shell has usually removed the quotes from "my map". So the last
 * operand is all the words that are left. */
static void join_last_words(const Subcommand *subcommand, Options *options)
{
    static char *joined;
    int last = subcommand->most - 1;
    if (!subcommand->check_guest || options->operand_count <= last)
        return;
    free(joined);
    char *text = joined = operands_joined(options, last);
    size_t length = strlen(text);
    if (length > 2 && strchr("'\"", *text) && text[length - 1] == *text) {
        text[length - 1] = '\0';
        text++;
    }
    options->operands[last] = text;
    options->operand_count = last + 1;
}

const Subcommand *subcommand_take(Options *options)
{
    const char *name = options->operand_count ? *options->operands++ : "";
    options->operand_count = MAX(options->operand_count - 1, 0);
    const Subcommand *subcommand = find(name, options->visit);
    if (option_given(options, OPTION_HELP))
        options->texts[OPTION_HELP] = name;
    OptionSet asks = options->visit ? BIT(HELP) : BIT(HELP) | BIT(VERSION);
    if (subcommand && options->given & asks)
        return find("help", options->visit);
    if (subcommand && options->visit)
        join_last_words(subcommand, options);
    return subcommand && fits(subcommand, options) ? subcommand : NULL;
}
