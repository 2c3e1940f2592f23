/* A patch: changes to the numbers of one sort of definition, by its table of
 * keys, and which of those definitions it is for. */
#pragma once

#include "content/read.h"
#include "sim/defs.h"

/* In the order in which they apply. WHERE only compares. */
typedef enum { WHERE, SETS, TIMES, ADDS, MANNERS } Manner;

typedef struct {
    Manner manner;
    Field field;
    int value;
} Edit;

typedef struct {
    Setting *group; /* that it was read from, which must outlive it */
    ARRAY(Edit) edits;
    bool is_exact; /* a number that has a rest keeps its fraction there */
} Patch;

/* `where` takes the keys of `chosen`, and the others those of `changed`. */
Patch patch_read(Setting *group, const Field *chosen, const Field *changed,
                 Problems *problems);
void patch_free(Patch *patch);

/* Whether its `only`, if it has one, holds this name. */
bool patch_names(const Patch *patch, const char *name);

/* Whether a definition has all that its `where` asks for. */
bool patch_suits(const Patch *patch, const void *chosen);

/* A number that the definition lacks, such as the cooldown of a tower that
 * doesn't shoot, can be set, and is otherwise left alone. */
void patch_apply(const Patch *patch, void *changed);

/* The same for a tower. What multiplies one of its numbers also multiplies
 * what its upgrades add to that, so that it holds at every tier. One with
 * no shot gains nothing that needs one. */
void patch_apply_to_tower(const Patch *patch, TowerDef *def);
