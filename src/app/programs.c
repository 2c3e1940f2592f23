#include "app/programs.h"

#include "base/names.h"
#include "base/plural.h"
#include "lines/answers.h"
#include "lines/programs/faults.h"
#include "ui/dialog.h"

#include <unistd.h>

static bool programs_fit(const Options *options, const Map *map,
                         Problems *problems)
{
    int seats = map_seats(map), count = options->program_count;
    bool has_bot = option_given(options, OPTION_BOT);
    if (!map_mode(map)->takes_programs)
        return problem_in(problems, map->id,
                          "a program can play only tower defence");
    if (count + has_bot > seats)
        return problem_in(problems, map->id,
                          "this game has %s, too few for each "
                          "--program%s; --seats N makes it co-op, and "
                          "'glacis arena' compares programs",
                          counted(seats, "seat").text,
                          has_bot ? " and --bot" : "");
    return count == seats || has_bot ||
           problem_in(problems, map->id,
                      "this game has %d seats; give a --program for each, or "
                      "--bot NAME for the rest",
                      seats);
}

static ProgramSettings settings_of(const Options *options, bool on_screen)
{
    return (ProgramSettings){options->turn_time, .is_watched = on_screen,
                             .keeps_errors =
                                 on_screen && isatty(STDERR_FILENO)};
}

bool programs_attach(Programs *programs, const Options *options,
                     Session *session, Pilot *pilot, bool on_screen,
                     Problems *problems)
{
    if (options->program_count == 0)
        return true;
    if (!programs_fit(options, session->map, problems))
        return false;
    Entrant entrants[SEATS_MAX];
    for (int seat = 0; seat < SEATS_MAX; seat++)
        entrants[seat] =
            (Entrant){options->programs[seat], .bot = (BotKind)options->bot};
    referee_attach(&programs->referee, pilot, session, entrants,
                   settings_of(options, on_screen));
    return true;
}

Agent *programs_start_one(Programs *programs, const Options *options,
                          int seat)
{
    Program *program = &programs->referee.programs[seat];
    programs->referee.seats = seat + 1;
    program_start(program, seat, options->programs[0],
                  settings_of(options, true));
    return &program->agent;
}

static int64_t observe(Observer *observer, Ui *ui, int64_t now)
{
    (void)now;
    Programs *programs = (Programs *)observer;
    const Program *program = referee_first_forfeit(&programs->referee);
    if (!program || programs->has_shown_forfeit)
        return NEVER;
    programs->has_shown_forfeit = true;
    Phrase words = last_error_line(&program->process);
    char *text = text_format(
        "%s%s%s", program->fault.text,
        *words.text ? "\n\nIts standard error ends:\n" : "", words.text);
    dialog_tell(ui, "The program forfeits", text);
    free(text);
    return 0;
}

void programs_observe(Programs *programs, Ui *ui)
{
    programs->observer.observe = observe;
    ui_add_observer(ui, &programs->observer);
}

static void print_errors(const Bytes *errors)
{
    Names lines = names_split(errors->items, "\r\n");
    for (int i = 0; i < lines.count; i++)
        text_put_line(lines.items[i], stderr);
    names_free(&lines);
}

void programs_finish(Programs *programs)
{
    Referee *referee = &programs->referee;
    fflush(stdout);
    for (int seat = 0; seat < referee->seats; seat++) {
        Program *program = &referee->programs[seat];
        print_errors(&program->process.last_errors);
        if (program->refused > 0)
            say(stderr, "glacis: '%.200s' %s", program->command,
                describe_refusals(program->refused,
                                  program->first_refusal.text)
                    .text);
        if (program->forfeit)
            say(stderr, "glacis: '%.200s' forfeits (%s). %s",
                program->command, FORFEIT_NAMES[program->forfeit],
                program->fault.text);
    }
    referee_free(referee);
}
