#include "match/table/roster.h"

#include "base/clock.h"
#include "base/names.h"

static void name_seat(Seat *seat, Sitter sitter, const char *name)
{
    seat->sitter = sitter;
    snprintf(seat->name, sizeof seat->name, "%.*s", PLAYER_LENGTH, name);
}

Roster roster_new(const TableHead *head)
{
    Roster roster = {head->game.seats, .has_begun = head->is_resumed,
                     .is_adjourned = head->is_resumed, .pauser = NOBODY};
    Names names = names_split(head->sitters, ",");
    for (int i = 0; i < MIN(names.count, roster.count); i++) {
        const char *name = names.items[i];
        bool is_bot = *name == '+';
        name_seat(&roster.seats[i], is_bot ? SEAT_BOT : SEAT_ABSENT,
                  name + is_bot);
        roster.seats[i].is_kept = true;
    }
    names_free(&names);
    return roster;
}

void roster_write_sitters(const Roster *roster, char sitters[NOTE_TEXT_SIZE])
{
    int length = 0;
    for (int i = 0; i < roster->count; i++)
        length += snprintf(
            sitters + length, (size_t)(NOTE_TEXT_SIZE - length), "%s%s%s",
            i ? "," : "", roster->seats[i].sitter == SEAT_BOT ? "+" : "",
            roster->seats[i].name);
}

int roster_seat_of(const Roster *roster, Token token)
{
    for (int i = 0; i < roster->count; i++)
        if (roster->seats[i].sitter == SEAT_PRESENT &&
            roster->seats[i].token == token)
            return i;
    return NOBODY;
}

int roster_seat_named(const Roster *roster, const char *player)
{
    for (int i = 0; i < roster->count; i++)
        if (roster->seats[i].sitter >= SEAT_PRESENT &&
            text_same(roster->seats[i].name, player))
            return i;
    return NOBODY;
}

int roster_count(const Roster *roster, Sitter sitter)
{
    int count = 0;
    for (int i = 0; i < roster->count; i++)
        count += roster->seats[i].sitter == sitter;
    return count;
}

int roster_first(const Roster *roster, Sitter sitter)
{
    for (int i = 0; i < roster->count; i++)
        if (roster->seats[i].sitter == sitter)
            return i;
    return NOBODY;
}

int roster_pace(const Roster *roster)
{
    int pace = PACE_MOST;
    for (int i = 0; i < roster->count; i++)
        if (roster->seats[i].sitter == SEAT_PRESENT)
            pace = MIN(pace, roster->seats[i].pace);
    return pace;
}

/* A player's own seat is theirs again, even from another of their processes.
 */
static int sit(Roster *roster, const Note *note)
{
    int place = roster_seat_named(roster, note->text);
    place = place == NOBODY ? roster_first(roster, SEAT_FREE) : place;
    if (place == NOBODY)
        return NOBODY;
    Seat *seat = &roster->seats[place];
    name_seat(seat, SEAT_PRESENT, note->text);
    seat->token = note->from;
    seat->answered = roster->call;
    seat->pace = PACE_NORMAL;
    return place;
}

static int seat_bot(Roster *roster, const Note *note)
{
    int place = roster_first(roster, SEAT_FREE);
    if (place != NOBODY)
        name_seat(&roster->seats[place], SEAT_BOT, note->text);
    return place;
}

static int unseat(Roster *roster, int place)
{
    if (place == NOBODY)
        return NOBODY;
    Seat *seat = &roster->seats[place];
    seat->sitter =
        roster->has_begun || seat->is_kept ? SEAT_ABSENT : SEAT_FREE;
    seat->is_ready = false;
    seat->rewind = 0;
    if (roster->pauser == place)
        roster->pauser = NOBODY;
    return place;
}

/* If its answer got into the log first, it stays. */
static int drop(Roster *roster, const Note *note)
{
    int place = roster_seat_of(roster, note->a);
    return place != NOBODY && roster->seats[place].answered < note->b
               ? unseat(roster, place)
               : NOBODY;
}

int roster_read(Roster *roster, const Note *note)
{
    int from = roster_seat_of(roster, note->from);
    int moved = note->type == NOTE_SIT     ? sit(roster, note)
                : note->type == NOTE_BOT   ? seat_bot(roster, note)
                : note->type == NOTE_LEAVE ? unseat(roster, from)
                : note->type == NOTE_DROP  ? drop(roster, note)
                                           : NOBODY;
    roster->call += note->type == NOTE_CALL;
    if (note->type == NOTE_HERE && from != NOBODY)
        roster->seats[from].answered = note->a;
    bool all_are_here = roster_count(roster, SEAT_ABSENT) == 0;
    roster->has_begun |= all_are_here && roster_count(roster, SEAT_FREE) == 0;
    if (all_are_here || roster_keeper(roster) == NOBODY)
        roster->is_adjourned = !all_are_here;
    return moved;
}
