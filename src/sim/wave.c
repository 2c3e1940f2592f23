#include "sim/wave.h"

#include "sim/mode.h"

static int original_number(const Map *map, int wave)
{
    int last = map->waves.count;
    int repeated = MIN(last, MODEL_WAVES);
    if (wave <= last)
        return wave;
    if (map->balance.mixes)
        return last;
    return last - repeated + 1 + (wave - last - 1) % repeated;
}

const Wave *wave_def(const Map *map, int wave)
{
    return &map->waves.items[original_number(map, wave) - 1];
}

const Wave *wave_at(const World *world, int wave, Mix *room)
{
    const Map *map = world->map;
    int beyond = wave - map->waves.count;
    return beyond > 0 && map->balance.mixes
               ? endless_mix(map, world->mix_seed, beyond, room)
               : wave_def(map, wave);
}

int64_t wave_toughness(const World *world, int wave, const Group *group)
{
    const Balance *balance = &world->map->balance;
    int64_t toughness = amount_scale(group->toughness, balance->toughness);
    toughness =
        amount_scale(toughness, balance->scales[world->difficulty].health);
    for (int i = original_number(world->map, wave); i < wave; i++) {
        int64_t grown = amount_scale(toughness, balance->growth);
        if (grown == toughness)
            break;
        toughness = grown;
    }
    return toughness * map_allies(world->map);
}

int64_t wave_listed(const Wave *wave)
{
    int64_t count = 0;
    EACH (const Group, group, wave->groups)
        count += group->count;
    return count;
}

int64_t wave_crowd(const Map *map, const Wave *wave)
{
    int64_t count = 0;
    EACH (const Group, group, wave->groups)
        count +=
            (int64_t)group->count * map->enemies.items[group->enemy].family;
    return count;
}

int64_t wave_crowd_at(const World *world, int wave)
{
    Mix room;
    return wave_crowd(world->map, wave_at(world, wave, &room));
}

int64_t wave_reward(const Map *map, int wave)
{
    return map->balance.reward + (int64_t)wave * map->balance.raise;
}

int64_t wave_interest(const World *world, int seat)
{
    const Balance *balance = &world->map->balance;
    return MIN(world->purses[seat] * balance->interest / WHOLE,
               balance->interest_cap);
}

int64_t wave_income(const World *world, int seat, int wave)
{
    int64_t income = wave_reward(world->map, wave);
    EACH (const Tower, tower, world->towers)
        if (tower->seat == seat)
            income += tower->stats->income;
    return income + world->sides[map_side_of_seat(world->map, seat)].income;
}

void wave_pay(World *world, int wave)
{
    EACH (Tower, tower, world->towers) {
        tower->wounds = tower->stored = 0;
        if (tower->stats->renews)
            tower->used = 0;
    }
    int seats = map_seats(world->map);
    for (int seat = 0; seat < seats; seat++) {
        Event pay = {EVENT_PAY, .seat = seat, .detail = wave,
                     .amount = wave_income(world, seat, wave),
                     .left = wave_interest(world, seat)};
        world_pay(world, seat, pay.amount + pay.left);
        if (seats > 1)
            world_emit(world, pay);
    }
}

static int by_wave(const void *wave, const void *running)
{
    return *(const int *)wave - ((const RunningWave *)running)->wave;
}

RunningWave *wave_running(const World *world, int wave)
{
    if (!world_in_wave(world))
        return NULL;
    return bsearch(&wave, world->running_waves.items,
                   (size_t)world->running_waves.count, sizeof(RunningWave),
                   by_wave);
}

int64_t wave_early_bonus(const World *world)
{
    const Map *map = world->map;
    const RunningWave *last = wave_running(world, world->wave);
    if (!last || world->running_waves.count >= EARLY_WAVES_MAX ||
        map_mode(map)->has_timed_waves)
        return 0;
    Mix room;
    int64_t share = (int64_t)map->balance.early * last->listed_left /
                    wave_listed(wave_at(world, world->wave, &room));
    return amount_scale(wave_reward(map, world->wave + 1), share);
}

bool wave_remains(const World *world)
{
    return world->wave <
           (world->endless ? ENDLESS_WAVES_MAX : world->map->waves.count);
}

void wave_award(World *world, int64_t points)
{
    if (!map_mode(world->map)->has_score)
        return;
    world->score = amount_add(
        world->score, amount_scale(points, world->map->balance.score));
}

void wave_call(World *world)
{
    int64_t bonus = wave_early_bonus(world);
    world_pay_side(world, 0, bonus);
    wave_award(world, bonus * POINTS_PER_GOLD);

    int number = ++world->wave;
    Mix room;
    const Wave *wave = wave_at(world, number, &room);
    world->crowd += wave_crowd(world->map, wave);
    int listed = (int)wave_listed(wave) * map_sides(world->map);
    ARRAY_PUSH(world->running_waves,
               (RunningWave){number, .listed_left = listed});
    for (int i = 0; i < wave->groups.count; i++) {
        const Group *group = &wave->groups.items[i];
        /* The next tick is the soonest, and the gaps count from there. */
        int64_t due = world->tick + MAX(group->delay, 1);
        ARRAY_PUSH(world->coming_groups,
                   (ComingGroup){number, i, group->count, due});
    }
    world_emit(world, (Event){EVENT_WAVE, .detail = number, .amount = bonus});
}

void wave_skip(World *world)
{
    const Map *map = world->map;
    world_pay_side(world, 0, wave_reward(map, ++world->wave));
    EACH (const Group, group, wave_def(map, world->wave)->groups)
        world_pay_side(world, 0,
                       amount_scale(map_family_bounty(map, group->enemy),
                                    (int64_t)group->count * WHOLE));
}

int wave_first_with(const Map *map, int kind)
{
    for (int wave = 1; wave <= map->waves.count; wave++)
        if (wave_has_kind(wave_def(map, wave), kind))
            return wave;
    return 0;
}
