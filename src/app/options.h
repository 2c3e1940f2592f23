/* The command line: which subcommand, with what operands and options. */
#pragma once

#include "base/text.h"
#include "sim/map.h"
#include "store/store.h"
#include "term/terminal.h"

#include <stdio.h>

enum { STATUS_OK, STATUS_FAILED, STATUS_USAGE };

typedef enum {
    OPTION_SEED,
    OPTION_DIFFICULTY,
    OPTION_WITH,
    OPTION_CHALLENGE,
    OPTION_COMMANDER,
    OPTION_SEATS,
    OPTION_RANK,
    OPTION_WITHOUT,
    OPTION_BLOCK,
    OPTION_LEVEL,
    OPTION_SCRIPT,
    OPTION_BOT,
    OPTION_PROGRAM,
    OPTION_PATIENCE,
    OPTION_MAPS,
    OPTION_SEEDS,
    OPTION_KEEP,
    OPTION_TOTALS,
    OPTION_JOBS,
    OPTION_FRIENDS,
    OPTION_TRACE,
    OPTION_CSV,
    OPTION_RECORD,
    OPTION_RESUME,
    OPTION_CHECK,
    OPTION_LIST,
    OPTION_SOLVED,
    OPTION_FEEDBACK,
    OPTION_GRADESCOPE,
    OPTION_LINES,
    OPTION_FROM,
    OPTION_WAVE,
    OPTION_SIZE,
    OPTION_SPEED,
    OPTION_LOOK,
    OPTION_ASCII,
    OPTION_BAUD,
    OPTION_PLAYER,
    OPTION_DIR,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} Option;

/* A bit for each Option. */
typedef uint64_t OptionSet;
#define OPTION_BIT(option) ((OptionSet)1 << (option))
_Static_assert(OPTION_COUNT <= 64, "an OptionSet has room for them all");

enum { SEEDS_MAX = 1000 };

typedef struct {
    OptionSet given;
    const char *texts[OPTION_COUNT]; /* as typed, or NULL */
    uint64_t seed;
    int difficulty, challenge, seats, rank, block, level, bot, look, baud;
    const char *programs[SEATS_MAX];
    int program_count;
    int64_t turn_time; /* of --patience, in microseconds */
    int first_seed, last_seed;
    int jobs; /* 0 unless it is given: see options_jobs */
    int wave, width, height, pace; /* of a clip */
    bool locale_is_utf8;
    Store *store;        /* of --dir and --player */
    struct Visit *visit; /* for a hosted player, or else NULL */
    char **operands;
    int operand_count;
} Options;

static inline bool option_given(const Options *options, Option option)
{
    return options->given & OPTION_BIT(option);
}

/* How many games or checks to run at once. */
int options_jobs(const Options *options);

/* The subcommand's name, if any, is the first operand. On false, the user
 * has been told what is wrong. */
bool options_parse(int argc, char **argv, Options *options);

/* The operands from `first` on, joined by spaces. The caller frees it. */
char *operands_joined(const Options *options, int first);

const char *option_name(Option option);

/* Lists the options that have their bit in `set`. */
void options_describe(OptionSet set, FILE *out);

/* Reports bad usage, then the hint, and returns STATUS_USAGE. */
extern const char *usage_hint;
int usage_error(const char *format, ...) PRINTF_LIKE(1);
