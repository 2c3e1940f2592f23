#include "content/siege/atlas.h"

#include "base/names.h"
#include "content/siege/front.h"
#include "content/siege/plan.h"

typedef struct {
    int least, most;
} Range;

/* Counts the fights on the ways from a stop to the last one. Stops are in
 * order of step, so going backwards finds those ahead already counted. */
static Range count_fights(const Siege *siege, int from)
{
    Range counts[STOPS_MAX] = {0};
    const Stop *stops = siege->stops.items;
    for (int i = siege->stops.count - 1; i >= from; i--) {
        Range ahead = {
            stops[i].step == ARRAY_LAST(siege->stops)->step ? 0 : STOPS_MAX,
            0};
        for (int next = i + 1; next < siege->stops.count; next++)
            if (stop_leads_to(&stops[i], &stops[next]))
                ahead = (Range){MIN(ahead.least, counts[next].least),
                                MAX(ahead.most, counts[next].most)};
        int own = stop_is_fight(&stops[i]);
        counts[i] = (Range){ahead.least + own, ahead.most + own};
    }
    return counts[from];
}

int atlas_fights_from(const Siege *siege, int stop)
{
    return count_fights(siege, stop).most;
}

/* Adds one step's stops, drawn from its list with none put back. */
static void draw_step(Siege *siege, const StepPlan *plan, Stop stop,
                      Random *random)
{
    Names kinds = names_split(plan->stops, " ");
    int count = kinds.count == 1 ? 1 : STOP_LANES - !random_below(random, 3);
    int gap = count == 2 ? random_below(random, STOP_LANES) : -1;
    for (stop.lane = 0; stop.lane < STOP_LANES; stop.lane++) {
        if (count == 1 ? stop.lane != STOP_LANES / 2 : stop.lane == gap)
            continue;
        int drawn = random_below(random, kinds.count);
        stop.kind = text_index(kinds.items[drawn], STOP_NAMES);
        stop.front.strength = plan->strength;
        ARRAY_PUSH(siege->stops, stop);
        free(kinds.items[drawn]);
        ARRAY_REMOVE(kinds, drawn);
    }
    names_free(&kinds);
}

/* Joins the stops before `middle` to those from it on. It goes down both
 * steps together, so no stop is left out and no two ways cross. */
static void link_steps(Stop *from, Stop *middle, const Stop *end,
                       Random *random)
{
    for (const Stop *to = middle;;) {
        from->links |= 1 << to->lane;
        bool from_is_last = from + 1 == middle, to_is_last = to + 1 == end;
        if (from_is_last && to_is_last)
            return;
        int moves = random_below(random, 3); /* from, to, or both */
        from += !from_is_last && (to_is_last || moves != 1);
        to += !to_is_last && (from_is_last || moves != 0);
    }
}

static bool has_one_way(const Stop *stop)
{
    return stop->links && (stop->links & (stop->links - 1)) == 0;
}

/* A good link jumps over no lane, and doesn't give the same stop twice in a
 * row. Nor does it give two steps with no choice, except toward a boss. */
static bool links_are_good(const Siege *siege, int first)
{
    const Stop *last = ARRAY_LAST(siege->stops);
    for (const Stop *from = &siege->stops.items[first]; from < last; from++)
        for (const Stop *to = from; to <= last; to++)
            if (stop_leads_to(from, to) &&
                (abs(from->lane - to->lane) > 1 ||
                 (from->kind == to->kind && from->kind != STOP_BATTLE) ||
                 (has_one_way(from) && has_one_way(to) &&
                  to->step + 1 == last->step && last->kind != STOP_BOSS)))
                return false;
    return true;
}

/* Adds a step after the one that begins at the index `from`. False if that
 * one seems to allow no good links. */
static bool add_step(Siege *siege, const StepPlan *plan, int region, int from,
                     Random *random)
{
    enum { TRIES = 30 };
    int first = siege->stops.count;
    Stop stop = {.region = region,
                 .step = first ? ARRAY_LAST(siege->stops)->step + 1 : 0};
    for (int tries = 0; tries < TRIES; tries++) {
        siege->stops.count = first;
        draw_step(siege, plan, stop, random);
        Stop *stops = siege->stops.items;
        for (int i = from; i < first; i++)
            stops[i].links = 0;
        if (first)
            link_steps(&stops[from], &stops[first],
                       &stops[siege->stops.count], random);
        if (links_are_good(siege, MAX(from - STOP_LANES, 0)))
            return true;
    }
    return false;
}

/* False unless the region has every kind of stop. */
static bool draw_steps(Siege *siege, int region, Random *random)
{
    int from = MAX(siege->stops.count - 1, 0); /* the boss before, if any */
    EACH (const StepPlan, plan, plan_region(region)->steps) {
        int first = siege->stops.count;
        if (!add_step(siege, plan, region, from, random))
            return false;
        from = first;
    }
    int kinds = 0;
    EACH (const Stop, stop, siege->stops)
        kinds |= (stop->region == region) << stop->kind;
    return kinds == (1 << STOP_KINDS) - 1;
}

/* Draws a region again and again, until every way has enough fights and not
 * too many. */
static void draw_region(Siege *siege, int region, Random *random)
{
    const RegionPlan *plan = plan_region(region);
    int first = siege->stops.count;
    for (bool fits = false; !fits;) {
        siege->stops.count = first;
        if (!draw_steps(siege, region, random))
            continue;
        /* Counting from the boss before takes in every first stop. */
        int before = first > 0;
        Range fights = count_fights(siege, first - before);
        fits = fights.least - before >= plan->least &&
               fights.most - before <= plan->most;
    }
}

/* It goes forward a step at a time, with a bit for each lane that it can
 * reach. Trying every way in turn would take too long. */
bool atlas_has_way(const Siege *siege, const Stop *from, const Stop *to)
{
    int lanes = from->links;
    for (int step = from->step + 1; step <= to->step; step++) {
        int next_lanes = 0;
        EACH (const Stop, stop, siege->stops) {
            if (stop->step != step || !has_bit(lanes, stop->lane))
                continue;
            if (stop == to)
                return true;
            next_lanes |= stop->links;
        }
        lanes = next_lanes;
    }
    return false;
}

/* 0 if no way to a stop meets this army, and no stop beside it has it.
 * Otherwise, the later that is, the more. */
static int staleness(const Siege *siege, const Stop *stop, const Army *army)
{
    int stale = 0;
    EACH (const Stop, other, siege->stops)
        if (text_same(other->front.army, army->name) &&
            (other->step == stop->step || atlas_has_way(siege, other, stop)))
            stale = MAX(stale, other->step + 1);
    return stale;
}

static void draw_front(const Siege *siege, Stop *stop, Random *random)
{
    Front *front = &stop->front;
    const Army *drawn = siege_plan()->armies.items;
    int least = INT_MAX, equals = 0;
    EACH (const Army, army, siege_plan()->armies) {
        if (front->strength < army->from || front->strength > army->to ||
            (*army->boss != '\0') != (stop->kind == STOP_BOSS))
            continue;
        int stale = staleness(siege, stop, army);
        equals = stale < least ? 0 : equals;
        least = MIN(least, stale);
        if (stale == least && random_below(random, ++equals) == 0)
            drawn = army;
    }
    memcpy(front->army, drawn->name, NAME_SIZE);
    front->perilous = stop->kind == STOP_ELITE;
    front_give_name(front);
}

void atlas_draw(Siege *siege, Random *random)
{
    for (int region = 0; region < siege_plan()->regions.count; region++)
        draw_region(siege, region, random);
    EACH (Stop, stop, siege->stops) {
        stop->front.seed = random_below(random, FRONT_SEED_MAX);
        if (stop_is_fight(stop))
            draw_front(siege, stop, random);
        else
            snprintf(stop->front.name, NAME_SIZE, "%s",
                     STOP_NAMES[stop->kind]);
    }
    EACH (const Stop, boss, siege->stops)
        EACH (Stop, stop, siege->stops)
            if (boss->kind == STOP_BOSS && stop->region == boss->region &&
                stop_is_fight(stop))
                memcpy(stop->front.boss, boss->front.army, NAME_SIZE);
}

Front atlas_possible_front(int strength, Random *random)
{
    Stop stop = {plan_battle(strength)->boss ? STOP_BOSS : STOP_BATTLE,
                 .front = {.strength = strength,
                           .seed = random_below(random, FRONT_SEED_MAX)}};
    draw_front(&(Siege){0}, &stop, random);
    return stop.front;
}

/* A front of format 2 keeps its army, if the game still has that. */
static Stop adopt_front(const Siege *siege, Stop stop, const Front *old,
                        Random *random)
{
    if (stop.kind != STOP_BOSS)
        stop.kind = old->perilous ? STOP_ELITE : STOP_BATTLE;
    stop.front.seed = old->seed;
    draw_front(siege, &stop, random);
    memcpy(stop.front.prize, old->prize, NAME_SIZE);
    if (text_same(plan_army(old->army)->name, old->army))
        memcpy(stop.front.army, old->army, NAME_SIZE);
    return stop;
}

/* Battle N had strength N. So the battle, and then the two fronts that it
 * offers, replace every step up to the first that is stronger. The run gets
 * the coins that its battles would have paid. */
void atlas_adopt(Siege *siege, Random *random)
{
    atlas_draw(siege, random);
    const Stop *next = &siege->stops.items[1];
    while (next != ARRAY_LAST(siege->stops) &&
           next->front.strength <= siege->battle)
        next++;
    bool is_last = siege->offers.count < 2;
    Stop here =
        adopt_front(siege, next[is_last ? 0 : -1], &siege->front, random);
    Stop ahead = *next;
    ARRAY_KEEP(Stop, stop, siege->stops, !is_last && stop->step > ahead.step);
    for (int i = 0; i < 2 && !is_last; i++) {
        Stop stop =
            adopt_front(siege, ahead, &siege->format_2.fronts[i], random);
        stop.lane = 2 * i;
        stop.links = 3 << i; /* to its own lane and the middle one */
        ARRAY_INSERT(siege->stops, i, stop);
        RunOffer *maps = &siege->offers.items[1];
        maps->choices.items[MIN(i, maps->choices.count - 1)].stop = i + 1;
    }
    here.kind = is_last ? STOP_BOSS : here.kind;
    here.lane = 1;
    here.links = 1 << 0 | 1 << 2;
    here.passed = true;
    ARRAY_INSERT(siege->stops, 0, here);
    siege->front.strength = here.front.strength;
    siege->coins = siege_plan()->coins +
                   siege->battle * siege_plan()->rewards[STOP_BATTLE].coins;
    memset(&siege->format_2, 0, sizeof siege->format_2);
}
