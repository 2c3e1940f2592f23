/* Themes, sprites and colours: the standard ones, and reading and writing a
 * map's own. The standard ones go by name, so a map or a record that says
 * nothing of them gets them too, and only what differs is ever written. */
#pragma once

#include "content/read.h"
#include "sim/map.h"

/* Each reads its keys of `group` over what is there. A kind that `is_new`
 * first gets the standard art of its name, if there is any. */
void read_enemy_art(EnemyDef *def, bool is_new, Setting *group,
                    Problems *problems);
void read_tower_art(TowerDef *def, bool is_new, Setting *group,
                    Problems *problems);
void read_theme(Map *map, Setting *root, Problems *problems);

/* Gives a map that has been read whatever it still lacks: the theme that
 * suits its name, and a hue for each tower that no other has. */
void art_finish(Map *map);

void write_enemy_art(const EnemyDef *def, FILE *out);
void write_tower_art(const TowerDef *def, FILE *out);
void write_theme(const Map *map, FILE *out);

/* Whether some standard tower has this name, in any case. */
bool art_knows_tower(const char *name);

/* The standard themes: their names, and then NULL; which one a map has, or
 * -1 for a theme of its own; and giving it one. */
const char *const *theme_names(void);
int theme_of(const Map *map);
void theme_give(Map *map, int choice);
