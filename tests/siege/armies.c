/* What the armies of a run bring, whichever way it takes. */
#include "base/phrase.h"
#include "content/keys.h"
#include "content/siege/battle.h"
#include "content/siege/front.h"
#include "content/siege/plan.h"
#include "sim/damage.h"
#include "support/test.h"

static const EnemyDef *enemy_of(const Map *map, const Group *group)
{
    return &map->enemies.items[group->enemy];
}

static bool sends(const Map *map, const char *name)
{
    EACH (const Wave, wave, map->waves)
        EACH (const Group, group, wave->groups)
            if (text_same(enemy_of(map, group)->name, name))
                return true;
    return false;
}

/* No run meets an army twice, which stops.c tests. */
TEST(no_two_armies_open_with_the_same_enemy)
{
    bool has_opened[ENEMY_KINDS_MAX] = {0};
    EACH (const Army, army, siege_plan()->armies) {
        Front front = {.strength = army->from, .seed = 1};
        memcpy(front.army, army->name, NAME_SIZE);
        Map *map = front_map(&front);
        int kind = map->waves.items->groups.items->enemy;
        ck_assert_msg(!has_opened[kind], "%s opens as another", army->name);
        has_opened[kind] = true;
        map_free(map);
    }
}

/* Any troop may hint at a boss or be hired, and so meet any other. */
TEST(no_two_troops_are_shown_as_the_same_letter)
{
    Map *map = siege_first_map("1", 0, NULL, IGNORE_PROBLEMS);
    const char *shown_as[128] = {0};
    EACH (const Troop, troop, siege_plan()->troops) {
        int kind = map_find_enemy(map, troop->name);
        ck_assert_msg(kind >= 0, "no %s", troop->name);
        int glyph = map->enemies.items[kind].glyph;
        ck_assert_int_lt(glyph, LENGTH(shown_as));
        ck_assert_msg(!shown_as[glyph], "%s looks like %s", troop->name,
                      shown_as[glyph]);
        shown_as[glyph] = troop->name;
    }
    map_free(map);
}

TEST_EACH(each_fight_hints_at_its_boss_and_beats_two_types_of_damage, 4)
{
    Map *first =
        siege_first_map(phrase("%d", _i).text, 0, NULL, IGNORE_PROBLEMS);
    EACH (const Stop, stop, first->hand.siege.stops) {
        if (!stop_is_fight(stop))
            continue;
        Map *map = front_map(&stop->front);
        ck_assert(sends(map, plan_army(stop->front.boss)->leader));
        int beaten = 0;
        EACH (const Troop, troop, siege_plan()->troops)
            beaten += troop->hired && sends(map, troop->name);
        ck_assert_int_ge(beaten, 2);
        map_free(map);
    }
    map_free(first);
}

TEST_EACH(doing_nothing_in_the_first_wave_costs_at_most_half_the_lives, 20)
{
    Map *map =
        siege_first_map(phrase("%d", _i).text, 0, NULL, IGNORE_PROBLEMS);
    int lives = 0;
    EACH (const Group, group, map->waves.items->groups)
        lives += group->count * enemy_of(map, group)->lives;
    ck_assert_int_le(lives, map->balance.lives / 2);
    map_free(map);
}

static bool can_hurt(const Map *map, const EnemyDef *def)
{
    EACH (const TowerDef, tower, map->towers) {
        const ShotDef *shot = &tower->stats[0][0].gun.shot;
        if (has_bit(tower->on, GROUND) && shot->damage > 0 &&
            (shot->air || !def->flies) &&
            damage_expected(&(Enemy){.def = def}, shot->damage,
                            (DamageType)shot->type) > 0)
            return true;
    }
    return false;
}

TEST_EACH(every_commander_starts_with_a_tower_for_every_enemy, 4)
{
    EACH (const RunStart, start, siege_plan()->starts) {
        Map *map = siege_first_map(phrase("%d", _i).text, 0, start->name,
                                   IGNORE_PROBLEMS);
        EACH (const EnemyDef, def, map->enemies)
            ck_assert_msg(can_hurt(map, def), "the %s can't hurt a %s",
                          start->name, def->name);
        map_free(map);
    }
}
