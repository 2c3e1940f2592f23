#include "store/settings.h"

#include "base/input.h"
#include "scratch.h"

#define FILE_NAME "data/players/player/settings.cfg"

static const char *const ACTIONS[] = {"pause", "next_wave", "sell", NULL};

static Settings settings;

static bool load(const Store *store)
{
    settings_free(&settings);
    return settings_load(store, ACTIONS, &settings, &trouble);
}

static void assert_defaults(void)
{
    ck_assert(settings.look == PREFER_ANY_LOOK &&
              settings.glyphs == PREFER_ANY_GLYPHS);
    ck_assert(settings.mouse && settings.flashes && settings.hints);
    ck_assert(!settings.auto_start && settings.bindings.count == 0);
}

TEST_EACH(no_file_and_an_empty_one_give_the_defaults, 2)
{
    Store *store = scratch_store();
    if (_i)
        put_file(FILE_NAME, "");
    assert_done(load(store));
    assert_defaults();
}

TEST(every_setting_and_every_bindable_key_comes_back)
{
    Store *store = scratch_store();
    for (int key = 1; key <= PRESS_BACK_TAB; key++) {
        if (!key_is_bindable(key))
            continue;
        Binding bindings[] = {
            {"pause", key, 0}, {"pause", 'p', 0}, {"sell", 0, 0}};
        Settings chosen = {PREFER_MONO, PREFER_ASCII, .auto_start = 1,
                           .bindings = {bindings, 3, 3}};
        assert_done(settings_save(store, ACTIONS, &chosen, &trouble));
        assert_done(load(store));
        ck_assert_int_eq(settings.look, chosen.look);
        ck_assert_int_eq(settings.glyphs, chosen.glyphs);
        ck_assert_int_eq(settings.palette, chosen.palette);
        ck_assert_int_eq(settings.mouse, chosen.mouse);
        ck_assert_int_eq(settings.flashes, chosen.flashes);
        ck_assert_int_eq(settings.hints, chosen.hints);
        ck_assert_int_eq(settings.auto_start, chosen.auto_start);
        ck_assert_int_eq(settings.watchers, chosen.watchers);
        ck_assert_int_eq(settings.bindings.count, LENGTH(bindings));
        for (int i = 0; i < LENGTH(bindings); i++) {
            const Binding *read = &settings.bindings.items[i];
            ck_assert_str_eq(read->action, bindings[i].action);
            ck_assert_int_eq(read->key, bindings[i].key);
        }
    }
}

TEST(a_file_as_people_type_it_loads)
{
    Store *store = scratch_store();
    put_file(FILE_NAME, "\xef\xbb\xbfLOOK = \"Plain\"\r\n"
                        "\tMouse = FALSE;\r\n"
                        "Keys = {\r\n"
                        "  Pause = \"P\";\r\n"
                        "  sell = (\"ctrl-x\", \"delete\",);\r\n"
                        "}; # no newline");
    assert_done(load(store));
    ck_assert(settings.look == PREFER_PLAIN && !settings.mouse);
    ck_assert_int_eq(settings.bindings.count, 3);
    const Binding *bindings = settings.bindings.items;
    ck_assert(bindings[0].key == 'P' && bindings[0].line == 4);
    ck_assert_str_eq(bindings[0].action, "pause");
    ck_assert(bindings[1].key == PRESS_CONTROL('X') && bindings[1].line == 5);
    ck_assert_int_eq(bindings[2].key, PRESS_DELETE);
}

static const char *const FAULTS[][2] = {
    {"flashs = true;", "did you mean 'flashes'?"},
    {"look = \"mon\";", "did you mean \"mono\"?"},
    {"hints = 3;", "true or false"},
    {"format = 2;", "newer glacis"},
    {"format = \"one\";", "must be a number"},
    {"keys = 1;", "needs a group"},
    {"keys = { next_wav = \"n\"; };", "did you mean 'next_wave'?"},
    {"keys = { sell = \"Spaec\"; };", "no key is called \"Spaec\""},
    {"keys = { sell = \"\\x1b[2J\"; };", "control characters"},
    {"keys = { sell = \"\"; };", "no key is called"},
    {"keys = { sell = [\"x\", \"Ctrl-S\"]; };", "keeps Ctrl-S for itself"},
    {"keys = { sell = 1; };", "in quotes"},
    {"/* never closed", "comment"},
};

TEST_EACH(a_bad_file_is_reported_and_left_alone, LENGTH(FAULTS))
{
    Store *store = scratch_store();
    char *text = kept(text_format("mouse = false;\n%s\n", FAULTS[_i][0]));
    put_file(FILE_NAME, text);
    ck_assert(!load(store));
    assert_contains(trouble.lines[0], FILE_NAME ":2: ");
    assert_trouble(FAULTS[_i][1]);
    assert_defaults();
    ck_assert(!settings_save(store, ACTIONS, &settings, &trouble));
    assert_trouble("first fix " FILE_NAME ":2");
    ck_assert_str_eq(text_of(FILE_NAME), text);
}

TEST(saving_keeps_the_comments_and_the_layout)
{
    Store *store = scratch_store();
    put_file(FILE_NAME, "# For the VT100.\n"
                        "Look = \"mono\";  // the tube is green\n"
                        "mouse = false # no mouse\n"
                        "keys = { # left hand {only}\n"
                        "  pause = \"#\"; # next to Enter\n"
                        "  sell = \"s\";\n"
                        "} /* the end */");
    assert_done(load(store));
    settings.mouse = true;
    settings.hints = false;
    settings.bindings.items[0].key = 'p';
    settings.bindings.count = 1;
    assert_done(settings_save(store, ACTIONS, &settings, &trouble));
    ck_assert_str_eq(text_of(FILE_NAME),
                     "# For the VT100.\n"
                     "Look = \"mono\";  // the tube is green\n"
                     "mouse = true; # no mouse\n"
                     "keys = { # left hand {only}\n"
                     "  pause = [\"p\"]; # next to Enter\n"
                     "  } /* the end */\n"
                     "hints = false;\n");
    assert_done(load(store));
}
