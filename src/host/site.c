#include "host/site.h"

#include "base/date.h"
#include "base/file.h"
#include "content/catalog.h"
#include "content/siege/battle.h"
#include "host/html.h"
#include "host/presence.h"
#include "host/site_files.h"
#include "screens/menus/game_label.h"
#include "session/trace.h"
#include "store/boards.h"
#include "store/ladder.h"
#include "store/lock.h"
#include "words/units.h"

#include <inttypes.h>
#include <unistd.h>

typedef struct {
    const Store *store;
    SiteFiles files;
    bool has_game; /* the web build is in the folder "play" */
    Date today;
    Writer csv;
    /* The rows of the front page's two lists of leaderboards. */
    Names maps, days;
} Site;

/* The date of a daily map or a daily siege, or NULL for any other map. */
static const char *day_of(const char *map)
{
    bool is_daily = siege_is_daily(map) || text_starts(map, "daily:");
    return is_daily ? strchr(map, ':') + 1 : NULL;
}

/* A record of today's daily would show others how to win it. */
static bool is_secret(const Site *site, const Summary *game)
{
    return day_of(game->map) &&
           strcmp(day_of(game->map), site->today.text) >= 0;
}

/* Returns the record's name in the site, or "" if it isn't there. */
static Phrase publish_record(Site *site, const Score *score)
{
    const char *id = score->record;
    if (is_secret(site, &score->game) || !name_is_safe(id))
        return (Phrase){""};
    Phrase name = phrase("records/%s" RECORD_ENDING, id);
    Path source = score_record_path(site->store, score);
    bool is_there = site_put_file(&site->files, name.text, source.text);
    return is_there ? name : (Phrase){""};
}

static Phrase marks_of(const Summary *game)
{
    Phrase marks = {""};
    for (int mark = 0; mark < SESSION_MARKS; mark++)
        if (has_bit(game->marks, mark))
            phrase_append(&marks, " ", phrase("%s", MARK_NAMES[mark]));
    return marks;
}

static void add_to_csv(FILE *out, const Score *score, const char *record)
{
    const Summary *game = &score->game;
    text_put_cell(game->map, out);
    fputc(',', out);
    text_put_cell(game_label(game).text, out);
    fprintf(out, ",%s,%d,", DIFFICULTY_NAMES[game->difficulty], score->place);
    text_put_cell(score->player, out);
    fprintf(out, ",%" PRId64 ",%d,%s,%d,%d,%s,%s,%s\n", game->score,
            game->stars, OUTCOME_NAMES[game->outcome], game->wave,
            game->lives, marks_of(game).text, date_at(score->time).text,
            record);
}

static void add_score(Site *site, const Score *score, FILE *out)
{
    const Summary *game = &score->game;
    Phrase record = publish_record(site, score);
    add_to_csv(site->csv.out, score, record.text);
    fprintf(out, "<tr><td>%d<td>", score->place);
    html_put(score->player, out);
    fprintf(out, "<td>%" PRId64 "<td>%d<td>%d<td>%d<td>%s %s<td>",
            game->score, game->stars, game->wave, game->lives,
            date_at(score->time).text, marks_of(game).text);
    if (*record.text && site->has_game)
        fprintf(out, "<a href=\"../play/index.html?replay=../%s\">watch</a> ",
                record.text);
    if (*record.text)
        fprintf(out, "<a href=\"../%s\" download>download</a>", record.text);
    fputc('\n', out);
}

/* A generated map's name doesn't say which day or seed it is. */
static Phrase title_of_board(const Summary *game)
{
    if (day_of(game->map))
        return phrase("%s: %s", day_of(game->map), game_label(game).text);
    return catalog_is_generated(summary_board(game->map))
               ? phrase("%s (%s)", game_label(game).text, game->map)
               : game_label(game);
}

static void list_board(Site *site, const char *name, const Score *best,
                       int count)
{
    Writer row;
    FILE *out = writer_open(&row);
    fprintf(out, "<tr><td><a href=\"%s\">", name);
    html_put(title_of_board(&best->game).text, out);
    fputs("</a><td>", out);
    html_put(best->player, out);
    fprintf(out, "<td>%" PRId64 "<td>%d\n", best->game.score, count);
    Names *list = day_of(best->game.map) ? &site->days : &site->maps;
    ARRAY_PUSH(*list, writer_close(&row));
}

/* A page is named by a hash, since a map's name could be a path. */
static void write_board(Site *site, Boards *boards, int board)
{
    const char *key = boards->all.items[board]->key;
    Phrase name =
        phrase("boards/%016" PRIx64 ".html", hash_bytes(key, strlen(key)));
    boards_select(boards, board);
    Writer page;
    FILE *out = NULL;
    for (int i = 0; i < boards->page.count; i++) {
        Score score;
        if (!boards_read(boards, i, &score))
            continue;
        if (!out) {
            list_board(site, name.text, &score, boards->page.count);
            out = html_open(&page, title_of_board(&score.game).text, "../");
            if (is_secret(site, &score.game))
                fputs("<p>The records appear after midnight UTC.\n", out);
            html_open_table(phrase("Place,Player,Score,Stars,%s,Lives,Date,"
                                   "Record",
                                   summary_mode(&score.game)->round)
                                .text,
                            out);
        }
        add_score(site, &score, out);
    }
    if (out) {
        fputs("</table>\n", out);
        site_put_text(&site->files, name.text, &page);
    }
}

/* Only valid names are on the ladder, and those are safe in any file. */
static void write_ladder(Site *site)
{
    Ladder ladder = ladder_load(site->store);
    Writer page, csv;
    FILE *out = html_open(&page, "The versus ladder", "");
    html_open_table("Place,Player,Rating,Won,Drawn,Lost", out);
    fputs("place,player,rating,won,drawn,lost\n", writer_open(&csv));
    for (int i = 0; i < ladder.count; i++) {
        const LadderEntry *it = &ladder.items[i];
        fprintf(out, "<tr><td>%d<td>%s<td>%.0f<td>%d<td>%d<td>%d\n", i + 1,
                it->player, it->rating, it->won, it->drawn, it->lost);
        fprintf(csv.out, "%d,%s,%.0f,%d,%d,%d\n", i + 1, it->player,
                it->rating, it->won, it->drawn, it->lost);
    }
    fputs("</table>\n<p><a href=\"ladder.csv\">ladder.csv</a>\n", out);
    site_put_text(&site->files, "ladder.csv", &csv);
    site_put_text(&site->files, "ladder.html", &page);
    ARRAY_FREE(ladder);
}

/* The text of a daily's link starts with its date. */
static int newest_first(const void *a, const void *b)
{
    return strcmp(strstr(*(char *const *)b, "\">"),
                  strstr(*(char *const *)a, "\">"));
}

static void write_list(const char *heading, const Names *rows, FILE *out)
{
    fprintf(out, "<h2>%s</h2>\n", heading);
    if (rows->count == 0) {
        fputs("<p>No game is finished yet.\n", out);
        return;
    }
    html_open_table("Game,Leader,Score,Entries", out);
    for (int i = 0; i < rows->count; i++)
        fputs(rows->items[i], out);
    fputs("</table>\n", out);
}

static void write_front_page(Site *site)
{
    Writer page;
    FILE *out = html_open(&page, "glacis standings", NULL);
    fprintf(out,
            "<p>%s<a href=\"ladder.html\">The versus ladder</a> |\n"
            "<a href=\"#daily\">Daily results</a> |\n"
            "<a href=\"scores.csv\">scores.csv</a>\n",
            site->has_game ? "<a href=\"play/index.html\">Play</a> |\n" : "");
    write_list("Leaderboards", &site->maps, out);
    ARRAY_SORT(site->days, newest_first);
    write_list("<a id=\"daily\"></a>Daily results", &site->days, out);
    site_put_text(&site->files, "index.html", &page);
}

/* This replaces and removes files, so it must be sure that they are its own.
 * The front page is the sign of that, and so a new site gets one first. */
static bool take_folder(Site *site, Problems *problems)
{
    static const char *const NAMES[] = {"index.html", "ladder.html",
                                        "boards",     "ladder.csv",
                                        "scores.csv", "records"};
    const char *folder = site->files.folder;
    Path path = path_format("%s/index.html", folder);
    char *front = site_has(&site->files, "index.html")
                      ? file_read(path.text, RECORD_MEBIBYTES, problems)
                      : NULL;
    bool is_ours = front && strstr(front, HTML_MARK);
    for (int i = 0; i < LENGTH(NAMES) && !is_ours && !problems->count; i++)
        if (site_has(&site->files, NAMES[i]))
            problem_in(problems, folder,
                       "its '%s' is not from 'admin site', and is left as it "
                       "is; name a new folder, and put the game in 'play' "
                       "inside it",
                       NAMES[i]);
    if (!is_ours && !problems->count &&
        file_make_folders(path.text, problems))
        write_front_page(site);
    problems->file = NULL;
    free(front);
    return problems->count == 0 &&
           file_make_folders(path_in(folder, "boards/").text, problems) &&
           file_make_folders(path_in(folder, "records/").text, problems);
}

/* A file is there before any link to it, and goes only after the last. */
static void write_all(Site *site, Boards *boards, Problems *problems)
{
    fputs("map,game,difficulty,place,player,score,stars,outcome,wave,lives,"
          "marks,date,record\n",
          writer_open(&site->csv));
    for (int i = 0; i < boards->all.count && !problems->count; i++)
        write_board(site, boards, i);
    site_put_text(&site->files, "scores.csv", &site->csv);
    write_ladder(site);
    write_front_page(site);
    if (problems->count == 0) {
        site_remove_old(&site->files, "boards", ".html");
        site_remove_old(&site->files, "records", RECORD_ENDING);
    }
}

bool site_write(const Store *store, const char *folder, Problems *problems)
{
    if (!*folder)
        return problem_in(problems, NULL, "the folder's name is empty");
    /* cron may start a run before the last one has ended. */
    int lock = presence_open_lock(store, "site", problems);
    if (lock < 0)
        return false;
    lock_await(lock, 0);
    Site site = {store, .files = {folder, problems, {0}}};
    site.has_game = site_has(&site.files, "play/glacis.wasm");
    site.today = date_today();
    Boards boards;
    if (boards_load(store, (ScoreFilter){0}, &boards, problems) &&
        take_folder(&site, problems))
        write_all(&site, &boards, problems);
    boards_free(&boards);
    names_free(&site.files.current);
    names_free(&site.maps);
    names_free(&site.days);
    close(lock);
    return problems->count == 0;
}
