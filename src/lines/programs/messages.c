#include "lines/programs/messages.h"

#include "content/keys.h"
#include "content/siege/run.h"
#include "lines/programs/json.h"
#include "session/language.h"
#include "sim/defence/offer.h"
#include "sim/defence/power.h"
#include "sim/defence/versus.h"
#include "sim/mode.h"
#include "sim/tower.h"
#include "sim/units/unit.h"
#include "sim/wave.h"

static void begin(Json *json, const char *type)
{
    json_start(json);
    json_text(json, "type", type);
}

static void write_place(Json *json, Tile tile)
{
    json_number(json, "x", tile.x);
    json_number(json, "y", tile.y);
}

static void write_distance(Json *json, const char *key, int distance)
{
    static const Field DISTANCE = {.type = AS_DISTANCE};
    json_raw(json, key, field_numeral(&DISTANCE, MAX(distance, 0)).text);
}

/* On an open map, the way that a walker would take now. */
static Tiles tiles_walked(const World *world, int way)
{
    const Map *map = world->map;
    Tiles tiles = {0};
    if (world->land.closed[way])
        return tiles;
    if (!map_is_open(map))
        return map_tiles_crossed(map, &map->routes.items[way]);
    Tile here = map_entry(map, way), facing = gate_inward(here, map->width);
    while (facing.x || facing.y) {
        ARRAY_PUSH(tiles, here);
        Tile next = maze_next(&world->maze, here, facing);
        facing = tile_sub(next, here);
        here = next;
    }
    return tiles;
}

static void write_board(Json *json, const World *world)
{
    const Map *map = world->map;
    json_open(json, "tiles", '[');
    for (int y = 0; y < map->height; y++) {
        char row[BOARD_WIDTH + 1] = "";
        for (int x = 0; x < map->width; x++) {
            Terrain terrain = land_terrain(&world->land, (Tile){x, y});
            row[x] = (char)(terrain == ROAD ? '=' : TERRAIN_MARKS[terrain]);
        }
        json_text(json, NULL, row);
    }
    json_close(json, ']');
    json_open(json, "routes", '[');
    for (int way = 0; way < map_ways(map); way++) {
        Tiles tiles = tiles_walked(world, way);
        json_open(json, NULL, '[');
        EACH (const Tile, tile, tiles)
            json_pair(json, NULL, tile->x, tile->y);
        json_close(json, ']');
        ARRAY_FREE(tiles);
    }
    json_close(json, ']');
}

char *message_board(const World *world)
{
    Json json;
    json_start(&json);
    write_board(&json, world);
    return json_finish(&json);
}

static void write_branch(Json *json, const TowerDef *def, int branch)
{
    json_open(json, branch ? "b" : "a", '[');
    const Stats *before = &def->stats[0][0];
    for (int tier = 1; tier <= def->tiers[branch]; tier++) {
        const Upgrade *upgrade = &def->upgrades[branch][tier - 1];
        const Stats *after =
            branch ? &def->stats[0][tier] : &def->stats[tier][0];
        json_open(json, NULL, '{');
        json_text(json, "name", upgrade->name);
        json_number(json, "cost", upgrade->cost);
        json_fields(json, STATS_KEYS, after, before);
        json_close(json, '}');
        before = after;
    }
    json_close(json, ']');
}

static void write_kinds(Json *json, const Map *map)
{
    json_open(json, "towers", '[');
    EACH (const TowerDef, def, map->towers) {
        json_open(json, NULL, '{');
        json_fields(json, TOWER_KEYS, def, NULL);
        json_open(json, "upgrades", '{');
        for (int branch = 0; branch < BRANCHES; branch++)
            write_branch(json, def, branch);
        json_close(json, '}');
        json_close(json, '}');
    }
    json_close(json, ']');
    json_open(json, "enemies", '[');
    EACH (const EnemyDef, def, map->enemies) {
        json_open(json, NULL, '{');
        EnemyDef whole = *def;
        whole.melee = enemy_melee(def);
        json_fields(json, ENEMY_KEYS, &whole, NULL);
        if (enemy_offspring(def))
            json_text(json, "brood", map->enemies.items[def->brood].name);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_open(json, "powers", '[');
    EACH (const PowerDef, def, map->powers) {
        json_open(json, NULL, '{');
        json_fields(json, POWER_KEYS, def, NULL);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_open(json, "commanders", '[');
    EACH (const CommanderDef, def, map->commanders) {
        json_open(json, NULL, '{');
        json_fields(json, COMMANDER_KEYS, def, NULL);
        if (commander_has_ability(def)) {
            json_open(json, "ability", '{');
            json_fields(json, POWER_KEYS, &def->ability, NULL);
            json_close(json, '}');
        }
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_group(Json *json, const Map *map, const Group *group,
                        int64_t toughness)
{
    const EnemyDef *def = &map->enemies.items[group->enemy];
    json_text(json, "enemy", def->name);
    json_number(json, "count", group->count);
    json_number(json, "health", MAX(amount_scale(def->health, toughness), 1));
    json_number(json, "delay", group->delay);
    json_number(json, "gap", group->gap);
    json_number(json, "route", group->route);
}

static void write_waves(Json *json, const World *world)
{
    json_open(json, "waves", '[');
    for (int wave = 1; wave <= world->map->waves.count; wave++) {
        json_open(json, NULL, '[');
        EACH (const Group, group, wave_def(world->map, wave)->groups) {
            json_open(json, NULL, '{');
            write_group(json, world->map, group,
                        wave_toughness(world, wave, group));
            json_close(json, '}');
        }
        json_close(json, ']');
    }
    json_close(json, ']');
}

static void write_sends(Json *json, const World *world)
{
    json_open(json, "sends", '[');
    for (int i = 0; i < world->map->versus.send_count; i++) {
        const Send *send = &world->map->versus.sends[i];
        json_open(json, NULL, '{');
        write_group(json, world->map, &send->group,
                    send_toughness(world, send, 1));
        json_number(json, "cost", send->cost);
        json_number(json, "income", send->income);
        json_number(json, "opens", send->opens);
        json_number(json, "restock", send->restock);
        json_close(json, '}');
    }
    json_close(json, ']');
}

char *message_start(const World *world, int seat)
{
    const Map *map = world->map;
    int left = side_offset(map_side_of_seat(map, seat)).x;
    Json json;
    begin(&json, "start");
    json_number(&json, "protocol", PROTOCOL);
    json_text(&json, "game", map_mode(map)->name);
    json_text(&json, "map", map->id);
    json_text(&json, "difficulty", DIFFICULTY_NAMES[world->difficulty]);
    json_number(&json, "seat", seat + 1);
    json_number(&json, "seats", map_seats(map));
    json_number(&json, "width", map->width);
    json_number(&json, "height", map->height);
    json_pair(&json, "side", left, left + map_one_side(map)->width - 1);
    json_flag(&json, "open", map_is_open(map));
    json_number(&json, "felling", map->balance.clear_cost);
    write_board(&json, world);
    write_kinds(&json, map);
    write_waves(&json, world);
    write_sends(&json, world);
    return json_finish(&json);
}

static void write_tower(Json *json, const World *world, const Tower *tower)
{
    json_open(json, NULL, '{');
    json_number(json, "id", tower->id);
    json_text(json, "kind", tower->def->name);
    write_place(json, tower->tile);
    json_pair(json, "tiers", tower->tiers[0], tower->tiers[1]);
    json_number(json, "seat", tower->seat + 1);
    write_distance(json, "range", tower->range);
    json_text(json, "target", TARGETING_NAMES[tower->targeting]);
    json_number(json, "kills", tower->kills);
    json_number(json, "refund", tower_refund(world, tower));
    if (tower_is_roadblock(world, tower))
        json_number(json, "health", tower_health(tower));
    json_open(json, "next", '{');
    for (int branch = 0; branch < BRANCHES; branch++) {
        const Upgrade *next = tower_next_upgrade(tower, branch);
        if (next && !tower_branch_is_locked(tower, branch))
            json_number(json, branch ? "b" : "a", next->cost);
    }
    json_close(json, '}');
    json_close(json, '}');
}

static void write_unit(Json *json, const Unit *unit)
{
    json_open(json, NULL, '{');
    json_number(json, "id", unit->id);
    json_text(json, "kind", unit_name(unit));
    write_place(json, tile_of(unit->at));
    json_number(json, "seat", unit->seat + 1);
    json_number(json, "barracks", unit->barracks);
    json_text(json, "state", UNIT_STATE_NAMES[unit_state(unit)]);
    json_pair(json, "goal", unit->goal.x, unit->goal.y);
    json_number(json, "health", unit_health(unit));
    json_number(json, "level", unit->level);
    json_number(json, "returns", unit->absent);
    json_number(json, "cooldown", unit->ability_wait);
    json_close(json, '}');
}

static void write_pieces(Json *json, const World *world)
{
    json_open(json, "towers", '[');
    EACH (const Tower, tower, world->towers)
        write_tower(json, world, tower);
    json_close(json, ']');
    json_open(json, "units", '[');
    EACH (const Unit, unit, world->units)
        write_unit(json, unit);
    json_close(json, ']');
    json_open(json, "enemies", '[');
    EACH (const Enemy, enemy, world->enemies) {
        json_open(json, NULL, '{');
        json_number(json, "id", enemy->id);
        json_text(json, "kind", enemy->def->name);
        write_place(json, enemy->leg.tile);
        json_number(json, "health", enemy->health);
        json_flag(json, "hidden",
                  enemy->hidden || !enemy_is_on_board(world, enemy));
        json_flag(json, "held", enemy->is_held);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_open(json, "marks", '[');
    EACH (const Blow, blow, world->blows) {
        json_open(json, NULL, '{');
        write_place(json, blow->tile);
        write_distance(json, "radius", blow->radius);
        json_number(json, "ticks", blow->ticks);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_numbers(Json *json, const char *key, const int *numbers,
                          int count)
{
    json_open(json, key, '[');
    for (int i = 0; i < count; i++)
        json_number(json, NULL, numbers[i]);
    json_close(json, ']');
}

/* These keys come only on a map that has their rules. */
static void write_rules(Json *json, const World *world, int seat)
{
    const Unit *unit = world_commander(world, seat);
    if (world->map->balance.power_price) {
        json_open(json, "prices", '[');
        for (int kind = 0; kind < world->map->powers.count; kind++)
            json_number(json, NULL, power_price(world->map, kind));
        json_close(json, ']');
    }
    if (!unit || !unit->commander->coins)
        return;
    json_open(json, "coins", '[');
    EACH (const Drop, drop, world->drops) {
        if (drop->type == DROP_COINS && drop->seat == seat) {
            json_open(json, NULL, '{');
            write_place(json, drop->tile);
            json_number(json, "gold", drop->amount);
            json_close(json, '}');
        }
    }
    json_close(json, ']');
}

static void write_versus(Json *json, const World *world, int seat)
{
    json_number(json, "next_wave", versus_ticks_to_wave(world));
    json_number(json, "income", wave_income(world, seat, world->wave));
    json_number(json, "rival_lives", world->lives_of[1 - seat]);
    write_numbers(json, "restocking", world->sides[seat].restocking,
                  world->map->versus.send_count);
}

char *message_turn(const World *world, int seat,
                   const RefusedCommands *refusals, bool with_board)
{
    Json json;
    begin(&json, "turn");
    json_number(&json, "tick", world->tick);
    json_number(&json, "wave", world->wave);
    json_number(&json, "lives", lives_for(world, seat));
    json_number(&json, "gold", world->purses[seat]);
    json_number(&json, "score", world->score);
    json_flag(&json, "fighting", world_in_wave(world));
    write_numbers(&json, "cooldowns", world->powers[seat].cooldowns,
                  world->map->powers.count);
    write_rules(&json, world, seat);
    if (map_is_versus(world->map))
        write_versus(&json, world, seat);
    if (with_board)
        write_board(&json, world);
    write_pieces(&json, world);
    json_open(&json, "refused", '[');
    EACH (const RefusedCommand, refused_command, *refusals) {
        json_open(&json, NULL, '{');
        json_text(&json, "command", refused_command->command);
        json_text(&json, "why", refusal_name(refused_command->why));
        json_text(&json, "reason", refused_command->reason.text);
        json_close(&json, '}');
    }
    json_close(&json, ']');
    return json_finish(&json);
}

static void write_effects(Json *json, const RunChoice *choice)
{
    json_open(json, NULL, '{');
    json_number(json, "coins", choice->coins);
    json_number(json, "lives", choice->lives);
    json_text(json, "gains", choice->gains);
    json_text(json, "loses", choice->loses);
    json_text(json, "improves", choice->improves);
    json_close(json, '}');
}

static void write_stop(Json *json, const Stop *stop)
{
    json_open(json, NULL, '{');
    json_text(json, "name", stop->front.name);
    json_text(json, "army", stop->front.army);
    json_flag(json, "perilous", stop->front.perilous);
    json_text(json, "prize", stop->front.prize);
    json_text(json, "stop", STOP_NAMES[stop->kind]);
    json_close(json, '}');
}

char *message_offer(const World *world)
{
    const RunOffer *offer = offer_pending(world);
    Run run = run_now(world);
    Json json;
    begin(&json, "offer");
    json_text(&json, "what", OFFER_NAMES[offer->what]);
    json_open(&json, "choices", '[');
    for (int i = 0; i < offer_size(offer); i++)
        json_text(&json, NULL, offer->choices.items[i].name);
    json_close(&json, ']');
    json_number(&json, "battle", run.siege.battle);
    json_number(&json, "lives", world->lives);
    json_open(&json, "maps", '[');
    EACH (const Stop, stop, run.siege.stops)
        if (stop_leads_to(run_stop(&run), stop))
            write_stop(&json, stop);
    json_close(&json, ']');
    json_number(&json, "coins", run.siege.coins);
    json_open(&json, "effects", '[');
    for (int i = 0; i < offer_size(offer); i++)
        write_effects(&json, &offer->choices.items[i]);
    json_close(&json, ']');
    run_free(&run);
    return json_finish(&json);
}

char *message_end(const char *line)
{
    Json json;
    begin(&json, "end");
    char *words = must_have(strdup(line)), *rest = NULL;
    for (char *key = strtok_r(words, " \n", &rest); key;
         key = strtok_r(NULL, " \n", &rest)) {
        char *value = strchr(key, '=');
        *value++ = '\0';
        /* A hash may have no letter in it, by chance. */
        if (value[strspn(value, "0123456789,")] || text_same(key, "hash"))
            json_text(&json, key, value);
        else if (strchr(value, ','))
            json_raw(&json, key, phrase("[%s]", value).text);
        else
            json_raw(&json, key, value);
    }
    free(words);
    return json_finish(&json);
}
