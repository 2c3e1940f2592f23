#include "app/options.h"

#include "base/jobs.h"
#include "base/phrase.h"
#include "base/spelling.h"
#include "bot/bot.h"
#include "content/level_keys.h"
#include "render/look.h"
#include "store/store.h"
#include "ui/layout.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdarg.h>

static const struct {
    const char *name, *value, *about;
} OPTIONS[OPTION_COUNT] = {
    [OPTION_SEED] = {"seed", "N", "decides forks and bots' choices"},
    [OPTION_DIFFICULTY] = {"difficulty", "LEVEL", "easy, normal or hard"},
    [OPTION_WITH] = {"with", "CARD,CARD", "put these cards on the map"},
    [OPTION_CHALLENGE] = {"challenge", "N",
                          "play the map's challenge 1 or 2"},
    [OPTION_SEATS] = {"seats", "N", "co-op for 2 to 4 players"},
    [OPTION_RANK] = {"rank", "N", "how hard a siege is, from 0 to 10"},
    [OPTION_WITHOUT] = {"without", "NAME,NAME",
                        "solve without these towers, or 'powers'"},
    [OPTION_BLOCK] = {"block", "N", "solve within one square of N tiles"},
    [OPTION_LEVEL] = {"level", "N", "start Sortie at this level"},
    [OPTION_SCRIPT] = {"script", "FILE",
                       "game commands, one a line; in sim, - is stdin"},
    [OPTION_BOT] = {"bot", "NAME", "idle, random, greedy or ace plays on"},
    [OPTION_PROGRAM] = {"program", "COMMAND", "a program plays a seat"},
    [OPTION_PATIENCE] = {"patience", "SECONDS",
                         "a program's time for a turn"},
    [OPTION_MAPS] = {"maps", "MAP,MAP", "those to play on"},
    [OPTION_SEEDS] = {"seeds", "FIRST-LAST", "those to play with"},
    [OPTION_KEEP] = {"keep", "DIR", "write each game's record there"},
    [OPTION_JOBS] = {"jobs", "N", "how many to run at once"},
    [OPTION_FRIENDS] = {"friends", "NAME,NAME", "only they may join"},
    [OPTION_WAVE] = {"wave", "N", "only this wave"},
    [OPTION_SIZE] = {"size", "COLSxROWS", "from 80x24 to 400x200"},
    [OPTION_SPEED] = {"speed", "N", "from 0.25 to 16"},
    [OPTION_TRACE] = {"trace", NULL, "print every event"},
    [OPTION_CSV] = {"csv", "FILE",
                    "write a table for a spreadsheet; - is stdout"},
    [OPTION_RECORD] = {"record", "FILE", "write a record of the game"},
    [OPTION_RESUME] = {"resume", "FILE",
                       "start from a record, in place of MAP"},
    [OPTION_CHECK] = {"check", NULL, "verify the file, with no screen"},
    [OPTION_LIST] = {"list", NULL, "name the lessons, one a line"},
    [OPTION_LINES] = {"lines", NULL, "no screen: commands in, sentences out"},
    [OPTION_FROM] = {"from", "MAP", "start a new file as a copy of MAP"},
    [OPTION_LOOK] = {"look", "LOOK", "rich, plain or mono"},
    [OPTION_ASCII] = {"ascii", NULL, "7-bit characters only"},
    [OPTION_BAUD] = {"baud", "RATE",
                     "pace the output: auto, off or bits a second"},
    [OPTION_PLAYER] = {"player", "NAME", "whose games, settings and scores"},
    [OPTION_DIR] = {"dir", "DIR", "keep every file under DIR"},
    [OPTION_HELP] = {"help", NULL, "show this"},
    [OPTION_VERSION] = {"version", NULL, "show the version"},
};

const char *option_name(Option option)
{
    return OPTIONS[option].name;
}

int options_jobs(const Options *options)
{
    return options->jobs ? options->jobs : jobs_cores();
}

char *operands_joined(const Options *options, int first)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    for (int i = first; i < options->operand_count; i++)
        fprintf(out, "%s%s", i > first ? " " : "", options->operands[i]);
    return writer_close(&writer);
}

void options_describe(OptionSet set, FILE *out)
{
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (!(set & OPTION_BIT(i)))
            continue;
        int width = fprintf(out, "  --%s %s", OPTIONS[i].name,
                            OPTIONS[i].value ? OPTIONS[i].value : "");
        fprintf(out, "%*s%s\n", 28 - width, "", OPTIONS[i].about);
    }
}

const char *usage_hint = "Try 'glacis --help'.\n";

int usage_error(const char *format, ...)
{
    char message[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fputs("glacis: ", stderr);
    text_put(message, stderr);
    fprintf(stderr, "\n%s", usage_hint);
    return STATUS_USAGE;
}

static bool parse_seed(const char *text, uint64_t *seed)
{
    char *end = NULL;
    errno = 0;
    *seed = strtoull(text, &end, 10);
    return isdigit((unsigned char)*text) && !*end && errno == 0;
}

static bool parse_baud(const char *text, int *baud)
{
    int64_t rate = 0;
    if (text_same(text, "auto"))
        *baud = BAUD_AUTO;
    else if (text_same(text, "off"))
        *baud = BAUD_OFF;
    else if (text_to_number(text, &rate) && rate >= 300 && rate <= 100000000)
        *baud = (int)rate;
    else
        return false;
    return true;
}

static bool parse_count(const char *text, int most, int *count)
{
    int64_t number = 0;
    if (!text_to_number(text, &number) || number < 1 || number > most)
        return false;
    *count = (int)number;
    return true;
}

static bool parse_word(const char *text, const char *const *words, int *index)
{
    *index = text_index(text, words);
    return *index >= 0;
}

/* As a whole number of parts, of which `unit` make one. */
static bool parse_amount(const char *text, int unit, double least,
                         double most, int64_t *parts)
{
    char *end = NULL;
    double amount = strtod(text, &end);
    if (*end || !(amount >= least && amount <= most))
        return false;
    *parts = (int64_t)(amount * unit + 0.5);
    return true;
}

/* Two counts with a mark between. The second may be left out if `joint` is a
 * dash. */
static bool parse_pair(const char *text, char joint, int *first, int *second)
{
    const char *middle = strchr(text, joint);
    Phrase head =
        phrase("%.*s", (int)strcspn(text, (char[]){joint, 0}), text);
    return (middle || joint == '-') &&
           parse_count(head.text, INT_MAX - 1, first) &&
           parse_count(middle ? middle + 1 : text, INT_MAX - 1, second);
}

static const char *parse_for_programs(Option option, const char *text,
                                      Options *options)
{
    switch (option) {
    case OPTION_PROGRAM:
        if (options->program_count == SEATS_MAX || !*text)
            return "a command, four times at most";
        options->programs[options->program_count++] = text;
        return NULL;
    case OPTION_PATIENCE:
        return parse_amount(text, SECOND, 0.01, 3600, &options->patience)
                   ? NULL
                   : "seconds, from 0.01 to 3600";
    default:
        return parse_pair(text, '-', &options->first_seed,
                          &options->last_seed) &&
                       options->first_seed <= options->last_seed &&
                       options->last_seed - options->first_seed < SEEDS_MAX
                   ? NULL
                   : "a seed from 1 up, or a run of 1000 at most, such as "
                     "1-5";
    }
}

static const char *parse_for_clip(Option option, const char *text,
                                  Options *options)
{
    int64_t pace = 0;
    switch (option) {
    case OPTION_WAVE:
        return parse_count(text, INT_MAX, &options->wave)
                   ? NULL
                   : "a whole number from 1 up";
    case OPTION_SIZE:
        return parse_pair(text, 'x', &options->width, &options->height) &&
                       options->width ==
                           clamp(options->width, SCREEN_WIDTH, 400) &&
                       options->height ==
                           clamp(options->height, SCREEN_HEIGHT, 200)
                   ? NULL
                   : "columns and rows, from 80x24 to 400x200";
    default:
        if (!parse_amount(text, PACE_NORMAL, 0.25, 16, &pace))
            return "a number from 0.25 to 16";
        options->pace = (int)pace;
        return NULL;
    }
}

/* Returns NULL, or what the value should have been. */
static const char *parse_value(Option option, const char *text,
                               Options *options)
{
    switch (option) {
    case OPTION_SEED:
        return parse_seed(text, &options->seed)
                   ? NULL
                   : "a whole number from 0 to 18446744073709551615";
    case OPTION_DIFFICULTY:
        return parse_word(text, DIFFICULTY_NAMES, &options->difficulty)
                   ? NULL
                   : "easy, normal or hard";
    case OPTION_CHALLENGE:
        return parse_count(text, CHALLENGES, &options->challenge) ? NULL
                                                                  : "1 or 2";
    case OPTION_SEATS:
        return parse_count(text, SEATS_MAX, &options->seats)
                   ? NULL
                   : "a whole number from 1 to 4";
    case OPTION_RANK:
        options->rank = 0;
        return strcmp(text, "0") == 0 ||
                       parse_count(text, RANK_TOP, &options->rank)
                   ? NULL
                   : "a whole number from 0 to 10";
    case OPTION_BLOCK:
        return parse_count(text, BOARD_WIDTH, &options->block)
                   ? NULL
                   : "a whole number from 1 to 30";
    case OPTION_LEVEL:
        return parse_count(text, START_MAX, &options->level)
                   ? NULL
                   : "a whole number from 1 to 1000";
    case OPTION_JOBS:
        return parse_count(text, JOBS_AT_ONCE_MAX, &options->jobs)
                   ? NULL
                   : "a whole number from 1 to 256";
    case OPTION_BOT:
        return parse_word(text, BOT_NAMES, &options->bot)
                   ? NULL
                   : "idle, random, greedy or ace";
    case OPTION_LOOK:
        return parse_word(text, PALETTE_NAMES, &options->look)
                   ? NULL
                   : "rich, plain or mono";
    case OPTION_BAUD:
        return parse_baud(text, &options->baud)
                   ? NULL
                   : "auto, off or a rate from 300 to 100000000";
    case OPTION_PROGRAM:
    case OPTION_PATIENCE:
    case OPTION_SEEDS: return parse_for_programs(option, text, options);
    case OPTION_WAVE:
    case OPTION_SIZE:
    case OPTION_SPEED: return parse_for_clip(option, text, options);
    case OPTION_PLAYER:
        return player_name_is_valid(text) ? NULL : PLAYER_RULE;
    default: return *text ? NULL : "a name";
    }
}

/* getopt_long gives an option as its number plus this, clear of letters. */
enum { FIRST_CODE = 256 };

static void report_bad_option(const char *typed)
{
    if (optopt >= FIRST_CODE) {
        int option = optopt - FIRST_CODE;
        usage_error("--%s %s", OPTIONS[option].name,
                    OPTIONS[option].value ? "needs a value"
                                          : "takes no value");
    } else if (optopt) {
        usage_error("unknown option '-%c'", optopt);
    } else {
        Spelling spelling = {.typed = typed + strspn(typed, "-")};
        for (int i = 0; i < OPTION_COUNT; i++)
            spelling_offer(&spelling, OPTIONS[i].name);
        if (spelling_is_close(&spelling))
            usage_error("unknown option '%.40s'; did you mean '--%s'?", typed,
                        spelling.nearest);
        else
            usage_error("unknown option '%.40s'", typed);
    }
}

/* getopt_long takes any start of a name that is the start of no other. A
 * script may count on one that a later option has come to share. */
static const struct {
    const char *start;
    Option option;
} SHORT_FORMS[] = {{"se", OPTION_SEED},  {"see", OPTION_SEED},
                   {"p", OPTION_PLAYER}, {"ch", OPTION_CHECK},
                   {"f", OPTION_FROM},   {"fr", OPTION_FROM}};

static struct option known_as(const char *name, Option option)
{
    return (struct option){name, OPTIONS[option].value != NULL, NULL,
                           FIRST_CODE + (int)option};
}

bool options_parse(int argc, char **argv, Options *options)
{
    struct option known[OPTION_COUNT + LENGTH(SHORT_FORMS) + 1] = {{0}};
    for (Option option = 0; option < OPTION_COUNT; option++)
        known[option] = known_as(OPTIONS[option].name, option);
    for (int i = 0; i < LENGTH(SHORT_FORMS); i++)
        known[OPTION_COUNT + i] =
            known_as(SHORT_FORMS[i].start, SHORT_FORMS[i].option);
    *options = (Options){.seed = 1,
                         .difficulty = NORMAL,
                         .patience = SECOND,
                         .first_seed = 1,
                         .last_seed = 3,
                         .width = SCREEN_WIDTH,
                         .height = SCREEN_HEIGHT,
                         .pace = PACE_NORMAL,
                         .operands = argv};
    opterr = 0;
    /* The leading - has operands come back in order, as code 1. */
    for (int code;
         (code = getopt_long(argc, argv, "-h", known, NULL)) != -1;) {
        if (code == 1) {
            argv[options->operand_count++] = optarg;
            continue;
        }
        if (code == '?') {
            report_bad_option(argv[optind - 1]);
            return false;
        }
        Option option =
            code == 'h' ? OPTION_HELP : (Option)(code - FIRST_CODE);
        options->given |= OPTION_BIT(option);
        options->texts[option] = optarg;
        const char *wanted = OPTIONS[option].value
                                 ? parse_value(option, optarg, options)
                                 : NULL;
        if (wanted) {
            usage_error("--%s can't be '%.40s'; give %s",
                        OPTIONS[option].name, optarg, wanted);
            return false;
        }
    }
    while (optind < argc)
        argv[options->operand_count++] = argv[optind++];
    return true;
}
