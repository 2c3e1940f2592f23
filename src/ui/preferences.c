#include "ui/preferences.h"

#include "ui/dialog.h"

static const char *const *action_names(void)
{
    static const char *names[ACTIONS + 1];
    for (int i = 0; i < ACTIONS; i++)
        names[i] = ACTION_INFO[i].name;
    return names;
}

/* A key in the file wins over a default, so that a later release's new keys
 * can't break the file. Only a clash within the file is a mistake. */
static bool bind_all(const Settings *settings, Keymap *keymap,
                     Problems *problems)
{
    Keymap own = {{{0}}};
    EACH (const Binding, binding, settings->bindings) {
        Action action = (Action)text_index(binding->action, action_names());
        Action other =
            keymap_action(&own, ACTION_INFO[action].scopes, binding->key);
        if (other != ACTION_NONE && other != action)
            return problem(problems, binding->line,
                           "'%s' is already the key for %s; choose another",
                           key_name(binding->key).text,
                           ACTION_INFO[other].name);
        if (own.keys[action][KEYS_PER_ACTION - 1])
            return problem(problems, binding->line,
                           "too many keys for %s; give %d at most",
                           ACTION_INFO[action].name, KEYS_PER_ACTION);
        keymap_bind(&own, action, binding->key);
        keymap_bind(keymap, action, binding->key);
        memcpy(keymap->keys[action], own.keys[action], sizeof *own.keys);
    }
    return true;
}

static bool load(const Store *store, Settings *settings, Keymap *keymap,
                 Problems *problems)
{
    keymap_reset(keymap);
    bool loaded = settings_load(store, action_names(), settings, problems);
    Path path = store_path(store, STORE_SETTINGS);
    problems->file = path.text;
    if (loaded && !bind_all(settings, keymap, problems)) {
        loaded = false;
        settings_free(settings);
        *settings = settings_default();
        keymap_reset(keymap);
    }
    problems->file = NULL;
    return loaded;
}

bool preferences_load(Ui *ui, Problems *problems)
{
    settings_free(&ui->settings);
    return load(ui->store, &ui->settings, &ui->keymap, problems);
}

bool preferences_allow_watchers(const Store *store)
{
    Settings settings;
    Keymap keymap;
    load(store, &settings, &keymap, IGNORE_PROBLEMS);
    bool allowed = settings.watchers;
    settings_free(&settings);
    return allowed;
}

static void list_bindings(const Keymap *keymap, Settings *settings)
{
    settings->bindings.count = 0;
    for (int action = 0; action < ACTIONS; action++) {
        const int *keys = keymap->keys[action];
        if (memcmp(keys, ACTION_INFO[action].keys, sizeof *keymap->keys) == 0)
            continue;
        for (int i = 0; i < KEYS_PER_ACTION && (keys[i] || i == 0); i++) {
            Binding binding = {.key = keys[i]};
            snprintf(binding.action, sizeof binding.action, "%s",
                     ACTION_INFO[action].name);
            ARRAY_PUSH(settings->bindings, binding);
        }
    }
}

void preferences_save(Ui *ui)
{
    list_bindings(&ui->keymap, &ui->settings);
    Problems problems = {0};
    Settings on_disk;
    Keymap keymap;
    if (!load(ui->store, &on_disk, &keymap, &problems) ||
        !settings_save(ui->store, action_names(), &ui->settings, &problems))
        dialog_report(ui, "Settings not saved",
                      "The change lasts until you quit.", &problems);
    settings_free(&on_disk);
}
