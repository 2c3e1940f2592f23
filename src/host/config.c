#include "host/config.h"

#include "base/file.h"
#include "content/read.h"
#include "store/record.h"

enum {
    CONFIG_FORMAT = 1,
    WEEK = 7 * 24 * 3600,
    LARGEST = RECORD_MEBIBYTES * KIBIBYTE
};

#define AT(member) .key = #member, .offset = offsetof(HostConfig, member)

static const Field KEYS[] = {
    {.key = "format", .type = AS_OWN},
    {AT(sessions), .type = AS_COUNT, .min = 0, .max = 10000, .initial = 250},
    {AT(accounts), .type = AS_COUNT, .min = 0, .max = 100000, .initial = 500},
    {AT(idle), .type = AS_COUNT, .min = 1, .max = WEEK, .initial = 900},
    {AT(unattended), .type = AS_COUNT, .min = 1, .max = WEEK,
     .initial = 3600},
    {AT(saves), .type = AS_COUNT, .min = 1, .max = 1000, .initial = 20},
    {AT(scores), .type = AS_COUNT, .min = 1, .max = 1000, .initial = 100},
    {AT(game_size), .type = AS_COUNT, .min = 64, .max = LARGEST,
     .initial = 2048},
    {AT(endless), .type = AS_COUNT, .min = 1, .max = 100000, .initial = 100},
    {AT(speed), .type = AS_COUNT, .min = 1, .max = 16, .initial = 16},
    {AT(processor), .type = AS_COUNT, .min = 1, .max = 100, .initial = 25},
    {AT(chat), .type = AS_FLAG, .initial = true},
    FIELDS_END};

bool host_config_load(const Store *store, HostConfig *config,
                      Problems *problems)
{
    int before = problems->count;
    fields_reset(KEYS, config);
    Path path = store_path(store, STORE_CONFIG);
    config_t parsed;
    if (syntax_read(path.text, &parsed, problems) &&
        read_format(config_root_setting(&parsed), CONFIG_FORMAT, problems))
        read_fields(KEYS, config_root_setting(&parsed), config, problems);
    config_destroy(&parsed);
    problems->file = NULL;
    return problems->count == before;
}
