#include "match/table/roster.h"

#include "base/clock.h"

static void name_seat(Seat *seat, SeatState state, const char *name)
{
    seat->state = state;
    snprintf(seat->name, sizeof seat->name, "%.*s", PLAYER_LENGTH, name);
}

Roster roster_new(const TableHead *head)
{
    Roster roster = {head->game.seats, .has_begun = head->is_resumed,
                     .all_have_left = head->is_resumed, .pauser = NOBODY,
                     .format = head->format};
    memcpy(roster.friends, head->friends, sizeof roster.friends);
    Names names = names_split(head->players, ",");
    for (int i = 0; i < MIN(names.count, roster.count); i++) {
        const char *name = names.items[i];
        bool is_bot = *name == '+';
        name_seat(&roster.seats[i], is_bot ? SEAT_BOT : SEAT_ABSENT,
                  name + is_bot);
        roster.seats[i].is_reserved = true;
    }
    names_free(&names);
    return roster;
}

void roster_write_players(const Roster *roster, char players[NOTE_TEXT_SIZE])
{
    int length = 0;
    for (int i = 0; i < roster->count; i++)
        length += snprintf(
            players + length, (size_t)(NOTE_TEXT_SIZE - length), "%s%s%s",
            i ? "," : "", roster->seats[i].state == SEAT_BOT ? "+" : "",
            roster->seats[i].name);
}

int roster_seat_of(const Roster *roster, Token token)
{
    for (int i = 0; i < roster->count; i++)
        if (roster->seats[i].state == SEAT_PRESENT &&
            roster->seats[i].token == token)
            return i;
    return NOBODY;
}

int roster_seat_named(const Roster *roster, const char *player)
{
    for (int i = 0; i < roster->count; i++)
        if (roster->seats[i].state >= SEAT_PRESENT &&
            text_same(roster->seats[i].name, player))
            return i;
    return NOBODY;
}

bool roster_has_place_for(const Roster *roster, const char *player)
{
    return roster_seat_named(roster, player) != NOBODY ||
           (roster_count(roster, SEAT_FREE) > 0 &&
            (!*roster->friends ||
             names_listed(player, roster->friends, ", ")));
}

bool roster_has_name_clash(const Roster *roster, const char *player)
{
    int seat = roster_seat_named(roster, player);
    return !roster->has_begun && seat != NOBODY &&
           roster->seats[seat].state == SEAT_PRESENT;
}

int roster_count(const Roster *roster, SeatState state)
{
    int count = 0;
    for (int i = 0; i < roster->count; i++)
        count += roster->seats[i].state == state;
    return count;
}

int roster_first(const Roster *roster, SeatState state)
{
    for (int i = 0; i < roster->count; i++)
        if (roster->seats[i].state == state)
            return i;
    return NOBODY;
}

int64_t roster_silence(const Roster *roster)
{
    int seconds = INT_MAX;
    for (int i = 0; i < roster->count; i++)
        if (roster->seats[i].state == SEAT_PRESENT)
            seconds = MIN(seconds, roster->seats[i].silence);
    return (int64_t)seconds * SECOND;
}

int roster_pace(const Roster *roster)
{
    int pace = PACE_MOST;
    for (int i = 0; i < roster->count; i++)
        if (roster->seats[i].state == SEAT_PRESENT)
            pace = MIN(pace, roster->seats[i].pace);
    return pace;
}

/* A player gets their own seat back, even if another process has it. */
static int sit(Roster *roster, const Note *note)
{
    int index = roster_seat_named(roster, note->text);
    index = index == NOBODY ? roster_first(roster, SEAT_FREE) : index;
    if (index == NOBODY)
        return NOBODY;
    Seat *seat = &roster->seats[index];
    name_seat(seat, note->a ? SEAT_ABSENT : SEAT_PRESENT, note->text);
    seat->has_finished = false;
    seat->token = note->from;
    seat->answered = roster->call;
    seat->pace = PACE_NORMAL;
    seat->silence = 0;
    return index;
}

static int seat_bot(Roster *roster, const Note *note)
{
    int index = roster_first(roster, SEAT_FREE);
    if (index != NOBODY)
        name_seat(&roster->seats[index], SEAT_BOT, note->text);
    return index;
}

static int unseat(Roster *roster, int index)
{
    if (index == NOBODY)
        return NOBODY;
    Seat *seat = &roster->seats[index];
    seat->state =
        roster->has_begun || seat->is_reserved ? SEAT_ABSENT : SEAT_FREE;
    seat->is_ready = false;
    seat->rewind = 0;
    if (roster->pauser == index)
        roster->pauser = NOBODY;
    return index;
}

/* A player whose answer reached the log before this note is not dropped. */
static int drop(Roster *roster, const Note *note)
{
    int index = roster_seat_of(roster, note->a);
    return index != NOBODY && roster->seats[index].answered < note->b
               ? unseat(roster, index)
               : NOBODY;
}

static void rename_friend(Roster *roster, const char *old, const char *name)
{
    Names friends = names_split(roster->friends, ", ");
    size_t length = 0;
    for (int i = 0; i < friends.count; i++) {
        const char *each =
            text_same(friends.items[i], old) ? name : friends.items[i];
        size_t room = sizeof roster->friends - length;
        if (strlen(each) + 1 < room)
            length += (size_t)snprintf(roster->friends + length, room, "%s%s",
                                       length ? "," : "", each);
    }
    names_free(&friends);
}

static int rename_player(Roster *roster, const Note *note)
{
    char old[PLAYER_LENGTH + 1], name[PLAYER_LENGTH + 1];
    if (sscanf(note->text, "%16s %16s", old, name) != 2)
        return NOBODY;
    rename_friend(roster, old, name);
    int index = roster_seat_named(roster, old);
    if (index != NOBODY) {
        Seat *seat = &roster->seats[index];
        name_seat(seat, seat->state, name);
        seat->has_finished |= strcmp(name, REMOVED_PLAYER) == 0;
    }
    return index;
}

static int change_seat(Roster *roster, int from, const Note *note)
{
    switch (note->type) {
    case NOTE_SIT: return sit(roster, note);
    case NOTE_BOT: return seat_bot(roster, note);
    case NOTE_LEAVE: return unseat(roster, from);
    case NOTE_DROP: return drop(roster, note);
    case NOTE_RENAME: return rename_player(roster, note);
    default: return NOBODY;
    }
}

int roster_read(Roster *roster, const Note *note)
{
    int from = roster_seat_of(roster, note->from);
    int changed = change_seat(roster, from, note);
    roster->call += note->type == NOTE_CALL;
    if (note->type == NOTE_HERE && from != NOBODY)
        roster->seats[from].answered = note->a;
    bool all_are_here = roster_count(roster, SEAT_ABSENT) == 0;
    roster->has_begun |= all_are_here && roster_count(roster, SEAT_FREE) == 0;
    if (all_are_here || roster_keeper(roster) == NOBODY)
        roster->all_have_left = !all_are_here;
    return changed;
}
