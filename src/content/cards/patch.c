#include "content/cards/patch.h"

static const char *const OPERATION_KEYS[OPERATIONS] = {"where", "sets",
                                                       "times", "adds"};

static void read_edit(Patch *patch, Edit edit, Setting *setting)
{
    Field given = edit.field;
    given.offset = 0;
    if (edit.operation == TIMES)
        given = (Field){given.key, AS_FACTOR, .max = 1000 * WHOLE};
    if (edit.operation == ADDS && field_is_number(&given))
        given.min = -given.max;
    if (edit.field.type > AS_GLYPH)
        COMPLAIN(setting, "a card can't change or compare '%s'; remove it",
                 given.key);
    else if (edit.operation == TIMES && !field_is_number(&edit.field))
        COMPLAIN(setting,
                 "'%s' is not a number, so it can't be multiplied; put it "
                 "inside sets = { }",
                 given.key);
    else if (read_field(&given, setting, &edit.value))
        ARRAY_PUSH(patch->edits, edit);
}

/* `offset` is where the struct of `table` lies in the definition. */
static void read_edits(Patch *patch, Operation operation, const Field *table,
                       size_t offset, Setting *group)
{
    if (!require_group(group))
        return;
    for (int i = 0; i < config_setting_length(group); i++) {
        Setting *member = setting_item(group, i);
        Field field;
        if (!fields_find(table, config_setting_name(member), &field)) {
            refuse_key(table, member);
            continue;
        }
        field.offset += offset;
        if (field.type == AS_GROUP)
            read_edits(patch, operation, field.table, field.offset, member);
        else
            read_edit(patch, (Edit){operation, field, 0}, member);
    }
}

Patch patch_read(Setting *group, const Field *chosen, const Field *changed)
{
    Patch patch = {.group = group};
    for (Operation operation = 0; operation < OPERATIONS; operation++) {
        Setting *edits = setting_member(group, OPERATION_KEYS[operation]);
        if (edits)
            read_edits(&patch, operation,
                       operation == WHERE ? chosen : changed, 0, edits);
    }
    return patch;
}

void patch_free(Patch *patch)
{
    ARRAY_FREE(patch->edits);
}

bool patch_names(const Patch *patch, const char *name)
{
    Setting *only = setting_member(patch->group, "only");
    for (int i = 0; i < several_count(only); i++) {
        const char *named = config_setting_get_string(several_item(only, i));
        if (named && text_same(named, name))
            return true;
    }
    return !only;
}

bool patch_suits(const Patch *patch, const void *chosen)
{
    EACH (const Edit, edit, patch->edits) {
        if (edit->operation != WHERE)
            continue;
        int value = field_value(&edit->field, chosen);
        if (edit->field.type == AS_WORDS)
            value &= edit->value;
        if (value != edit->value)
            return false;
    }
    return true;
}

/* Rounds to a number that a file can give, because a record must hold it. */
static int64_t multiplied(const Edit *edit, int value)
{
    int step = MAX(field_unit(&edit->field) / WHOLE, 1);
    return amount_scale(abs(value) / step, edit->value) * step * sign(value);
}

static int edited(const Edit *edit, int value)
{
    const Field *field = &edit->field;
    if (edit->operation == ADDS && field->type == AS_WORDS)
        return value | edit->value;
    if (edit->operation == SETS || !field_is_number(field))
        return edit->value;
    if (value < field->min)
        return value;
    int64_t result = edit->operation == TIMES ? multiplied(edit, value)
                                              : (int64_t)value + edit->value;
    return (int)MIN(MAX(result, field->min), field->max);
}

/* The whole number never becomes 0 unless the rest does too, since 0 means
 * "none" to much of the game. */
static void multiply_exactly(const Edit *edit, void *changed)
{
    int *whole = field_int(&edit->field, changed);
    int64_t old = with_rest(*whole, field_rest(&edit->field, changed));
    int64_t exact = MIN(amount_scale(llabs(old), edit->value),
                        with_rest(edit->field.max, 0));
    int nearest = (int)MAX((exact + WHOLE / 2) / WHOLE, exact > 0);
    int direction = old < 0 ? -1 : 1;
    whole[0] = MAX(nearest * direction, edit->field.min);
    whole[1] = (int)(exact * direction - with_rest(whole[0], 0));
}

static void apply_edit(const Patch *patch, const Edit *edit, void *changed)
{
    int *value = field_int(&edit->field, changed);
    bool has_rest = edit->field.marks & HAS_REST;
    if (has_rest && edit->operation == SETS)
        value[1] = 0;
    if (has_rest && edit->operation == TIMES && patch->is_exact &&
        *value >= edit->field.min)
        multiply_exactly(edit, changed);
    else
        *value = edited(edit, *value);
}

void patch_apply(const Patch *patch, void *changed)
{
    EACH (const Edit, edit, patch->edits)
        if (edit->operation != WHERE)
            apply_edit(patch, edit, changed);
}

static void multiply_upgrades(const Patch *patch, Edit edit, TowerDef *def)
{
    edit.field.offset -= offsetof(TowerDef, stats);
    edit.field.min = -edit.field.max;
    for (int branch = 0; branch < BRANCHES; branch++)
        for (int tier = 0; tier < def->tiers[branch]; tier++)
            apply_edit(patch, &edit, &def->upgrades[branch][tier].change);
}

void patch_apply_to_tower(const Patch *patch, TowerDef *def)
{
    Stats *stats = &def->stats[0][0];
    Stats before = *stats;
    patch_apply(patch, def);
    if (stats->gun.shot.damage == UNSET) {
        stats->gun.shot = before.gun.shot;
        stats->kill = before.kill;
        stats->beside = before.beside;
        stats->special = before.special;
    }
    size_t first = offsetof(TowerDef, stats);
    EACH (const Edit, edit, patch->edits)
        if (edit->operation == TIMES && edit->field.offset >= first &&
            edit->field.offset < first + sizeof(Stats))
            multiply_upgrades(patch, *edit, def);
}
