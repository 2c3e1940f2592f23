#include "content/siege/waves.h"

#include "base/names.h"

enum {
    /* A wave's total bounty: this much, and more for each wave. */
    WAVE_BOUNTY = 34,
    WAVE_BOUNTY_RAISE = 19,
    GROUPS_MAX = 3,
};

/* The parts that kinds of enemy play in a battle. */
typedef enum {
    LEADER,
    SECOND, /* two of the army's others */
    THIRD,
    HERALD, /* the leader of the boss's army */
    HIRED,  /* the first of those from outside the army */
    ROLES = HIRED + 4
} Role;

typedef struct {
    const Army *army;
    const BattlePlan *battle;
    const Ground *ground;
    const Troop *cast[ROLES];
    bool has_elites;
    Random *random;
    FILE *out;
} Muster;

static bool is_cast(const Muster *muster, const Troop *troop)
{
    bool is = false;
    for (Role role = 0; role < ROLES; role++)
        is |= muster->cast[role] == troop;
    return is;
}

static const Troop *draw_hired(const Muster *muster)
{
    const Troop *drawn = muster->cast[THIRD];
    int seen = 0;
    EACH (const Troop, troop, siege_plan()->troops)
        if (troop->hired && !is_cast(muster, troop) &&
            random_below(muster->random, ++seen) == 0)
            drawn = troop;
    return drawn;
}

static void draw_cast(Muster *muster, const Front *front)
{
    Random *random = muster->random;
    muster->cast[LEADER] = plan_troop(muster->army->leader);
    muster->cast[HERALD] = plan_troop(plan_army(front->boss)->leader);
    Names others = names_split(muster->army->others, ",");
    int second = random_below(random, others.count);
    int third = second + random_between(random, 1, others.count - 1);
    muster->cast[SECOND] = plan_troop(others.items[second]);
    muster->cast[THIRD] = plan_troop(others.items[third % others.count]);
    names_free(&others);
    for (Role role = HIRED; role < ROLES; role++)
        muster->cast[role] = draw_hired(muster);
}

/* The army's own kinds lead each wave, and its hired ones take turns. Returns
 * how many groups this wave has. */
static int choose_roles(const Muster *muster, int wave, Role *roles)
{
    int left = muster->battle->waves - wave, count = 0;
    Role drawn = (Role)random_below(muster->random, HERALD);
    int hired = *muster->army->boss ? ROLES - HIRED : 2;
    roles[count++] = wave == 2 ? THIRD : wave == 1 || !left ? LEADER : drawn;
    roles[count++] = wave == 1 ? SECOND : (Role)(HIRED + (wave - 2) % hired);
    if (left == 1)
        roles[count++] = HERALD;
    else if (left == 0)
        roles[count++] = drawn == THIRD ? THIRD : SECOND;
    return count;
}

/* Half of the groups come as a pack, which a power or a commander can catch,
 * and half as a long line. On two roads each group keeps to one, so that the
 * preview tells where the commander is needed. */
static void write_order(const Muster *muster, int wave, int place, int count)
{
    Random *random = muster->random;
    bool is_pack = random_below(random, 2);
    int seconds = is_pack ? random_between(random, 4, 6)
                          : random_between(random, 9, 13);
    fprintf(muster->out, "count = %d; delay = %d; gap = %d; ", count,
            1 + place * random_between(random, 2, 4) * TICKS_PER_SECOND,
            MIN(seconds * TICKS_PER_SECOND / count, 2 * TICKS_PER_SECOND));
    SketchLayout layout = (SketchLayout)muster->ground->layout;
    if (layout != LAYOUT_ROAD && layout != LAYOUT_FIELD &&
        wave >= muster->ground->opens)
        fprintf(muster->out, "route = %d; ", 1 + (wave + place) % 2);
}

/* `place` counts the wave's groups from 0. */
static void write_group(const Muster *muster, const Troop *troop, int wave,
                        int place, int bounty, int64_t toughness)
{
    const Map *game = siege_plan()->game;
    bool is_elite = muster->has_elites && wave > 1 && place == 0;
    int each =
        (int)map_family_bounty(game, map_find_enemy(game, troop->name));
    /* Each tiny enemy costs a whole life, so a group has not too many. */
    int count = clamp((bounty + each / 2) / each, 1, MAX(bounty / 3, 1));
    fprintf(muster->out, "{ enemy = \"%s\"; toughness = %de-3; ", troop->name,
            (int)(amount_scale(toughness, troop->toughness) * bounty /
                  ((int64_t)count * each)));
    write_order(muster, wave, place, is_elite ? (2 * count + 2) / 3 : count);
    if (is_elite)
        fprintf(muster->out, "elite = \"%s\"; ", muster->army->elite);
    fputs("},", muster->out);
}

static void write_wave(const Muster *muster, int wave)
{
    const BattlePlan *battle = muster->battle;
    const char *boss = muster->army->boss;
    int64_t toughness =
        battle->first + (int64_t)(battle->last - battle->first) * (wave - 1) /
                            (battle->waves - 1);
    int bounty = WAVE_BOUNTY + wave * WAVE_BOUNTY_RAISE;
    fputs("{ groups = (", muster->out);
    if (*boss && wave == battle->waves) {
        fprintf(muster->out,
                "{ enemy = \"%s\"; count = 1; delay = 90; route = 1; "
                "toughness = %de-3; },",
                boss,
                (int)amount_scale(toughness, plan_troop(boss)->toughness));
        bounty /= 2;
    }
    Role roles[GROUPS_MAX];
    int count = choose_roles(muster, wave, roles);
    for (int i = 0; i < count; i++)
        write_group(muster, muster->cast[roles[i]], wave, i, bounty / count,
                    toughness);
    fputs("); },\n", muster->out);
}

void waves_write(const Front *front, const Ground *ground, Random *random,
                 FILE *out)
{
    Muster muster = {.army = plan_army(front->army),
                     .battle = plan_battle(front->strength),
                     .ground = ground,
                     .has_elites = front->perilous,
                     .random = random,
                     .out = out};
    draw_cast(&muster, front);
    fputs("waves = (", out);
    for (int wave = 1; wave <= muster.battle->waves; wave++)
        write_wave(&muster, wave);
    fputs(");\n", out);
}
