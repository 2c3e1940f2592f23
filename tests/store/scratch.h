/* What the store's tests share: a folder to work in, and games to keep. */
#pragma once

#include "base/file.h"
#include "store/boards.h"
#include "store/saves.h"
#include "support/test.h"

/* Moves into an empty folder that goes when the test ends, and opens the
 * store "data" in it. Check gives each test a process of its own. */
Store *scratch_store(void);

/* The rest of the test's problems. */
extern Problems trouble;

/* There is a problem, and the first holds `part`. Clears them. */
void assert_trouble(const char *part);

#define assert_done(call) ck_assert_msg(call, "%s", trouble.lines[0])

/* Text that lasts until the test ends. */
char *kept(char *text);
char *text_of(const char *path);
char *source_path(const char *path);
char *replaced(const char *text, const char *old, const char *new);
void put_file(const char *path, const char *text);
int count_files(const char *path);

/* A record with its checksum made right again. */
char *resealed(const char *record);

/* A map with no numbers from data/. A tower at (1, 0) wins its two waves,
 * and with none the second is lost. */
extern const char TINY_MAP[];
#define WINNING "build gun 1 0\nwave\nrun\nwave\nrun\n"
#define LOSING "wave\nrun\nwave\nrun\n"

/* Games that last until the test ends. */
Session *kept_game(Session *session);
Session *game_on(const char *map_text, const char *script);
Session *tiny_game(const char *script);
void play(Session *session, const char *script);

/* Lists that last until the next call for that place. */
const Folder *listed(Store *store, Location location);
const Scores *scored(const Store *store);

/* The players on a map's board as it is today, as "best next last ". */
const char *leaders(const Store *store, const Map *map, int difficulty);

/* Runs `work` in another process, which exits with 0 if it met no trouble. */
pid_t spawn(void (*work)(int), int argument);
int status_of(pid_t child);
