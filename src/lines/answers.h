/* Line mode's answers to questions about the game, in plain sentences. None
 * of them changes anything. */
#pragma once

#include "base/phrase.h"
#include "base/text.h"
#include "match/match.h"
#include "session/session.h"
#include "sim/world.h"
#include "store/story.h"

#include <stdio.h>

/* Writes one line. Control characters in it are replaced, so that a name from
 * a map or a player can't send commands to the terminal. */
void say(FILE *out, const char *format, ...) PRINTF_LIKE(2);
void say_if_any(FILE *out, Phrase sentence);

/* "Wave 7/20. Lives 18. Gold 245. Score 900. Tick 1234." */
void answer_totals(FILE *out, const World *world);

/* The totals, the enemies on the board, and the next wave. */
void answer_status(FILE *out, const World *world);

/* The paths across the board in words, and then a picture of it. */
void answer_map(FILE *out, const World *world);

/* The toolbox, and then the towers that have been built. */
void answer_towers(FILE *out, const World *world);
void answer_enemies(FILE *out, const World *world);
void answer_units(FILE *out, const World *world);

/* A tile of the board; for a tower, its upgrades too. */
void answer_look(FILE *out, const World *world, Tile tile);

/* The best tiles for a kind of tower. */
void answer_suggest(FILE *out, const World *world, int kind);

void answer_waves(FILE *out, const World *world);
void answer_powers(FILE *out, const World *world);

/* The best tile for a power, as a command that the player can copy. */
void answer_suggest_power(FILE *out, const World *world, int kind);

/* Which enemies cost the lives. */
void tell_losses(FILE *out, const Session *session);

/* Which run and battle it is, and whether the try is ranked. */
void tell_run(FILE *out, const Match *match);

/* Each choice, with what it would do in numbers. */
void answer_offer(FILE *out, const World *world);

void answer_cards(FILE *out, const World *world);
void tell_story(FILE *out, const Match *match);

/* The story may be NULL. Tells those of a set of scenes that the map's
 * chapter has. Returns false if there were none. */
bool tell_scenes(FILE *out, const Story *story, const Map *map, int scenes);

/* Tells what a boss shouts at this event, if anything. */
void tell_shout(FILE *out, const Story *story, const Map *map,
                const Event *event);
