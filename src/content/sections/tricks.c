/* Checks that an enemy's attacks and forms have all the keys they need. */
#include "content/sections.h"

static Setting *group_in(Setting *parent, const char *key)
{
    Setting *group = setting_member(parent, key);
    return group && config_setting_is_group(group) ? group : NULL;
}

static void check_impact(const Impact *impact, Setting *group,
                         Problems *problems)
{
    if (group)
        require_key(impact_harms(impact), group, "stun", "90", problems);
}

static void check_attack(const Attack *attack, Setting *owner,
                         Problems *problems)
{
    Setting *group = group_in(owner, "attack");
    if (!group)
        return;
    require_key(attack->cooldown, group, "cooldown", "300", problems);
    check_impact(&attack->impact, group, problems);
}

void check_tricks(const EnemyDef *def, Setting *group, Problems *problems)
{
    static const char *const KEYS[LATER_FORMS] = {"phase2", "phase3"};
    check_attack(&def->attack, group, problems);
    check_impact(&def->burst, group_in(group, "burst"), problems);
    for (int i = 0; i < LATER_FORMS; i++) {
        const EnemyForm *form = &def->forms[i];
        Setting *keys = group_in(group, KEYS[i]);
        if (keys) {
            require_key(form->below, keys, "below", "0.5", problems);
            check_attack(&form->attack, keys, problems);
        }
        if (i > 0 && form->below && form->below >= form[-1].below)
            COMPLAIN(problems, keys ? keys : group,
                     "'%s' comes after '%s', which needs a higher 'below'",
                     KEYS[i], KEYS[i - 1]);
    }
}
