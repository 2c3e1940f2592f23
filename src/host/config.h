/* The limits that a server's operator sets in host.cfg. glacis-host(7)
 * describes them. */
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
    int processor; /* percent of one core */
    int chat;
} HostConfig;

/* A missing file gives the defaults. */
bool host_config_load(const Store *store, HostConfig *config,
                      Problems *problems);

/* The store must have been given to limits_apply. */
static inline const HostConfig *host_config(const Store *store)
{
    return (const HostConfig *)store->policy;
}
