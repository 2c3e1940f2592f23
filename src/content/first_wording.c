#include "content/first_wording.h"

#include "base/memory.h"
#include "base/text.h"

/* Rewording any text in towers.cfg, enemies.cfg or sortie.cfg needs a new row
 * here. Keep the rows of released wordings, because saves hold those. */
static const struct {
    const char *now, *first;
} WORDINGS[] = {
    {"8 shots in a ring. Best inside a bend.",
     "Eight shots. Best inside a bend."},
    {"Slows every enemy that it hits.", "Chills all that come near."},
    {"Slows forever. Use it near the gate.",
     "Never wears off. Put it up front."},
    {"Removes armour, and weakens enemies.",
     "Eats armour. Later hits hurt more."},
    {"Hits a group, and removes armour.",
     "Splash. Breaks armour. No flyers."},
    {"Kills enemies below 25% health.", "Finishes off the badly hurt."},
    {"Fires 3 shots at once.", "Throws three at once."},
    {"16 flames that ignore armour.", "Sixteen flames that ignore armour."},
    {"Shoots through a line of enemies.",
     "Pierces a line. Best on a straight."},
    {"A wide beam that hits a whole line.",
     "A wide beam that nothing stops."},
    {"One huge hit, at any distance.", "One huge hit, anywhere at all."},
    {"Gains shots while it keeps firing.",
     "More shots while it keeps firing."},
    {"Its shots follow their targets.", "Every shot seeks its own way in."},
    {"Each shot jumps to one more enemy.",
     "Each shot bounces on to another."},
    {"Long range. Shots follow the target.", "Homing, from far away."},
    {"Fires slowly, but with a huge blast.",
     "A rare blast that clears a crowd."},
    {"Fires 3 smaller missiles at once.", "Three at once, each on the hunt."},
    {"Longer range, and 10 more jumps.",
     "Runs down a whole column, from afar."},
    {"Nearly stops each enemy for a moment.",
     "Each jolt all but stops them."},
    {"Burns enemies, so they can't heal.",
     "Sets alight, which stops healing."},
    {"Jumps to 3 more, and burns longer.",
     "Spreads, and burns on down the road."},
    {"A fast jet that hits more enemies.",
     "A steady jet that burns all in it."},
    {"A long-range gun, built on water.", "A long gun for the water."},
    {"Fires 3 exploding shots at once.", "Three bursting shells."},
    {"Earns 1 more gold for each kill.",
     "Takes a coin from each of its kills."},
    {"Earns 70 gold after each wave.", "Brings gold home after every wave."},
    {"A trap for the road. It wears out.",
     "Lies on the road, and wears out."},
    {"Stays, and refills after each wave.",
     "Stays, and is reset after each wave."},
    {"A few big blasts in each wave.", "A few great blasts in each wave."},
    {"Never wears out. Removes armour.",
     "Never wears out, and strips armour."},
    {"Speeds up towers. Shows the hidden.",
     "Hastens neighbours; reveals blinkers."},
    {"Towers near it can't be stunned.", "Its neighbours can't be stunned."},
    {"Towers near it get more range.", "Its neighbours shoot farther."},
    {"Helps every tower on the board.", "Every tower is its neighbour."},
    {"fast but weak", "fast and frail"},
    {"Slow them with glue, or put spikes on the road.",
     "Glue them, or catch them with spikes."},
    {"armour blocks small hits", "shrugs off small hits"},
    {"Build under its dotted path. Missile is best.",
     "Missile, or anything but cannon under its flight."},
    {"hidden on half the tiles", "hides on every other tile"},
    {"A watch reveals it. A dart with Keen eyes can see it.",
     "Watch reveals it, and a dart with Keen eyes sees it."},
    {"Hit it from far away, with rail, missile or boat.",
     "Outrange it with rail, missile or boat."},
    {"splits into 3 when killed", "breaks into three"},
    {"Kill it early. Use cannon, zap or tack on the pieces.",
     "Break it early, with cannon, zap or tack behind."},
    {"heals enemies near it", "heals its neighbours"},
    {"Pyre stops healing. Or kill each enemy with one big hit.",
     "Pyre stops healing. Big single hits outrun it."},
    {"heals, and resists sharp", "heals itself, thick hide"},
    {"gets lost in mazes", "doesn't know the way"},
    {"Leave dead ends in your maze, with towers beside them.",
     "Leave dead ends open, and keep them under fire."},
    {"boss, releases a swarm", "boss, sheds a swarm"},
    {"Use big hits on her, and splash on her swarm.",
     "Big guns for her, and splash behind them for her brood."},
    {"Slow it with glue. Use blasts, or remove its armour.",
     "Glue it, and blast it from afar or break its armour."},
    {"Kills near the bottom score more points.",
     "The lower a monster dies, the more it pays."},
    {"Scarabs fire 3 shots at once. Stop between them.",
     "Fans of three. Find the gap, and stop in it."},
    {"Missiles turn slowly. Dodge at the last moment.",
     "A missile turns slowly. Sidestep it late."},
    {"Snipers shoot at where you are. Keep moving.",
     "Snipers shoot where you are. Be somewhere else."},
    {"The thunder clouds fire 5 shots at once.",
     "It rains from the thunderheads, five at a time."},
    {"Kill the leviathan. It speeds up when it is hurt.",
     "Bring down the leviathan. It runs when it is hurt."},
};

/* `at` is just after a quote. If a reworded text and its closing quote are
 * there, writes its first wording. Returns how many bytes that replaces. */
static size_t replace(const char *at, FILE *out)
{
    size_t length = strcspn(at, "\"");
    for (int i = 0; i < LENGTH(WORDINGS); i++) {
        const char *now = WORDINGS[i].now;
        if (strncmp(at, now, length) == 0 && now[length] == '\0') {
            fputs(WORDINGS[i].first, out);
            return length;
        }
    }
    return 0;
}

char *with_first_wording(const char *content)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    for (const char *quote; (quote = strchr(content, '"'));) {
        fwrite(content, 1, (size_t)(quote + 1 - content), out);
        content = quote + 1 + replace(quote + 1, out);
    }
    fputs(content, out);
    return writer_close(&writer);
}
