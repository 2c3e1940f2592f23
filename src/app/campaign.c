/* glacis campaign: the campaign's page. Line mode has no pages, so it reads
 * out the medals, and plays the first map that is not yet won. */
#include "app/app.h"
#include "app/console.h"
#include "app/lines.h"
#include "lines/answers.h"
#include "match/match.h"
#include "screens/menus/map_list.h"
#include "screens/menus/maps.h"

static void tell_medals(const MapItem *item, int number)
{
    const Medals *medals = &item->medals;
    if (!medals->won)
        return;
    say(stdout,
        "Map %d, %s, is won. Stars: %d on easy, %d on normal, %d on hard. "
        "Challenges won: %d of %d.",
        number, item->name, medals->stars[EASY], medals->stars[NORMAL],
        medals->stars[HARD],
        (medals->challenges[0] > 0) + (medals->challenges[1] > 0),
        item->challenges);
}

static int play_in_lines(const Options *options)
{
    MapList maps = map_list_pack(
        options->store, must_have(pack_open("campaign", IGNORE_PROBLEMS)));
    for (int i = 0; i < maps.items.count; i++)
        tell_medals(&maps.items.items[i], i + 1);
    Map *map = must_have(map_list_open(&maps, maps.suggested, options->store,
                                       IGNORE_PROBLEMS));
    say(stdout, "Map %d of %d: %s", maps.suggested + 1, maps.items.count,
        map->about);
    map_list_free(&maps);
    Session *session = session_new(map, (Difficulty)options->difficulty,
                                   match_fresh_seed(map));
    return lines_play(session, match_fresh_save(options->store, session),
                      NULL);
}

int run_campaign(const Options *options)
{
    if (lines_are_wanted(options))
        return play_in_lines(options);
    Console console;
    if (!console_open(&console, options))
        return STATUS_FAILED;
    campaign_open_on(&console.ui, (Difficulty)options->difficulty);
    return console_run(&console);
}
