#include "host/site.h"

#include "base/date.h"
#include "content/catalog.h"
#include "content/siege/battle.h"
#include "host/presence.h"
#include "screens/menus/game_label.h"
#include "session/trace.h"
#include "store/boards.h"
#include "store/ladder.h"
#include "store/lock.h"
#include "store/record.h"

#include <inttypes.h>
#include <unistd.h>

typedef struct {
    const Store *store;
    const char *folder; /* each name of a file is relative to this */
    Problems *problems;
    Names current; /* the files that this run has put there, or has kept */
    bool has_game; /* the web build is in the folder "play" */
    Date today;
    Writer csv;
    /* The rows of the front page's two lists of leaderboards. */
    Names maps, days;
} Site;

/* Every page has this, so that glacis can tell its own pages from others. */
#define HTML_MARK "<meta name=\"generator\" content=\"glacis admin site\">"

/* Writes text from a player or a file, so that it can never be markup. */
static void html_put(const char *text, FILE *out)
{
    while (*text) {
        wchar_t letter = text_next(&text);
        if (!text_is_shown(letter))
            fputc('?', out);
        else if (text_is_plain(letter) && !strchr("<>&\"'", letter))
            fputc(letter, out);
        else
            fprintf(out, "&#%d;", (int)letter);
    }
}

/* Starts a page, up to and with its heading. `root` is the way from the page
 * to the site's front page, such as "../", or NULL on that page itself. */
static FILE *html_open(Writer *page, const char *title, const char *root)
{
    FILE *out = writer_open(page);
    fputs("<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
          "<meta name=\"viewport\" content=\"width=device-width\">\n"
          "<link rel=\"icon\" href=\"data:,\">\n" HTML_MARK "\n<style>\n"
          "body { background: #14171c; color: #d8dce2; max-width: 60em;\n"
          "  margin: 2em auto; padding: 0 1em; font: 1rem/1.5 monospace }\n"
          "h1, h2 { color: #f2c14e }\n"
          "a { color: #7cc4ff }\n"
          "table { border-collapse: collapse }\n"
          "th, td { padding: .2em .8em; text-align: left }\n"
          "tr:nth-child(even) { background: #1f242c }\n"
          "</style>\n<title>",
          out);
    html_put(title, out);
    fputs("</title>\n", out);
    if (root)
        fprintf(out, "<p><a href=\"%sindex.html\">All standings</a>\n", root);
    fputs("<h1>", out);
    html_put(title, out);
    fputs("</h1>\n", out);
    return out;
}

/* Starts a table. `headings` has commas between its parts. */
static void html_open_table(const char *headings, FILE *out)
{
    Names names = names_split(headings, ",");
    fputs("<table>\n<tr>", out);
    for (int i = 0; i < names.count; i++)
        fprintf(out, "<th>%s", names.items[i]);
    fputc('\n', out);
    names_free(&names);
}

static bool site_has(const Site *site, const char *name)
{
    return file_exists(path_in(site->folder, name).text);
}

/* NULL if it can't be read. */
static char *read_quietly(const char *path)
{
    return access(path, R_OK) == 0
               ? file_read(path, RECORD_MEBIBYTES, IGNORE_PROBLEMS)
               : NULL;
}

/* Unlike file_replace, this doesn't wait for the disk. There are thousands of
 * files, and the next run can write them all again. */
static bool replace(Site *site, const char *path, const char *text)
{
    Path draft = path_format("%s.tmp", path);
    if (file_write_quickly(draft.text, text) && rename(draft.text, path) == 0)
        return true;
    file_failed(site->problems, path, "write");
    unlink(draft.text);
    return false;
}

/* Closes the writer, and makes its text the file's. A page that is the same
 * keeps its date, so browsers can keep their copy. */
static void site_put_text(Site *site, const char *name, Writer *writer)
{
    Path path = path_in(site->folder, name);
    char *text = writer_close(writer), *old = read_quietly(path.text);
    if (site->problems->count == 0 && (!old || strcmp(old, text) != 0))
        replace(site, path.text, text);
    names_add(&site->current, name);
    free(old);
    free(text);
}

/* Gives the site a file that never changes. False if `source` has gone. A
 * hard link costs no time and no room, but it has the permissions of its
 * source, and the web server is another account. */
static bool site_put_file(Site *site, const char *name, const char *source)
{
    Path path = path_in(site->folder, name);
    struct stat from, to;
    bool has_source = stat(source, &from) == 0;
    bool is_there =
        has_source &&
        ((stat(path.text, &to) == 0 && to.st_size == from.st_size) ||
         (from.st_mode & S_IROTH && link(source, path.text) == 0));
    char *text = has_source && !is_there ? read_quietly(source) : NULL;
    is_there |= text && replace(site, path.text, text);
    if (is_there)
        names_add(&site->current, name);
    free(text);
    return is_there;
}

/* Removes the files with this ending that earlier runs left in a folder. */
static void site_remove_old(Site *site, const char *folder,
                            const char *ending)
{
    ARRAY_SORT(site->current, names_compare);
    Path whole = path_in(site->folder, folder);
    Names found = file_list(whole.text, ending);
    for (int i = 0; i < found.count; i++) {
        Path path = path_in(whole.text, found.items[i]);
        const char *name = path.text + strlen(site->folder) + 1;
        if (!bsearch(&name, site->current.items, (size_t)site->current.count,
                     sizeof name, names_compare))
            file_remove(path.text, site->problems);
    }
    names_free(&found);
}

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
    bool is_there = site_put_file(site, name.text, source.text);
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
        site_put_text(site, name.text, &page);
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
    site_put_text(site, "ladder.csv", &csv);
    site_put_text(site, "ladder.html", &page);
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
    site_put_text(site, "index.html", &page);
}

/* This replaces and removes files, so it must be sure that they are its own.
 * The front page is the sign of that, and so a new site gets one first. */
static bool take_folder(Site *site, Problems *problems)
{
    static const char *const NAMES[] = {"index.html", "ladder.html",
                                        "boards",     "ladder.csv",
                                        "scores.csv", "records"};
    const char *folder = site->folder;
    Path path = path_format("%s/index.html", folder);
    char *front = site_has(site, "index.html")
                      ? file_read(path.text, RECORD_MEBIBYTES, problems)
                      : NULL;
    bool is_ours = front && strstr(front, HTML_MARK);
    for (int i = 0; i < LENGTH(NAMES) && !is_ours && !problems->count; i++)
        if (site_has(site, NAMES[i]))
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
    site_put_text(site, "scores.csv", &site->csv);
    write_ladder(site);
    write_front_page(site);
    if (problems->count == 0) {
        site_remove_old(site, "boards", ".html");
        site_remove_old(site, "records", RECORD_ENDING);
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
    Site site = {store, folder, problems, .today = date_today()};
    site.has_game = site_has(&site, "play/glacis.wasm");
    Boards boards;
    if (boards_load(store, (ScoreFilter){0}, &boards, problems) &&
        take_folder(&site, problems))
        write_all(&site, &boards, problems);
    boards_free(&boards);
    names_free(&site.current);
    names_free(&site.maps);
    names_free(&site.days);
    close(lock);
    return problems->count == 0;
}
