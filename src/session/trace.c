#include "session/trace.h"

#include "session/language.h"
#include "session/state.h"
#include "sim/defence/offer.h"
#include "sim/defence/versus.h"

#include <inttypes.h>

const char *const OUTCOME_NAMES[] = {"open", "won", "lost", "drawn", NULL};

/* Each line's pattern. A $ and a letter stand for a part of the event: see
 * print_part. */
static const char *const PATTERNS[EVENT_TYPES] = {
    [EVENT_BUILD] = "build tower=$t kind=$T x=$x y=$y$S",
    [EVENT_UPGRADE] = "upgrade tower=$t branch=$B tier=$a$S",
    [EVENT_SELL] = "sell tower=$t refund=$a$S",
    [EVENT_WAVE] = "wave wave=$d bonus=$a$S",
    [EVENT_SPAWN] = "spawn enemy=$e kind=$E route=$R x=$x y=$y",
    [EVENT_STEP] = "step enemy=$e x=$x y=$y",
    [EVENT_FIRE] = "fire tower=$t shot=$s target=$e angle=$A$U",
    [EVENT_SHOOT] = "shoot enemy=$e shot=$s target=$t angle=$A$U",
    [EVENT_HIT] = "hit shot=$s enemy=$e damage=$a health=$l how=$H$U",
    [EVENT_BURN] = "burn enemy=$e damage=$a health=$l",
    [EVENT_HEAL] = "heal enemy=$e amount=$a health=$l",
    [EVENT_STUN] = "stun shot=$s tower=$t ticks=$a",
    [EVENT_EXPIRE] = "expire shot=$s why=$F",
    [EVENT_KILL] = "kill enemy=$e bounty=$a",
    [EVENT_LEAK] = "leak enemy=$e lives=$L kind=$E health=$l",
    [EVENT_WORN] = "worn tower=$t",
    [EVENT_WAVE_END] = "clear wave=$d reward=$a interest=$l",
    [EVENT_WIN] = "win stars=$a",
    [EVENT_TOWER_LEVEL] = "rank tower=$t rank=$a$S",
    [EVENT_SPECIAL] = "special rule=$Q tower=$t shot=$s enemy=$e x=$x y=$y",
    [EVENT_DIVE] = "dive enemy=$e x=$x y=$y",
    [EVENT_SURFACE] = "surface enemy=$e x=$x y=$y",
    [EVENT_LEAP] = "leap enemy=$e x=$x y=$y",
    [EVENT_DROP] = "drop enemy=$e x=$x y=$y",
    [EVENT_FORM] = "phase enemy=$e phase=$d",
    [EVENT_MARK] = "mark enemy=$e x=$x y=$y ticks=$a",
    [EVENT_FALTER] = "falter enemy=$e x=$x y=$y",
    [EVENT_BLOW] = "blow enemy=$e x=$x y=$y",
    [EVENT_RAZE] = "raze tower=$t kind=$T x=$x y=$y",
    [EVENT_POWER] = "power kind=$P x=$x y=$y$S",
    [EVENT_LAND] = "land kind=$P x=$x y=$y",
    [EVENT_FADE] = "fade kind=$P x=$x y=$y broken=$d",
    [EVENT_CLEAR_FOREST] = "fell x=$x y=$y cost=$a$S",
    [EVENT_RUBBLE] = "rubble x=$x y=$y",
    [EVENT_CHANGE] = "change wave=$d",
    [EVENT_EVICT] = "evict tower=$t refund=$a$S",
    [EVENT_RELOCATE] = "relocate tower=$t x=$x y=$y$S",
    [EVENT_DENT] = "dent tower=$t enemy=$e damage=$a health=$l",
    [EVENT_EXPLODE] = "explode x=$x y=$y damage=$a",
    [EVENT_LAP] = "lap enemy=$e kind=$E health=$l",
    [EVENT_COINS] = "coins x=$x y=$y gold=$a",
    [EVENT_COLLECT] = "collect unit=$u x=$x y=$y gold=$a",
    [EVENT_TURN] = "turn enemy=$e x=$x y=$y health=$l",
    [EVENT_MARCH] = "march unit=$u x=$x y=$y$S",
    [EVENT_RALLY] = "rally tower=$t x=$x y=$y$S",
    [EVENT_ABILITY] = "ability unit=$u kind=$P x=$x y=$y$S",
    [EVENT_ARRIVE] = "arrive unit=$u x=$x y=$y",
    [EVENT_ENLIST] = "enlist unit=$u x=$x y=$y$S",
    [EVENT_HOLD] = "hold unit=$u enemy=$e",
    [EVENT_BREAK] = "break unit=$u enemy=$e",
    [EVENT_WOUND] = "wound unit=$u enemy=$e damage=$a health=$l",
    [EVENT_FALL] = "fall unit=$u",
    [EVENT_RISE] = "rise unit=$u",
    [EVENT_UNIT_LEVEL] = "promote unit=$u level=$a",
    [EVENT_GIVE] = "give to=$R gold=$a$S",
    [EVENT_PAY] = "pay wave=$d reward=$a interest=$l$S",
    [EVENT_SEND] = "send kind=$E count=$d ticks=$l income=$a$S",
    [EVENT_OFFER] = "offer what=$W choices=$O",
    [EVENT_TAKE] = "take choice=$C",
    [EVENT_BATTLE] = "battle $N lives=$L",
    [EVENT_LEVEL] = "level level=$d",
    [EVENT_SHIP] = "ship x=$x y=$y",
    [EVENT_STRUCK] = "struck lives=$L shot=$s",
    [EVENT_LEAVE] = "leave enemy=$e why=$D",
    [EVENT_GOAL] = "goal score=$a",
};

/* Where a mode says it differently. */
static const char *const OWN_PATTERNS[MODE_COUNT][EVENT_TYPES] = {
    [MODE_VERSUS][EVENT_SPAWN] =
        "spawn enemy=$e kind=$E route=$R x=$x y=$y$S",
    [MODE_VERSUS][EVENT_KILL] = "kill enemy=$e bounty=$a$S",
    [MODE_VERSUS][EVENT_LEAK] = "leak enemy=$e lives=$L kind=$E health=$l$S",
    [MODE_SORTIE][EVENT_FIRE] = "fire shot=$s angle=$A by=ship",
    [MODE_SORTIE][EVENT_SHOOT] = "fire shot=$s angle=$A by=enemy enemy=$e",
    [MODE_SORTIE][EVENT_KILL] = "kill enemy=$e bounty=$a points=$a y=$d",
};

static int64_t number_part(const Event *event, char letter)
{
    switch (letter) {
    case 't': return event->tower;
    case 'u': return event->unit;
    case 's': return event->shot;
    case 'e': return event->enemy;
    case 'x': return tile_of(event->at).x;
    case 'y': return tile_of(event->at).y;
    case 'd': return event->detail;
    case 'R': return event->detail + 1;
    case 'A': return angle_sector((int)event->amount, 360);
    case 'L': return event->lives;
    case 'l': return event->left;
    default: return event->amount;
    }
}

static void print_seat(FILE *out, const Map *map, int seat)
{
    if (map_seats(map) > 1 && seat != NO_SEAT)
        fprintf(out, " seat=%d", seat + 1);
}

static void print_siege_part(FILE *out, const Siege *siege,
                             const Event *event, char letter)
{
    if (letter == 'N') {
        fprintf(out, "battle=%d map=%s army=%s perilous=%d", siege->battle,
                siege->front.name, siege->front.army, siege->front.perilous);
        return;
    }
    const RunOffer *offer = &siege->offers.items[event->detail];
    if (letter == 'W')
        fputs(OFFER_NAMES[offer->what], out);
    else if (letter == 'C')
        fputs(offer->choices.items[event->kind].name, out);
    for (int i = 0; letter == 'O' && i < offer_size(offer); i++)
        fprintf(out, "%s%s", i ? "," : "", offer->choices.items[i].name);
}

static void print_part(FILE *out, const Map *map, const Event *event,
                       char letter)
{
    static const char *const HOWS[] = {"direct", "splash", "jump"};
    static const char *const FATES[] = {"", "pierce", "reach", "edge",
                                        "level"};
    static const char *const SPECIALS[] = {
        "bounce",   "return", "lay",   "mine",   "prism", "throw",
        "overkill", "spread", "spark", "freeze", "wire",  "duet"};
    static const char *const DEPARTURES[] = {"ram", "rows", "level"};
    switch (letter) {
    case 'T': fputs(map->towers.items[event->kind].name, out); break;
    case 'E': fputs(map->enemies.items[event->kind].name, out); break;
    case 'P': fputs(map_power(map, event->kind)->name, out); break;
    case 'S': print_seat(out, map, event->seat); break;
    case 'U':
        if (event->unit)
            fprintf(out, " unit=%" PRId64, event->unit);
        break;
    case 'W':
    case 'O':
    case 'C':
    case 'N': print_siege_part(out, &map->hand.siege, event, letter); break;
    case 'B': fputc('a' + event->detail, out); break;
    case 'H': fputs(HOWS[event->detail], out); break;
    case 'Q': fputs(SPECIALS[event->detail], out); break;
    case 'D': fputs(DEPARTURES[event->detail], out); break;
    case 'F': fputs(FATES[event->detail], out); break;
    default: fprintf(out, "%" PRId64, number_part(event, letter));
    }
}

static void print_events(void *out, const World *world)
{
    EACH (const Event, event, world->events) {
        fprintf(out, "tick=%" PRId64 " event=", world->tick);
        const char *own = OWN_PATTERNS[map_mode_id(world->map)][event->type];
        for (const char *at = own ? own : PATTERNS[event->type]; *at; at++) {
            if (*at == '$')
                print_part(out, world->map, event, *++at);
            else
                fputc(*at, out);
        }
        fputc('\n', out);
    }
}

static void print_refusal(void *out, const World *world, Command command,
                          Refusal why)
{
    fprintf(out, "tick=%" PRId64 " event=refused why=%s command=%s",
            world->tick, refusal_name(why), COMMANDS[command.type].verb);
    print_seat(out, world->map, command.seat);
    fputc('\n', out);
}

Listener trace_listener(FILE *out, bool everything)
{
    return (Listener){everything ? print_events : NULL, print_refusal, out};
}

void trace_totals(FILE *out, const World *world, Outcome outcome, int own)
{
    fprintf(
        out,
        "tick=%" PRId64 " event=end outcome=%s wave=%d lives=%d gold=%" PRId64
        " score=%" PRId64 " hash=%016" PRIx64,
        world->tick, OUTCOME_NAMES[outcome_seen(world->map, outcome, own)],
        wave_in_run(world), lives_for(world, own), world->purses[own],
        world->score, state_hash(world));
    int seats = map_seats(world->map);
    for (int seat = 0; seat < seats && seats > 1; seat++)
        fprintf(out, "%s%" PRId64,
                seat ? "," : " purses=", world->purses[seat]);
    if (map_is_siege(world->map))
        fprintf(out, " battle=%d", world->map->hand.siege.battle);
    if (map_is_versus(world->map))
        fprintf(out, " winner=%d sides=%d,%d", versus_winner(outcome),
                world->lives_of[0], world->lives_of[1]);
}

void trace_end(FILE *out, const World *world)
{
    trace_totals(out, world, (Outcome)world->outcome, 0);
    fputc('\n', out);
}
