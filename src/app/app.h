/* The subcommands, each in its own file, and the code that they share. Each
 * returns the exit status. */
#pragma once

#include "app/options.h"
#include "content/pack.h"
#include "session/pilot.h"
#include "store/maps.h"
#include "store/store.h"

int run_menu(const Options *options);
int run_campaign(const Options *options);
int run_play(const Options *options);
int run_siege(const Options *options);
int run_coop(const Options *options);
int run_versus(const Options *options);
int run_join(const Options *options);
int run_resume(const Options *options);
int run_replay(const Options *options);
int run_edit(const Options *options);
int run_sortie(const Options *options);
int run_learn(const Options *options);
int run_lab(const Options *options);
int run_sim(const Options *options);
int run_arena(const Options *options);
int run_clip(const Options *options);
int run_solve(const Options *options);
int run_balance(const Options *options);
int run_check(const Options *options);
int run_cards(const Options *options);
int run_commanders(const Options *options);
int run_pack(const Options *options);
int run_maps(const Options *options);
int run_scores(const Options *options);
int run_ladder(const Options *options);
int run_record(const Options *options);
int run_export(const Options *options);
int run_watch(const Options *options);
int run_who(const Options *options);
int run_host(const Options *options);
int run_add_key(const Options *options);
int run_remove_key(const Options *options);
int run_admin(const Options *options);

/* Whether it names one, perhaps with a page. It looks at no file. */
bool app_is_built_in_lesson(const char *word);

int lab_mark(const Options *options);

/* Lists the tasks of `glacis lab`, for the help. */
void lab_describe(FILE *out);

/* Prints the problems, forgets them, and returns STATUS_FAILED. */
int app_fail(Problems *problems);

/* The exit status: app_fail if there are problems, or else STATUS_OK. */
int app_finish(Problems *problems);

/* Prints the problems and forgets them, for a command that still succeeds. */
void app_warn(Problems *problems);

/* Where to print a report: on stderr if --csv takes stdout. */
FILE *app_report_stream(const Options *options);

/* Closes the writer, and puts its table where --csv asks, if it was given. */
void app_write_csv(const Options *options, Writer *csv, Problems *problems);

/* Draws a progress bar on standard error, if that is a terminal. When `done`
 * reaches `all`, the bar is erased. */
void progress_bar(int done, int all);

/* The first operand, or `otherwise` if there is none. */
static inline const char *app_operand(const Options *options,
                                      const char *otherwise)
{
    return options->operand_count ? options->operands[0] : otherwise;
}

/* If root made files in another account's --dir, that account could not use
 * them. So root switches to the account that owns the folder. */
bool app_become_owner(const Options *options, Problems *problems);

/* If a name means a pack, gives what to pass to pack_open. It is "" if the
 * name means no pack, or also means a map. */
Path app_find_pack(const Store *store, const char *name);

/* Opens each of a pack's maps, and each of their challenges. */
void app_check_maps(const Options *options, const Pack *pack,
                    Problems *problems);

/* Opens each of the user's own maps, and those of their packs. It lists them
 * on `out`, unless that is NULL. */
void app_open_own_maps(const Store *store, FILE *out, Problems *problems);

/* Puts --challenge and --with on a map, as hand_deal does. */
Map *app_apply_cards(const Options *options, Map *map, bool only_modifiers,
                     Problems *problems);

/* A new game of a map, with --difficulty or --level. If that option doesn't
 * suit the map, this frees the map, and gives NULL and a problem. */
Session *app_new_game(const Options *options, Map *map, uint64_t seed,
                      Problems *problems);

/* A new game as `sim` opens it: `name` may be a siege, and any card is
 * allowed. */
Session *app_open_game(const Options *options, const char *name,
                       uint64_t seed, Problems *problems);

/* Plays a new game, which this takes over, on the screen or in line mode. */
int app_play(const Options *options, Session *session);

/* Plays a record again to its end, and adds a problem if the result differs.
 * Gives the session for the caller to free, or NULL. */
Session *app_replay_record(const char *path, Problems *problems);

/* Whether a script, a bot or a program is to give commands. */
static inline bool app_has_pilot(const Options *options)
{
    return option_given(options, OPTION_SCRIPT) ||
           option_given(options, OPTION_BOT) || options->program_count > 0;
}

/* Gives the pilot --script and --bot, and marks the session. A bot that plays
 * with programs is set up in programs.c instead. */
bool app_load_pilot(const Options *options, Session *session, Pilot *pilot,
                    Problems *problems);
