#include "words/specials.h"

#include "base/plural.h"
#include "sim/special/places.h"

static void add(Phrase *all, Phrase sentence)
{
    phrase_append(all, " ", sentence);
}

static void add_tower(Phrase *all, const World *world, const Tower *tower)
{
    const Tower *partner = special_partner(world, tower->kind, tower->tile);
    if (partner && tower->stats->special.duet)
        add(all,
            phrase("The %s at %d %d fires its shots too.", partner->def->name,
                   partner->tile.x, partner->tile.y));
    if (tower->is_lone)
        add(all, phrase("It stands alone, and reaches the whole board."));
    if (special_stored_volleys(tower))
        add(all, phrase("It has saved up %s.",
                        counted(special_stored_volleys(tower), "shot").text));
    int wires = 0;
    EACH (const Tripwire, wire, world->wires)
        wires += tile_equal(wire->from, tower->tile) ||
                 tile_equal(wire->to, tower->tile);
    if (wires)
        add(all, phrase("It holds %s.", counted(wires, "wire").text));
}

Phrase phrase_specials(const World *world, Tile tile)
{
    Phrase all = {""};
    if (world_tower_at(world, tile))
        add_tower(&all, world, world_tower_at(world, tile));
    if (special_wire_at(world, tile))
        add(&all, phrase("A wire crosses this tile."));
    if (special_mine_at(world, tile))
        add(&all, phrase("A mine lies on this tile."));
    return all;
}
