/* The parts of a map file that load.c hands out. Each reads its keys of the
 * root group, if they are there, over what `map` already holds. */
#pragma once

#include "base/spelling.h"
#include "content/keys.h"
#include "content/read.h"
#include "sim/map.h"

/* The rows of `terrain` come apart from the rest, and may be NULL. */
void read_board(Map *map, Setting *terrain, Setting *root,
                Problems *problems);
void read_enemies(Map *map, Setting *root, Problems *problems);
void read_towers(Map *map, Setting *root, Problems *problems);
void read_powers(Map *map, Setting *root, Problems *problems);
void read_waves(Map *map, Setting *root, Problems *problems);
void read_versus(Map *map, Setting *root, Problems *problems);

/* What a group's table of keys leaves to be read: who is in it. False if it
 * can't be used. */
bool read_party(Map *map, Setting *setting, Group *group, Problems *problems);

/* For a map that has been read with no problem: whether its board can be one
 * half of a versus board, if it is to be. */
void check_half(const Map *map, Setting *root, Problems *problems);

/* Parts of those, which cards use too. Any list may be NULL. `list` is the
 * whole toolbox, or all the powers. */
void read_toolbox(Map *map, Setting *list, Setting *more, Problems *problems);
void read_arsenal(Map *map, Setting *list, Problems *problems);
void read_more_powers(Map *map, Setting *list, Problems *problems);

/* Counts a kind's descendants, and complains if they are too many. */
void check_family(const Map *map, EnemyDef *def, Setting *place,
                  Problems *problems);

/* Complains of attacks and phases that an enemy has only in part. */
void check_tricks(const EnemyDef *def, Setting *group, Problems *problems);

/* Parts of read_board. `margin` is how far off the board a point may lie. */
void read_board_changes(Map *map, Setting *root, Problems *problems);
bool read_point(const Map *map, Setting *point, int margin, Tile *tile,
                Problems *problems);

/* For a map that has been read with no problem: whether each wave's board
 * has ways across. `root` is the group that read_board was given. */
void check_boards(const Map *map, Setting *root, Problems *problems);

/* Takes walls out of the toolbox that a route map starts from. */
void shelve_walls(Map *map);

/* The limits on a finished toolbox. A layer under a map may pass them, since
 * the map can choose among its towers. */
void check_toolbox(const Map *map, Setting *root, Problems *problems);

/* A file of Sortie's levels is read whole, in place of all those. */
bool is_level_file(Setting *root);
/* A file has `exact_damage` unless it says otherwise. A record has only what
 * it says. */
void read_sortie(Map *map, Setting *root, bool is_recorded,
                 Problems *problems);

/* Whether it has any of the keys that say where enemies go. */
bool gives_ways(Setting *group);

/* A map from groups of its keys, each laid over those before it. One must
 * give its way in. NULL if there is a problem. */
Map *read_layered_map(Setting *const *groups, int count, Problems *problems);

/* A map's text over `shared`, a group of a map's keys but for its board.
 * A map of format 1 takes nothing from that. */
Map *read_map_over(Setting *shared, const char *text, Problems *problems);

/* Finds what is wrong with such a group by itself. */
void check_layer(Setting *shared, Problems *problems);

/* The tower, in the toolbox or not, that a setting names, or NULL and a
 * problem. */
const TowerDef *read_tower_name(const Map *map, Setting *setting,
                                Problems *problems);

/* The kind of enemy that a setting names, or -1 and a problem. */
int read_enemy_name(const Map *map, Setting *setting, Problems *problems);

/* The power that a setting names, or NULL and a problem. */
const PowerDef *read_power_name(const Map *map, Setting *setting,
                                Problems *problems);

/* Notes the keys that a gun needs, and that neither `group` nor a built-in
 * kind gave it. */
void require_gun(const Gun *gun, Setting *group, Problems *problems);

/* Notes that `key` is missing, if it has no value and `group`, which may be
 * NULL, did not try to give it one. `place` is the setting to blame. */
void require_key(bool has_value, Setting *group, Setting *place,
                 const char *key, const char *example, Problems *problems);

/* A new kind that lacks keys may be a built-in one, misspelt. Says so if
 * the nearest of those is near enough. */
void suggest_built_in(const Spelling *spelling, Setting *group,
                      Problems *problems);

/* The name in a group, or "" if it has none. */
const char *read_name(Setting *group);

/* The first letter of a name, where that fits in a cell. */
int glyph_of_name(const char *name);

/* An item of a list of kinds is a name, or a group with one. */
const char *listed_name(Setting *item);

/* The item that gives this kind, or NULL: in a list, which may be NULL; or
 * in a root group's lists. */
Setting *listed_in(Setting *list, const char *name);
Setting *listed_tower(Setting *root, const char *name);
Setting *listed_enemy(Setting *root, const char *name);

/* Refuses a gun whose shots would make a tick too much work. `root` has the
 * lists to blame, or is to blame itself. */
void check_work(const Map *map, Setting *root, Problems *problems);
