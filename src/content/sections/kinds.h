/* Helpers for reading lists of kinds: towers, enemies, powers and cards. */
#pragma once

#include "base/spelling.h"
#include "content/read.h"
#include "sim/map.h"

/* These return "" if there is no such text. `setting` may be NULL. An item of
 * a list of kinds is either a name, or a group with a name. */
const char *setting_text(Setting *setting);
const char *read_name(Setting *group);
const char *listed_name(Setting *item);

/* These find the item that gives a kind, or return NULL. `list` may be NULL.
 * The last two look in the lists of a file's root group. */
Setting *listed_in(Setting *list, const char *name);
Setting *listed_tower(Setting *root, const char *name);
Setting *listed_enemy(Setting *root, const char *name);

/* Notes that a setting names no `what`, such as "tower". */
void refuse_name(Setting *setting, const char *what,
                 const Spelling *spelling);

/* A new kind that lacks keys may be a built-in one, misspelt. This says so if
 * some built-in name is close enough. */
void suggest_built_in(const Spelling *spelling, Setting *group);

/* Notes the keys that a gun needs and has not got. */
void require_gun(const Gun *gun, Setting *group);

/* Notes the keys of a unit's shot that only a flying shot can have. */
void refuse_flight(Setting *shot);

/* Counts an enemy and its descendants, and notes a problem at `place` if
 * there are too many. */
void check_family(const Map *map, EnemyDef *def, Setting *place);

/* The first letter of a name, or & if that is not one column wide. */
int glyph_of_name(const char *name);
