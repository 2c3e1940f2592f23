#include "app/options.h"

#include "base/jobs.h"
#include "base/phrase.h"
#include "base/spelling.h"
#include "bot/bot.h"
#include "content/level_keys.h"
#include "render/look.h"
#include "ui/layout.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>

/* Each of these reads an option's value. False if it is a bad one. */

static bool parse_seed(const char *text, Options *options)
{
    char *end = NULL;
    errno = 0;
    options->seed = strtoull(text, &end, 10);
    return isdigit((unsigned char)*text) && !*end && errno == 0;
}

static bool parse_number(const char *text, int least, int most, int *number)
{
    int64_t value = 0;
    if (!text_to_number(text, &value) || value < least || value > most)
        return false;
    *number = (int)value;
    return true;
}

static bool parse_baud(const char *text, Options *options)
{
    options->baud = text_same(text, "off") ? BAUD_OFF : BAUD_AUTO;
    return text_same(text, "off") || text_same(text, "auto") ||
           parse_number(text, 300, 100000000, &options->baud);
}

/* Gives the number times `unit`, rounded; or 0 if it is out of range. */
static int64_t parse_decimal(const char *text, double least, double most,
                             int unit)
{
    char *end = NULL;
    double amount = strtod(text, &end);
    bool is_good = !*end && amount >= least && amount <= most;
    return is_good ? (int64_t)(amount * unit + 0.5) : 0;
}

static bool parse_patience(const char *text, Options *options)
{
    options->turn_time = parse_decimal(text, 0.01, 3600, SECOND);
    return options->turn_time > 0;
}

static bool parse_speed(const char *text, Options *options)
{
    options->pace = (int)parse_decimal(text, 0.25, 16, PACE_NORMAL);
    return options->pace > 0;
}

static bool parse_seeds(const char *text, Options *options)
{
    const char *dash = strchr(text, '-');
    Phrase first = phrase("%.*s", (int)strcspn(text, "-"), text);
    return parse_number(first.text, 1, INT_MAX - 1, &options->first_seed) &&
           parse_number(dash ? dash + 1 : text, options->first_seed,
                        INT_MAX - 1, &options->last_seed) &&
           options->last_seed - options->first_seed < SEEDS_MAX;
}

static bool parse_size(const char *text, Options *options)
{
    const char *cross = strchr(text, 'x');
    Phrase width = phrase("%.*s", (int)strcspn(text, "x"), text);
    return cross &&
           parse_number(width.text, SCREEN_WIDTH, 400, &options->width) &&
           parse_number(cross + 1, SCREEN_HEIGHT, 200, &options->height);
}

static bool parse_program(const char *text, Options *options)
{
    if (options->program_count == SEATS_MAX || !*text)
        return false;
    options->programs[options->program_count++] = text;
    return true;
}

static bool parse_player(const char *text, Options *options)
{
    (void)options;
    return player_name_is_valid(text);
}

typedef struct {
    const char *name, *value, *about;
    const char *wanted; /* what to give instead of a bad value */
    /* A value is read by `parse`, or is one of `words`, or is a number up to
     * `most`. With none of these, it is any text. */
    bool (*parse)(const char *text, Options *options);
    const char *const *words;
    int least, most;
    size_t offset; /* of the int in Options that gets the word or number */
} OptionDef;

#define NUMBER(field, low, high) \
    .offset = offsetof(Options, field), .least = (low), .most = (high)
#define WORD(field, list) .offset = offsetof(Options, field), .words = (list)

static const OptionDef OPTIONS[OPTION_COUNT] = {
    [OPTION_SEED] = {"seed", "N", "the same N gives the same random choices",
                     "a whole number from 0 to 18446744073709551615",
                     .parse = parse_seed},
    [OPTION_DIFFICULTY] = {"difficulty", "LEVEL", "easy, normal or hard",
                           "easy, normal or hard",
                           WORD(difficulty, DIFFICULTY_NAMES)},
    [OPTION_WITH] = {"with", "CARD,CARD", .about = "play with these cards"},
    [OPTION_CHALLENGE] = {"challenge", "N", "play the map's challenge 1 or 2",
                          NUMBER(challenge, 1, CHALLENGES)},
    [OPTION_COMMANDER] = {"commander", "NAME",
                          .about = "play with this commander, or none"},
    [OPTION_SEATS] = {"seats", "N", "co-op for 2 to 4 players",
                      NUMBER(seats, 1, SEATS_MAX)},
    [OPTION_RANK] = {"rank", "N", "how hard a siege is, from 0 to 10",
                     NUMBER(rank, 0, RANK_TOP)},
    [OPTION_WITHOUT] =
        {"without", "NAME,NAME",
         .about = "solve without towers, powers, marching or orders"},
    [OPTION_BLOCK] = {"block", "N", "solve within one square of N by N tiles",
                      NUMBER(block, 1, BOARD_WIDTH)},
    [OPTION_LEVEL] = {"level", "N", "start Sortie at this level",
                      NUMBER(level, 1, START_MAX)},
    [OPTION_SCRIPT] = {"script", "FILE",
                       .about =
                           "run these game commands; in sim, - is stdin"},
    [OPTION_BOT] = {"bot", "NAME", "a bot plays: idle, random, greedy or ace",
                    "idle, random, greedy or ace", WORD(bot, BOT_NAMES)},
    [OPTION_PROGRAM] = {"program", "COMMAND", "your own program plays",
                        "a command, four times at most",
                        .parse = parse_program},
    [OPTION_PATIENCE] = {"patience", "SECONDS",
                         "how long a program may think in each turn",
                         "seconds, from 0.01 to 3600",
                         .parse = parse_patience},
    [OPTION_MAPS] = {"maps", "MAP,MAP", .about = "the maps to play on"},
    [OPTION_SEEDS] = {"seeds", "FIRST-LAST", "the seeds to play with",
                      "a seed from 1 up, or up to 1000 seeds, such as 1-5",
                      .parse = parse_seeds},
    [OPTION_KEEP] = {"keep", "DIR",
                     .about = "write each game's record in DIR"},
    [OPTION_JOBS] = {"jobs", "N", "how many games or checks at once",
                     NUMBER(jobs, 1, JOBS_AT_ONCE_MAX)},
    [OPTION_TOTALS] = {"totals", "FILE",
                       .about = "write each program's mark, as CSV"},
    [OPTION_FRIENDS] = {"friends", "NAME,NAME",
                        .about = "only these players may join"},
    [OPTION_WAVE] = {"wave", "N", "a clip of only this wave",
                     NUMBER(wave, 1, INT_MAX)},
    [OPTION_SIZE] = {"size", "COLSxROWS", "a clip's size, 80x24 to 400x200",
                     "columns and rows, from 80x24 to 400x200",
                     .parse = parse_size},
    [OPTION_SPEED] = {"speed", "N", "a clip's speed, from 0.25 to 16",
                      "a number from 0.25 to 16", .parse = parse_speed},
    [OPTION_TRACE] = {"trace", .about = "print every event"},
    [OPTION_CSV] = {"csv", "FILE",
                    .about = "write a table for a spreadsheet; - is stdout"},
    [OPTION_RECORD] = {"record", "FILE",
                       .about = "write a record of the game"},
    [OPTION_RESUME] = {"resume", "FILE",
                       .about = "start from a record instead of MAP"},
    [OPTION_CHECK] = {"check",
                      .about = "only check the file, with no screen"},
    [OPTION_LIST] = {"list", .about = "list the lessons"},
    [OPTION_SOLVED] = {"solved", .about = "write the lab with its answers"},
    [OPTION_FEEDBACK] = {"feedback", "DIR",
                         .about = "write a page for each student"},
    [OPTION_GRADESCOPE] = {"gradescope", "FILE",
                           .about =
                               "mark one student, and write a results.json"},
    [OPTION_LINES] = {"lines",
                      .about = "play in plain text, for a screen reader"},
    [OPTION_FROM] = {"from", "MAP",
                     .about = "start a new file as a copy of MAP"},
    [OPTION_LOOK] = {"look", "LOOK", "how much colour: rich, plain or mono",
                     "rich, plain or mono", WORD(look, PALETTE_NAMES)},
    [OPTION_ASCII] = {"ascii", .about = "use only ASCII characters"},
    [OPTION_BAUD] = {"baud", "RATE", "line speed: auto, off or bits a second",
                     "auto, off or a rate from 300 to 100000000",
                     .parse = parse_baud},
    [OPTION_PLAYER] = {"player", "NAME",
                       "use this player's games and settings", PLAYER_RULE,
                       .parse = parse_player},
    [OPTION_DIR] = {"dir", "DIR", .about = "keep every file under DIR"},
    [OPTION_HELP] = {"help", .about = "show this"},
    [OPTION_VERSION] = {"version", .about = "show the version"},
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
    PHRASE_OF_FORMAT(message);
    fputs("glacis: ", stderr);
    text_put(message.text, stderr);
    fprintf(stderr, "\n%s", usage_hint);
    return STATUS_USAGE;
}

static bool parse_value(const OptionDef *def, const char *text,
                        Options *options)
{
    int *number = (int *)(void *)((char *)options + def->offset);
    if (def->parse)
        return def->parse(text, options);
    if (def->most)
        return parse_number(text, def->least, def->most, number);
    if (!def->words)
        return *text != '\0';
    *number = text_index(text, def->words);
    return *number >= 0;
}

static void report_bad_value(const OptionDef *def, const char *text)
{
    Phrase wanted =
        def->most
            ? phrase("a whole number from %d to %d", def->least, def->most)
            : phrase("%s", def->wanted ? def->wanted : "a name");
    usage_error("--%s can't be '%.40s'; give %s", def->name, text,
                wanted.text);
}

/* getopt_long returns an option as its number plus this, so that no option
 * looks like a letter. */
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

bool options_parse(int argc, char **argv, Options *options)
{
    struct option known[OPTION_COUNT + 1] = {{0}};
    for (int i = 0; i < OPTION_COUNT; i++)
        known[i] = (struct option){OPTIONS[i].name, OPTIONS[i].value != NULL,
                                   NULL, FIRST_CODE + i};
    *options = (Options){.seed = 1,
                         .difficulty = NORMAL,
                         .turn_time = SECOND,
                         .first_seed = 1,
                         .last_seed = 3,
                         .width = SCREEN_WIDTH,
                         .height = SCREEN_HEIGHT,
                         .pace = PACE_NORMAL,
                         .operands = argv};
    opterr = 0;
    /* The leading - makes operands come back in order, as code 1. */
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
        const OptionDef *def = &OPTIONS[option];
        if (def->value && !parse_value(def, optarg, options)) {
            report_bad_value(def, optarg);
            return false;
        }
    }
    while (optind < argc)
        argv[options->operand_count++] = argv[optind++];
    return true;
}
