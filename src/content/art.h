/* Reads and writes themes, sprites and colours. The standard ones are found
 * by name, so a map or a record gets them without asking, and only what
 * differs from them is written. */
#pragma once

#include "content/read.h"
#include "sim/map.h"

/* Each reads its keys of `group` over what is there. A kind that `is_new`
 * first gets the standard art of its name, if there is any. */
void read_enemy_art(EnemyDef *def, bool is_new, Setting *group);
void read_tower_art(TowerDef *def, bool is_new, Setting *group);
void read_commander_art(CommanderDef *def, bool is_new, Setting *group);
void read_theme(Map *map, Setting *root);

/* Completes a map that has been read. It gets the theme that suits its name,
 * unless it has one, and each tower gets a different colour. */
void art_finish(Map *map);

void write_enemy_art(const EnemyDef *def, FILE *out);
void write_tower_art(const TowerDef *def, FILE *out);
void write_commander_art(const CommanderDef *def, FILE *out);
void write_theme(const Map *map, FILE *out);

/* Whether some standard tower has this name, in any case. */
bool art_knows_tower(const char *name);

/* The standard themes. The list of names ends with NULL. theme_of returns -1
 * for a map with a theme of its own. */
const char *const *theme_names(void);
int theme_of(const Map *map);
void theme_give(Map *map, int choice);
