#include "content/cards/effects.h"

#include "content/cards/elites.h"
#include "content/cards/keys.h"
#include "content/keys.h"
#include "content/sections.h"

static void patch_map(Map *map, const Patch *patch)
{
    Balance *balance = &map->balance;
    patch_apply(patch, balance);
    EACH (const Edit, edit, patch->edits)
        if (patch->is_exact && edit->operation == TIMES &&
            edit->field.offset == offsetof(Balance, toughness))
            balance->card_toughness = (int)MIN(
                amount_scale(balance->card_toughness ? balance->card_toughness
                                                     : WHOLE,
                             edit->value),
                edit->field.max);
}

static bool takes_tower(const Patch *patch, const TowerDef *def)
{
    return patch_names(patch, def->name) && patch_suits(patch, def);
}

static void patch_towers(Map *map, const Patch *patch)
{
    EACH (TowerDef, def, map->towers)
        if (takes_tower(patch, def))
            patch_apply_to_tower(patch, def);
}

static void patch_upgrades(Map *map, const Patch *patch)
{
    EACH (TowerDef, def, map->towers) {
        if (!takes_tower(patch, def))
            continue;
        for (int branch = 0; branch < BRANCHES; branch++)
            for (int tier = 0; tier < def->tiers[branch]; tier++)
                patch_apply(patch, &def->upgrades[branch][tier]);
    }
}

static void patch_enemies(Map *map, const Patch *patch)
{
    EACH (EnemyDef, def, map->enemies)
        if (patch_takes_enemy(patch, map, def))
            patch_apply(patch, def);
}

static void patch_powers(Map *map, const Patch *patch)
{
    EACH (PowerDef, def, map->powers)
        if (patch_names(patch, def->name) && patch_suits(patch, def))
            patch_apply(patch, def);
}

static void patch_abilities(Map *map, const Patch *patch)
{
    EACH (CommanderDef, def, map->commanders)
        if (commander_has_ability(def) && patch_names(patch, def->name) &&
            patch_suits(patch, &def->ability))
            patch_apply(patch, &def->ability);
}

static void patch_commanders(Map *map, const Patch *patch)
{
    EACH (CommanderDef, def, map->commanders)
        if (patch_names(patch, def->name) && patch_suits(patch, def))
            patch_apply(patch, def);
}

/* The kind of enemy that a patch on waves sends in place of `kind`, or -1 if
 * the patch is not for that kind. An elite is not made an elite again. */
static int replacement_for(Map *map, const Patch *patch, int kind)
{
    const EnemyDef *def = &map->enemies.items[kind];
    Setting *elite = setting_member(patch->group, "elite");
    if (!patch_takes_enemy(patch, map, def))
        return -1;
    return elite && !def->elite ? elite_kind(map, kind, elite) : kind;
}

static void patch_waves(Map *map, const Patch *patch)
{
    Beat waves;
    read_new(WAVE_PATCH_KEYS, patch->group, &waves);
    /* The replacement for each kind, worked out when it first comes. */
    int *sent = allocate((size_t)map->enemies.count * sizeof *sent);
    for (int kind = 0; kind < map->enemies.count; kind++)
        sent[kind] = UNSET;
    int before = problem_count(patch->group);
    for (int i = waves.from - 1; i < map->waves.count; i += waves.every) {
        EACH (Group, group, map->waves.items[i].groups) {
            int *kind = &sent[group->enemy];
            if (*kind == UNSET && problem_count(patch->group) == before)
                *kind = replacement_for(map, patch, group->enemy);
            if (*kind >= 0) {
                group->enemy = *kind;
                patch_apply(patch, group);
            }
        }
    }
    free(sent);
}

static void check_tower_name(const Map *map, Setting *name)
{
    read_tower_name(map, name);
}

static void check_enemy_name(const Map *map, Setting *name)
{
    read_enemy_name(map, name);
}

static void check_power_name(const Map *map, Setting *name)
{
    read_power_name(map, name);
}

/* The kinds of patch, in the order in which they apply. */
typedef struct {
    const char *key;
    const Field *keys;             /* of the patch itself */
    const Field *chosen, *changed; /* see patch_read */
    void (*check_name)(const Map *map, Setting *name);
    void (*apply)(Map *map, const Patch *patch);
} PatchKind;

static const PatchKind PATCH_KINDS[] = {
    {"map", MAP_PATCH_KEYS, BALANCE_KEYS, BALANCE_KEYS, NULL, patch_map},
    {"towers", PATCH_KEYS, TOWER_KEYS, TOWER_KEYS, check_tower_name,
     patch_towers},
    {"upgrades", PATCH_KEYS, TOWER_KEYS, UPGRADE_KEYS, check_tower_name,
     patch_upgrades},
    {"powers", PATCH_KEYS, POWER_KEYS, POWER_KEYS, check_power_name,
     patch_powers},
    {"abilities", PATCH_KEYS, POWER_KEYS, POWER_KEYS, check_commander_name,
     patch_abilities},
    {"commanders", PATCH_KEYS, COMMANDER_KEYS, COMMANDER_KEYS,
     check_commander_name, patch_commanders},
    {"enemies", PATCH_KEYS, ENEMY_KEYS, ENEMY_KEYS, check_enemy_name,
     patch_enemies},
    {"waves", WAVE_PATCH_KEYS, ENEMY_KEYS, GROUP_KEYS, check_enemy_name,
     patch_waves},
};

static void apply_patches(Map *map, const PatchKind *sort, Setting *patches)
{
    if (several_count(patches) > PATCHES_MAX) {
        read_list(patches, 0, PATCHES_MAX);
        return;
    }
    for (int i = 0; i < several_count(patches); i++) {
        Setting *group = several_item(patches, i);
        Beat unread;
        if (!read_fields(sort->keys, group, &unread))
            continue;
        Patch patch = patch_read(group, sort->chosen, sort->changed);
        patch.is_exact = map->balance.exact_damage;
        sort->apply(map, &patch);
        patch_free(&patch);
    }
}

static void cap_tiers(Map *map, Setting *setting)
{
    static const Field MOST = {"tiers", AS_COUNT, .max = TIERS};
    int most = TIERS;
    read_field(&MOST, setting, &most);
    EACH (TowerDef, def, map->towers)
        for (int branch = 0; branch < BRANCHES; branch++)
            def->tiers[branch] = MIN(def->tiers[branch], most);
}

void card_patch(Map *map, Setting *card)
{
    for (const PatchKind *sort = PATCH_KINDS;
         sort < PATCH_KINDS + LENGTH(PATCH_KINDS); sort++)
        apply_patches(map, sort, setting_member(card, sort->key));
    if (setting_member(card, "tiers"))
        cap_tiers(map, setting_member(card, "tiers"));
}

static void take_out(Map *map, const char *name)
{
    int kind = map_find_tower(map, name);
    if (kind >= 0) {
        ARRAY_PUSH(map->spares, map->towers.items[kind]);
        ARRAY_REMOVE(map->towers, kind);
    }
}

void card_change_toolbox(Map *map, Setting *card)
{
    read_toolbox(map, setting_member(card, "toolbox"),
                 setting_member(card, "more_towers"));
    read_power_list(map, setting_member(card, "arsenal"));
    read_more_powers(map, setting_member(card, "more_powers"));
    read_commander_list(map, setting_member(card, "roster"));
    Setting *without = setting_member(card, "without");
    for (int i = 0; i < several_count(without); i++)
        take_out(map, setting_text(several_item(without, i)));
}

static void check_names(const Map *map, const PatchKind *sort,
                        Setting *patches)
{
    for (int i = 0; sort->check_name && i < several_count(patches); i++) {
        Setting *only = setting_member(several_item(patches, i), "only");
        for (int j = 0; j < several_count(only); j++)
            sort->check_name(map, several_item(only, j));
    }
}

void card_try(Map *map, Setting *card)
{
    Setting *without = setting_member(card, "without");
    for (int i = 0; i < several_count(without); i++)
        check_tower_name(map, several_item(without, i));
    card_change_toolbox(map, card);
    for (const PatchKind *sort = PATCH_KINDS;
         sort < PATCH_KINDS + LENGTH(PATCH_KINDS); sort++)
        check_names(map, sort, setting_member(card, sort->key));
    card_patch(map, card);
}
