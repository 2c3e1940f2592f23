#include "host/config.h"

#include "content/key_rows.h"
#include "content/read.h"

enum {
    CONFIG_FORMAT = 1,
    WEEK = 7 * 24 * 3600,
    LARGEST = RECORD_MEBIBYTES * KIBIBYTE
};

#define OF HostConfig
static const Field KEYS[] = {
    {OWN("format")},
    {KEY(sessions, AS_COUNT), .min = 0, .max = 10000, .initial = 250},
    {KEY(accounts, AS_COUNT), .min = 0, .max = 100000, .initial = 500},
    {KEY(idle, AS_COUNT), .min = 1, .max = WEEK, .initial = 900},
    {KEY(unattended, AS_COUNT), .min = 1, .max = WEEK, .initial = 3600},
    {KEY(saves, AS_COUNT), .min = 1, .max = 1000, .initial = 20},
    {KEY(scores, AS_COUNT), .min = 1, .max = 1000, .initial = 100},
    {KEY(game_size, AS_COUNT), .min = 64, .max = LARGEST, .initial = 2048},
    {KEY(endless, AS_COUNT), .min = 1, .max = 100000, .initial = 100},
    {KEY(speed, AS_COUNT), .min = 1, .max = 16, .initial = 16},
    {KEY(processor, AS_COUNT), .min = 1, .max = 100, .initial = 25},
    {KEY(chat, AS_FLAG), .initial = true},
    FIELDS_END};

bool host_config_load(const Store *store, HostConfig *config,
                      Problems *problems)
{
    int before = problems->count;
    fields_reset(KEYS, config);
    Path path = store_path(store, STORE_CONFIG);
    config_t parsed;
    if (syntax_read(path.text, &parsed, problems) &&
        read_format(config_root_setting(&parsed), CONFIG_FORMAT))
        read_fields(KEYS, config_root_setting(&parsed), config);
    config_destroy(&parsed);
    problems->file = NULL;
    return problems->count == before;
}
