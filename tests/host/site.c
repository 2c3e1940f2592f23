/* A server's standings as static pages. */
#include "host/site.h"

#include "base/date.h"
#include "host/limits.h"
#include "host/ranked.h"
#include "host/usage.h"
#include "store/ladder.h"
#include "store/scratch.h"

#include <unistd.h>

static Store *open_server(void)
{
    static HostConfig config;
    Store *store = scratch_store();
    assert_done(host_config_load(store, &config, &trouble));
    limits_apply(store, &config);
    return store;
}

/* Returns the name that the game's record would have in the site. */
static char *finish(Store *store, const char *map, const char *name,
                    int64_t score)
{
    Session *session = tiny_game(WINNING);
    snprintf(session->map->id, NAME_SIZE, "%s", map);
    snprintf(session->map->name, NAME_SIZE, "%s", name);
    session->world.score = score;
    Save save;
    save_begin(&save, store, session);
    assert_done(save_finish(&save, session, &trouble));
    assert_done(save_close(&save, session, &trouble));
    return kept(text_format("records/%s.rec", save.finished));
}

static char *file(const char *name)
{
    return text_of(kept(text_format("out/%s", name)));
}

/* Writes the site, and gives all of its leaderboards' pages as one text. */
static const char *publish(const Store *store)
{
    assert_done(site_write(store, "out", &trouble));
    const char *text = "";
    Names names = file_list("out/boards", "");
    for (int i = 0; i < names.count; i++)
        text = kept(text_format(
            "%s%s", text,
            file(kept(text_format("boards/%s", names.items[i])))));
    names_free(&names);
    return text;
}

TEST(each_entry_has_its_place_and_its_record)
{
    Store *store = open_server();
    store_rename(store, "ann");
    char *second = finish(store, "pond", "Pond", 40);
    store_rename(store, "bob");
    char *first = finish(store, "pond", "Pond", 50);
    int64_t disk = usage_of(store).disk;
    const char *pages = publish(store);
    assert_contains(pages, "<td>1<td>bob<td>50<");
    assert_contains(pages, "<td>2<td>ann<td>40<");
    assert_contains(pages, kept(text_format("href=\"../%s\"", second)));
    assert_lacks(pages, "?replay=");
    ck_assert_str_eq(
        file(first),
        text_of(kept(strdup(
            score_record_path(store, scored(store)->all.items).text))));
    assert_contains(file("index.html"), "Pond, on normal</a><td>bob<td>50<");
    assert_contains(file("scores.csv"),
                    "\npond,\"Pond, on normal\",normal,2,ann,40,");
    ck_assert_int_eq(usage_of(store).disk, disk);

    assert_done(file_make_folders("out/play/", &trouble));
    put_file("out/play/glacis.wasm", "");
    assert_contains(publish(store),
                    kept(text_format("play/index.html?replay=../%s", first)));
}

TEST(names_stay_text)
{
    Store *store = open_server();
    finish(store, "=../<i>", "@<b x='\">&\xc3\xa9", 1);
    const char *pages = publish(store);
    const char *shown = "@&#60;b x=&#39;&#34;&#62;&#38;&#233;";
    assert_contains(pages, shown);
    assert_contains(file("index.html"), shown);
    assert_lacks(pages, "<b x");
    assert_lacks(pages, "<i>");
    assert_contains(file("scores.csv"), "\n'=../<i>,\"'@<b x='\"\">&");
}

TEST(a_score_written_by_hand_cannot_add_markup_or_publish_a_file)
{
    Store *store = open_server();
    Score score = score_of(tiny_game(WINNING), "<u>", "a");
    assert_done(scores_add(store, &score, &trouble));
    score = score_of(tiny_game(WINNING), "ann", "../saves/\"x");
    assert_done(scores_add(store, &score, &trouble));
    const char *pages = publish(store);
    assert_contains(pages, "&#60;u&#62;");
    assert_lacks(pages, "saves");
    ck_assert_int_eq(count_files("out/records"), 0);
}

TEST_EACH(a_daily_has_no_records_until_its_day_is_over, 2)
{
    Store *store = open_server();
    const char *kind = _i ? "siege" : "daily";
    Date today = date_today();
    char *old = finish(store, phrase("%s:2020-01-01", kind).text, "Day", 7);
    char *new =
        finish(store, phrase("%s:%s", kind, today.text).text, "Day", 8);
    const char *pages = publish(store);
    assert_contains(pages, "<td>player<td>8<");
    assert_contains(pages, old);
    if (strcmp(today.text, date_today().text) != 0)
        return; /* midnight came during the test */
    assert_lacks(pages, new);
    assert_lacks(file("scores.csv"), new);
    ck_assert_int_eq(count_files("out/records"), 1);
    const char *front = file("index.html");
    ck_assert(strstr(front, today.text) < strstr(front, "2020-01-01"));
}

TEST(only_finished_games_are_published_and_removed_ones_go)
{
    Store *store = open_server();
    Session *open = tiny_game("build gun 1 0\n");
    Save save;
    save_begin(&save, store, open);
    assert_done(save_close(&save, open, &trouble));
    put_file("data/accounts", "ann SHA256:secret\n");
    finish(store, "a", "A", 1);
    char *stays = finish(store, "b", "B", 1);
    publish(store);
    ck_assert_int_eq(count_files("out"), 6);
    ck_assert_int_eq(count_files("out/records"), 2);
    assert_done(
        ranked_remove(store, scored(store)->all.items->record, &trouble));
    assert_contains(publish(store), stays);
    ck_assert_int_eq(count_files("out/records"), 1);
    ck_assert_int_eq(count_files("out/boards"), 1);
}

TEST(a_record_that_only_the_server_may_read_is_copied)
{
    Store *store = open_server();
    umask(022);
    char *name = finish(store, "a", "A", 1);
    chmod(
        kept(strdup(score_record_path(store, scored(store)->all.items).text)),
        0600);
    publish(store);
    struct stat status;
    ck_assert_int_eq(stat(kept(text_format("out/%s", name)), &status), 0);
    ck_assert(status.st_mode & S_IROTH);
}

TEST(the_ladder_is_a_page_and_a_table)
{
    Store *store = open_server();
    assert_done(ladder_add(store, "m", "ann", "bob", 2, &trouble));
    publish(store);
    assert_contains(file("ladder.html"), "<td>1<td>bob<td>1016<td>1<td>0<");
    ck_assert_str_eq(file("ladder.csv"),
                     "place,player,rating,won,drawn,lost\n"
                     "1,bob,1016,1,0,0\n2,ann,984,0,0,1\n");
}

TEST(another_site_is_left_alone)
{
    Store *store = open_server();
    assert_done(file_make_folders("out/", &trouble));
    put_file("out/index.html", "mine");
    ck_assert(!site_write(store, "out", &trouble));
    assert_trouble("its 'index.html' is not from 'admin site'");
    ck_assert_str_eq(file("index.html"), "mine");
    ck_assert_int_eq(count_files("out"), 1);
}

/* Each game beats the last, so the scores are rewritten and a record goes. */
static void keep_winning(int games)
{
    Store store = store_open("data", "ann");
    HostConfig config;
    host_config_load(&store, &config, &trouble);
    limits_apply(&store, &config);
    for (int i = 1; i <= games; i++)
        finish(&store, "a", "A", i);
    store_close(&store);
}

TEST(it_can_run_while_people_play)
{
    Store *store = open_server();
    finish(store, "a", "A", 0);
    pid_t player = spawn(keep_winning, 20);
    for (int i = 0; i < 40; i++) {
        const char *link = strstr(publish(store), "records/");
        ck_assert_ptr_nonnull(link);
        for (; link; link = strstr(link + 1, "records/")) {
            int length = (int)strcspn(link, "\"");
            assert_contains(file(kept(text_format("%.*s", length, link))),
                            "checksum");
        }
    }
    ck_assert_int_eq(status_of(player), 0);
    assert_contains(publish(store), "<td>1<td>ann<td>20<");
}
