/* A patch is one part of a card. It chooses some definitions, such as towers,
 * and changes their numbers. */
#pragma once

#include "content/read.h"
#include "sim/defs.h"

/* In the order in which they apply. WHERE only compares. */
typedef enum { WHERE, SETS, TIMES, ADDS, OPERATIONS } Operation;

typedef struct {
    Operation operation;
    Field field;
    int value;
} Edit;

typedef struct {
    Setting *group; /* that it was read from, which must outlive it */
    ARRAY(Edit) edits;
    bool is_exact; /* a number that has a rest keeps its fraction there */
} Patch;

/* `where` takes the keys of `chosen`, and the others those of `changed`. */
Patch patch_read(Setting *group, const Field *chosen, const Field *changed);
void patch_free(Patch *patch);

/* Whether the patch's `only` lists this name. True if it has no `only`. */
bool patch_names(const Patch *patch, const char *name);

/* Whether a definition has all that its `where` asks for. */
bool patch_suits(const Patch *patch, const void *chosen);

/* Only `sets` can change a number that the definition lacks, such as the
 * cooldown of a tower that doesn't shoot. */
void patch_apply(const Patch *patch, void *changed);

/* Applies a patch to a tower. `times` also multiplies what its upgrades add,
 * so that it is true at every tier. A tower with no shot gains nothing that
 * needs a shot. */
void patch_apply_to_tower(const Patch *patch, TowerDef *def);
