/* What a server's operator allows, as read from host.cfg, which
 * glacis-host(7) describes. */
#pragma once

#include "store/saves.h"

enum { KIBIBYTE = 1024 };

typedef struct {
    Policy policy;
    int sessions, accounts;
    int idle, unattended; /* seconds */
    int saves, scores;    /* for each player */
    int game_size;        /* KiB */
    int endless;          /* waves past a map's last */
    int speed;
    int processor; /* percent of one */
    int chat;
} HostConfig;

/* No file gives the defaults. */
bool host_config_load(const Store *store, HostConfig *config,
                      Problems *problems);

/* That of a store which limits_govern has been given. */
static inline const HostConfig *host_config(const Store *store)
{
    return (const HostConfig *)store->policy;
}
