#include "lines/answers.h"

#include "base/plural.h"
#include "bot/sites.h"
#include "content/keys.h"
#include "sim/defence/build.h"
#include "sim/defence/drops.h"
#include "sim/defence/levels.h"
#include "sim/defence/power.h"
#include "sim/defence/sale.h"
#include "sim/enemy.h"
#include "sim/region.h"
#include "sim/special/places.h"
#include "sim/tower.h"
#include "sim/units/march.h"
#include "sim/units/unit.h"
#include "sim/wave.h"
#include "words/commanders.h"
#include "words/land.h"
#include "words/parties.h"
#include "words/phrases.h"
#include "words/tricks.h"

#include <inttypes.h>
#include <stdarg.h>

void say(FILE *out, const char *format, ...)
{
    char text[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_put_line(text, out);
}

/* Programs read these, so no number is shortened. */
void answer_totals(FILE *out, const World *world)
{
    int waves = world->map->waves.count;
    say(out,
        "Wave %d%s. Lives %d. Gold %" PRId64 ". Score %" PRId64
        ". Tick %" PRId64 ".",
        world->wave, world->wave <= waves ? phrase("/%d", waves).text : "",
        world->lives, world->gold, world->score, world->tick);
}

void say_if_any(FILE *out, Phrase sentence)
{
    if (*sentence.text)
        say(out, "%s", sentence.text);
}

static void tell_next_wave(FILE *out, const World *world)
{
    Parties parties = {0};
    parties_add(&parties, world, world->wave + 1, false);
    EACH (const Party, party, parties) {
        const EnemyDef *def = party_def(world->map, party);
        /* A description is of one enemy, so it can't follow a plural. */
        Phrase about =
            phrase(party->count > 1 ? " (each: %s)" : " (%s)", def->about);
        say(out, "Next wave: %s%s.", counted(party->count, def->name).text,
            *def->about ? about.text : "");
    }
    ARRAY_FREE(parties);
    if (wave_early_bonus(world) > 0)
        say(out, "Calling it now pays %" PRId64 " gold.",
            wave_early_bonus(world));
}

static void tell_unit(FILE *out, const Unit *unit)
{
    Tile tile = tile_of(unit->at);
    say(out, "%s at %d %d: health %d of %d%s, %s.",
        title_of(unit_name(unit)).text, tile.x, tile.y, unit_health(unit),
        unit->full_health,
        unit->level ? phrase(", level %d", unit->level).text : "",
        phrase_unit_doing(unit).text);
}

void answer_units(FILE *out, const World *world)
{
    say(out, "Units on the board: %d.", world->units.count);
    EACH (const Unit, unit, world->units)
        tell_unit(out, unit);
    const Unit *unit = world_commander(world, 0);
    if (!unit)
        return;
    const PowerDef *ability = &unit->commander->ability;
    say(out, "Type march X Y to send the %s. Its range is %s.",
        unit_name(unit), phrase_tiles(unit->body->range).text);
    say_if_any(out, phrase("%s", unit->commander->about));
    int seconds = seconds_in(unit->ability_wait);
    if (commander_has_ability(unit->commander))
        say(out, "Its ability is ready%s: %s.",
            seconds ? phrase(" after %ds of wave time", seconds).text : "",
            phrase_power(ability, power_damage(world, ability)).text);
}

/* The state of the rules that only some maps have. */
static void tell_rules(FILE *out, const World *world)
{
    const Balance *balance = &world->map->balance;
    if (balance->tower_limit)
        say(out, "You have %d of %s.", build_count(world, 0),
            counted(balance->tower_limit, "tower").text);
    if (balance->hoard)
        say(out, "Your gold adds %s to towers' damage.",
            phrase_percent(hoard_bonus(world, 0)).text);
    EACH (const Drop, drop, world->drops)
        if (drop->type == DROP_COINS)
            say(out, "Coins at %d %d: %s gold, for %ds more.", drop->tile.x,
                drop->tile.y, figure(drop->amount).text,
                seconds_in(drop->ticks));
    if (world->turncoats.count > 0)
        say(out, "Dead enemies that now fight for you: %d.",
            world->turncoats.count);
}

void answer_status(FILE *out, const World *world)
{
    answer_totals(out, world);
    if (world->outcome != OPEN) {
        say(out, "The game is %s.", world->outcome == WON ? "won" : "lost");
        return;
    }
    if (world_in_wave(world))
        say(out, "A wave is under way. Enemies on the board: %d.",
            world->enemies.count);
    if (world_commander(world, 0))
        tell_unit(out, world_commander(world, 0));
    tell_rules(out, world);
    if (wave_remains(world))
        tell_next_wave(out, world);
    say_if_any(out, phrase_next_change(world));
    say_if_any(out, phrase_hand(world->map));
}

static void tell_route(FILE *out, const char *name, const Route *route)
{
    fprintf(out, "%s goes by", name);
    EACH (const Waypoint, point, route->points)
        fprintf(out, " %d %d%c", point->tile.x, point->tile.y,
                point == ARRAY_LAST(route->points) ? '.' : ',');
    fputc('\n', out);
}

static void draw_row(FILE *out, const World *world, const Region *way,
                     const Region *walked, int y)
{
    fprintf(out, "%2d", y);
    for (Tile tile = {0, y}; tile.x < world->map->width; tile.x++) {
        const Tower *tower = world_tower_at(world, tile);
        wchar_t glyph = (unsigned char)
            TERRAIN_MARKS[world->land.rubble[y][tile.x]
                              ? ROCK
                              : land_terrain(&world->land, tile)];
        glyph = walked->has[y][tile.x] ? '*'
                : tower                ? tower->def->glyph
                : way->has[y][tile.x]  ? '='
                                       : glyph;
        for (int i = world->units.count - 1; i >= 0; i--) {
            const Unit *unit = &world->units.items[i];
            if (!unit->absent && tile_equal(tile_of(unit->at), tile))
                glyph = unit_is_commander(unit) ? '@' : '&';
        }
        fprintf(out, " %lc", (wint_t)glyph);
    }
    fputc('\n', out);
}

void answer_map(FILE *out, const World *world)
{
    const Map *map = world->map;
    say(out,
        "The board is %d tiles across and %d down. "
        "Tile 0 0 is at the top left.",
        map->width, map->height);
    if (map_is_open(map))
        say(out,
            "The entry is at %d %d and the exit at %d %d. The path between "
            "them is %s.",
            map->entry.x, map->entry.y, map->exit.x, map->exit.y,
            counted(maze_steps(&world->maze, map->entry), "step").text);
    for (int i = 0; i < map->routes.count; i++)
        tell_route(out, phrase("Route %d", i + 1).text,
                   &map->routes.items[i]);
    if (map->air.points.count > 0)
        tell_route(out, "The flyers' path", &map->air);
    say(out,
        "Below, . is ground, ~ %s, # rock, = road, * an enemy, and "
        "a letter a tower.",
        terrain_name(map, WATER));
    if (world->units.count > 0)
        say(out, "@ is your commander, and & is a soldier.");
    if (land_has(&world->land, HILL))
        say(out, "^ is a hill. %s", phrase_terrain(map, HILL).text);
    if (land_has(&world->land, FOREST))
        say(out, "T is forest. %s", phrase_terrain(map, FOREST).text);
    for (int i = 0; map->more_entries.count && i < world->land.entries.count;
         i++)
        say(out, "An entry is open at %d %d.", world->land.entries.at[i].x,
            world->land.entries.at[i].y);
    for (int i = 0; map->more_exits.count && i < world->land.exits.count; i++)
        say(out, "An exit is open at %d %d.", world->land.exits.at[i].x,
            world->land.exits.at[i].y);
    for (int unit = 10; unit > 0; unit /= 10) {
        fputs("  ", out);
        for (int x = 0; x < map->width; x++)
            fprintf(out, " %d", x / unit % 10);
        fputc('\n', out);
    }
    Region way = region_of_path(&world->land, &world->maze);
    Region walked = {0};
    EACH (const Enemy, enemy, world->enemies)
        if (enemy_is_on_board(world, enemy) && enemy_is_visible(world, enemy))
            walked.has[enemy->leg.tile.y][enemy->leg.tile.x] = true;
    for (int y = 0; y < map->height; y++)
        draw_row(out, world, &way, &walked, y);
}

static void tell_tower(FILE *out, const Tower *tower)
{
    say(out, "%s at %d %d: tiers %d and %d, target %s, kills %" PRId64 ".",
        title_of(tower->def->name).text, tower->tile.x, tower->tile.y,
        tower->tiers[0], tower->tiers[1], TARGETING_NAMES[tower->targeting],
        tower->kills);
}

void answer_towers(FILE *out, const World *world)
{
    EACH (const TowerDef, def, world->map->towers) {
        Phrase notes = phrase("%s", def->about);
        phrase_append(&notes, " ", phrase_limits(def));
        say(out, "%s costs %d, range %s.%s%s", title_of(def->name).text,
            def->cost, phrase_tiles(def->stats[0][0].gun.range).text,
            *notes.text ? " " : "", notes.text);
    }
    say(out, "Towers built: %d.", world->towers.count);
    EACH (const Tower, tower, world->towers)
        tell_tower(out, tower);
}

static void tell_enemy(FILE *out, const World *world, const Enemy *enemy)
{
    Phrase traits = phrase_enemy_state(enemy);
    phrase_append(&traits, ", ", phrase_traits(world->map, enemy->def));
    say(out, "%s at %d %d: health %" PRId64 " of %" PRId64 "%s%s.",
        title_of(enemy->def->name).text, enemy->leg.tile.x, enemy->leg.tile.y,
        enemy->health, enemy->full_health, *traits.text ? ", " : "",
        traits.text);
}

void answer_enemies(FILE *out, const World *world)
{
    say(out, "Enemies on the board: %d.", world->enemies.count);
    EACH (const Enemy, enemy, world->enemies)
        if (enemy_is_visible(world, enemy))
            tell_enemy(out, world, enemy);
    EACH (const Blow, blow, world->blows)
        say(out, "%s", phrase_blow_in_full(world->map, blow).text);
}

static void tell_branch(FILE *out, const Tower *tower, int branch)
{
    const Upgrade *next = tower_next_upgrade(tower, branch);
    if (!next)
        say(out, "Branch %c is fully upgraded.", 'a' + branch);
    else if (tower_branch_is_locked(tower, branch))
        say(out, "Branch %c is locked.", 'a' + branch);
    else
        say(out, "Upgrade %c is %s, for %d.%s%s", 'a' + branch, next->name,
            next->cost, *next->about ? " " : "", next->about);
}

/* What the rules that only some maps have do for a tower. */
static void tell_tower_rules(FILE *out, const World *world,
                             const Tower *tower)
{
    const Tower *partner = special_partner(world, tower->kind, tower->tile);
    if (partner && tower->stats->special.duet)
        say(out, "The %s at %d %d fires its shots too.", partner->def->name,
            partner->tile.x, partner->tile.y);
    if (tower->is_lone)
        say(out, "It stands alone, and reaches the whole board.");
    if (special_stored_volleys(tower))
        say(out, "It has saved up %s.",
            counted(special_stored_volleys(tower), "shot").text);
    int wires = 0;
    EACH (const Tripwire, wire, world->wires)
        wires += tile_equal(wire->from, tower->tile) ||
                 tile_equal(wire->to, tower->tile);
    if (wires)
        say(out, "It holds %s.", counted(wires, "wire").text);
    if (tower_is_roadblock(world, tower))
        say(out, "It blocks the road, with %s of %s health.",
            figure(tower_health(tower)).text,
            figure(tower_full_health(tower)).text);
    int64_t blast =
        drops_bomb_damage(world, tower, tower_refund(world, tower));
    if (blast > 0)
        say(out, "If you sell it now, it explodes for %s damage.",
            figure(blast).text);
}

void answer_look(FILE *out, const World *world, Tile tile)
{
    const Tower *tower = world_tower_at(world, tile);
    Terrain terrain = land_terrain(&world->land, tile);
    say(out, "Tile %d %d is %s.", tile.x, tile.y,
        world->land.rubble[tile.y][tile.x] ? "rubble"
        : terrain == HILL                  ? "a hill"
                          : terrain_name(world->map, terrain));
    say_if_any(out, phrase_tile_rule(world, tile));
    say_if_any(out, phrase_tile_change(world, tile));
    EACH (const Enemy, enemy, world->enemies)
        if (tile_equal(enemy->leg.tile, tile) &&
            enemy_is_visible(world, enemy))
            tell_enemy(out, world, enemy);
    EACH (const Unit, unit, world->units)
        if (!unit->absent && tile_equal(tile_of(unit->at), tile))
            tell_unit(out, unit);
    EACH (const Drop, drop, world->drops)
        if (drop->type == DROP_FIRE && tile_equal(drop->tile, tile))
            say(out, "It is on fire for %ds more.", seconds_in(drop->ticks));
    if (special_wire_at(world, tile))
        say(out, "A wire crosses this tile.");
    if (special_mine_at(world, tile))
        say(out, "A mine lies on this tile.");
    if (!tower)
        return;
    tell_tower(out, tower);
    tell_tower_rules(out, world, tower);
    if (tower->stats->soldiers.count) {
        Tile rally = rally_point(world, tower);
        say(out, "Its rally point is %d %d. Type rally %d %d X Y to move it.",
            rally.x, rally.y, tile.x, tile.y);
    }
    const ShotDef *shot = &tower->stats->gun.shot;
    if (tower->reload)
        say(out, "It does %s %s damage every %s.",
            phrase_points(shot->damage, shot->damage_rest).text,
            DAMAGE_NAMES[shot->type],
            tower->reload_rest
                ? phrase_decimal(tower_reload(tower), WHOLE / 10, " ticks")
                      .text
                : counted(tower->reload, "tick").text);
    say(out, "Its range is %s, and it sells for %" PRId64 ".",
        phrase_tiles(tower->range).text, tower_refund(world, tower));
    if (sale_leaves_rubble(world, tower))
        say(out, "If you sell it now, it leaves rubble. %s", RUBBLE_RULE);
    for (int branch = 0; branch < BRANCHES; branch++)
        tell_branch(out, tower, branch);
    if (tower_level_cost(world, tower))
        say(out,
            "Either upgrade takes it to level %d, for %d gold. Its damage "
            "bonus is then %s.",
            tower->level + 1, tower_level_cost(world, tower),
            phrase_percent(tower_level_bonus(world, tower->level + 1)).text);
}

/* Each line begins with a build command that the player can copy. */
void answer_suggest(FILE *out, const World *world, int kind)
{
    const TowerDef *def = &world->map->towers.items[kind];
    Site sites[5];
    int count = sites_suggest_next(world, kind, sites, LENGTH(sites));
    if (count == 0)
        say(out, "There is no good tile for %s now.", def->name);
    for (const Site *site = sites; site < sites + count; site++) {
        Phrase covered =
            phrase("%s of road", counted(site->road, "tile").text);
        if (site->air)
            phrase_append(&covered, ", ", phrase("%d of air", site->air));
        if (site->detour)
            phrase_append(&covered, ", ",
                          phrase("and adds %s to the path",
                                 counted(site->detour, "step").text));
        say(out, "build %s %d %d covers %s.", def->name, site->tile.x,
            site->tile.y, covered.text);
    }
}
