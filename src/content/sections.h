/* The parts of a map file. load.c calls these in order. Each reads its own
 * keys of the root group, if they are there, over what `map` already holds.
 */
#pragma once

#include "content/keys.h"
#include "content/sections/kinds.h"

/* `terrain` may come from another group than `root`, and may be NULL. */
void read_board(Map *map, Setting *terrain, Setting *root);
void read_board_changes(Map *map, Setting *root);
void read_enemies(Map *map, Setting *root);
void read_towers(Map *map, Setting *root);
void read_powers(Map *map, Setting *root);
void check_commander_name(const Map *map, Setting *name);
void read_post(Map *map, Setting *root);
void read_waves(Map *map, Setting *root);
void read_versus(Map *map, Setting *root);

/* Takes walls out of the toolbox of a map with roads, which has no use for
 * them. */
void remove_walls(Map *map);

/* These check a map that has been read with no problem. */

/* Each wave's board must have a path from every entry to an exit. */
void check_boards(const Map *map, Setting *root);
/* A versus map's board must be usable as one half. */
void check_half(const Map *map, Setting *root);
/* The toolbox must be within its limits. What a pack shares need not be,
 * because each map can choose among those towers. */
void check_toolbox(const Map *map, Setting *root);
/* No gun's shots may make a tick too slow. */
void check_work(const Map *map, Setting *root);
/* Warns of what is legal, but surely not meant. What a pack shares has no
 * board, so it gets only the warnings of guns. */
void warn_of_map(const Map *map, Setting *root);
void warn_of_guns(const Map *map, Setting *root);

/* Smaller parts, which several sections or cards need. */

/* Reads which enemy a wave's group or a send has. False if it is unusable. */
bool read_group_enemy(Map *map, Setting *setting, Group *group);
/* `margin` is how far off the board the point may lie. */
bool read_point(const Map *map, Setting *point, int margin, Tile *tile);
/* `list` replaces all the towers or powers, and `more` adds to them. Either
 * may be NULL. */
void read_toolbox(Map *map, Setting *list, Setting *more);
void read_power_list(Map *map, Setting *list);
void read_more_powers(Map *map, Setting *more);
void read_commander_list(Map *map, Setting *list);
/* Reads a group over a power, or over a commander's ability. */
void read_power(PowerDef *def, Setting *group);
/* Adds the enemy that a setting names, if only the library has it. */
void adopt_enemy(Map *map, Setting *name);

/* These find what a setting names, in the toolbox or not. If there is no such
 * thing, they note a problem and return NULL or -1. */
const TowerDef *read_tower_name(const Map *map, Setting *setting);
const PowerDef *read_power_name(const Map *map, Setting *setting);
int read_enemy_name(const Map *map, Setting *setting);

/* A file of Sortie's levels has none of those parts, and is read in one go.
 * A user's file has `exact_damage` unless it says otherwise, but a record has
 * only what it says. */
bool is_level_file(Setting *root);
void read_sortie(Map *map, Setting *root, bool is_recorded);
