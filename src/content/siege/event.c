/* Turns a page of an event into an offer. data/siege/events.cfg says what
 * each key means. */
#include "base/names.h"
#include "content/cards/keys.h"
#include "content/siege/dealer.h"

/* Picks one of a list of words. An empty list gives "". */
static void pick_word(const char *words, Random *random, char *word)
{
    Names names = names_split(words, " ");
    snprintf(word, NAME_SIZE, "%s",
             names.count ? names.items[random_below(random, names.count)]
                         : "");
    names_free(&names);
}

/* Each of these three replaces a kind or a rarity in `name` by a card. If
 * there is none that fits, they empty it and return false. */
static bool find_gain(Dealer *dealer, char *name)
{
    int kind = text_index(name, CARD_KIND_NAMES);
    int rarity = text_index(name, RARITY_NAMES);
    int odds[RARITIES] = {0};
    odds[MAX(rarity, COMMON)] = 1;
    bool found = kind >= 0 || rarity >= 0
                     ? draft_card(dealer->map, &dealer->offer,
                                  kind >= 0 ? 1 << kind : RELICS, odds,
                                  &dealer->random, name) &&
                           (kind < 0 || plan_card(name)->kind == kind)
                     : draft_is_useful(dealer->map, plan_card(name));
    if (!found)
        *name = '\0';
    return found;
}

/* A commander's own cards and an event's are lost only by name. */
static bool find_held(Dealer *dealer, char *name, bool is_to_improve)
{
    int kind = text_index(name, CARD_KIND_NAMES), seen = 0;
    const Card *found = NULL;
    EACH (const Card, card, dealer->run.hand)
        if ((text_same(card->name, name) ||
             (card->kind == kind && (card->offered || is_to_improve))) &&
            (!is_to_improve || draft_can_improve(dealer->map, card)) &&
            random_below(&dealer->random, ++seen) == 0)
            found = card;
    snprintf(name, NAME_SIZE, "%s", found ? found->name : "");
    return found;
}

static bool find_veteran(Dealer *dealer, RunChoice *choice, VeteranFate fate)
{
    choice->veteran = dealer->run.siege.veteran;
    choice->sets_veteran = *choice->veteran.name != '\0';
    if (fate == VETERAN_LEAVES)
        choice->veteran = (Veteran){0};
    else if (!veteran_train(&choice->veteran, dealer->map))
        choice->sets_veteran = false;
    return choice->sets_veteran;
}

/* Copies a text, with the veteran's name in place of each $. A name from an
 * edited record may be too long for that. */
static void tell(const Dealer *dealer, const char *text, char *to, int most)
{
    char *told = text_replace(text, '$', dealer->run.siege.veteran.name);
    sprintf(to, "%s", (int)strlen(told) <= most ? told : text);
    free(told);
}

/* The last choice can always be taken: it costs only what the run has. */
static void add_option(Dealer *dealer, const EventOption *option,
                       bool is_last)
{
    const World *world = dealer->world;
    RunChoice choice = option->choice;
    tell(dealer, option->choice.about, choice.about, ABOUT_SIZE / 4 - 1);
    pick_word(option->choice.then, &dealer->random, choice.then);
    bool works = !*choice.gains || find_gain(dealer, choice.gains);
    works &= !*choice.loses || find_held(dealer, choice.loses, false);
    works &= !*choice.improves || find_held(dealer, choice.improves, true);
    works &= option->veteran == VETERAN_STAYS ||
             find_veteran(dealer, &choice, (VeteranFate)option->veteran);
    choice.lives =
        MIN(choice.lives, MAX(world_starting_lives(world) - world->lives, 0));
    /* Nobody should pay for lives that they have no room for. */
    works &= choice.lives || !option->choice.lives || *choice.loses;
    if (is_last) {
        choice.coins = MAX(choice.coins, -dealer->run.siege.coins);
        choice.lives = MAX(choice.lives, 1 - world->lives);
    }
    if (works || is_last)
        dealer_add(dealer, option->choice.name, choice);
}

static void add_options(Dealer *dealer, const EventPlan *event)
{
    dealer->offer.choices.count = 0;
    EACH (const EventOption, option, event->choices)
        add_option(dealer, option, option == ARRAY_LAST(event->choices));
}

/* It must leave the player something to decide. */
static bool may_happen(Dealer *dealer, const EventPlan *event)
{
    const Run *run = &dealer->run;
    bool may = !event->follows &&
               (!event->region || event->region == run_stop(run)->region + 1);
    EACH (const Stop, stop, run->siege.stops)
        may &= !text_same(stop->front.name, event->name);
    if (may)
        add_options(dealer, event);
    may = may && offer_size(&dealer->offer) > 1;
    dealer->offer.choices.count = 0;
    return may;
}

static const EventPlan *draw_event(Dealer *dealer)
{
    const EventPlan *drawn = NULL;
    int total = 0;
    EACH (const EventPlan, event, siege_plan()->events) {
        if (!may_happen(dealer, event))
            continue;
        total += event->odds;
        if (random_below(&dealer->random, total) < event->odds)
            drawn = event;
    }
    return drawn;
}

/* If a later release has dropped the next page, the event just ends. */
void deal_event(Dealer *dealer, const RunOffer *last, const RunChoice *answer)
{
    const EventPlan *event =
        *answer->then ? plan_event(answer->then) : draw_event(dealer);
    if (!event)
        return;
    RunOffer *offer = &dealer->offer;
    offer->what = OFFER_OF_EVENT;
    memcpy(offer->name, event->name, NAME_SIZE);
    memcpy(offer->title, event->follows ? last->title : event->title,
           NAME_SIZE);
    tell(dealer, event->text, offer->text, STORY_LENGTH);
    add_options(dealer, event);
}
