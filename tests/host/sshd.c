#include "host/sshd.h"

#include "term/terminal.h"

#include <arpa/inet.h>
#include <grp.h>
#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SKIPPED = 77, NOBODY = 65534 };

static const char *program;
static pid_t server;
static int port;

__attribute__((constructor)) static void find_sshd(void)
{
    static const char *const PLACES[] = {"/usr/sbin/sshd", "/usr/bin/sshd",
                                         "/usr/local/sbin/sshd"};
    for (int i = 0; i < LENGTH(PLACES) && !program; i++)
        if (access(PLACES[i], X_OK) == 0)
            program = PLACES[i];
    if (!program) {
        puts("skipped: the tests against OpenSSH, as sshd is not installed");
        exit(getenv("GLACIS_NEEDS_SSHD") ? EXIT_FAILURE : SKIPPED);
    }
}

static int find_free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(fd >= 0 && bind(fd, (struct sockaddr *)&address, size) == 0 &&
              getsockname(fd, (struct sockaddr *)&address, &size) == 0);
    close(fd);
    return ntohs(address.sin_port);
}

/* The block under a label in the manual, with this test's paths in it. */
static void copy_block(const char *label, const char *file)
{
    shell(0,
          "sed -n '/^\\.\\\\\" %s$/,/^\\.Ed/p' "
          "\"$GLACIS_SOURCE/man/glacis-host.7\" | grep -v '^\\.' | "
          "sed \"s|exec glacis|exec $PWD/glacis|; s|/srv/glacis|$PWD|\" | "
          "grep . >>%s",
          label, file);
}

static void write_files(const char *label, uid_t user, gid_t group)
{
    shell(0, "cp \"$GLACIS\" glacis && mkdir .ssh && for key in host ann bob "
             "cy; do ssh-keygen -q -t ed25519 -N '' -f $key || exit; done");
    shell(0,
          "for name in play nobody; do echo $name:*:%d:%d::$PWD:/bin/sh; "
          "done >passwd; echo play:*:%d: >group",
          (int)user, (int)group, (int)group);
    /* StrictModes would object to a home under /tmp. */
    shell(
        0,
        "printf '%%s\\n' 'ListenAddress 127.0.0.1:%d' \"HostKey $PWD/host\" "
        "'PidFile none' 'StrictModes no' 'AcceptEnv LANG' "
        "'Subsystem sftp internal-sftp' >sshd_config",
        port);
    copy_block(label, "sshd_config");
    copy_block("key", "prefix");
    shell(0, "for name in ann bob; do echo \"$(sed \"s/player ann/player "
             "$name/\" prefix) "
             "$(cat $name.pub)\"; done >.ssh/authorized_keys");
    shell(0, "echo \"[127.0.0.1]:%d $(cat host.pub)\" >known_hosts", port);
    shell(0, "touch sshd.log; chown -R %d:%d .", (int)user, (int)group);
}

static void become_sshd(uid_t user, gid_t group)
{
    const char *dir = seat_dir();
    char *environment[] = {text_format("LD_PRELOAD=libnss_wrapper.so"),
                           text_format("NSS_WRAPPER_PASSWD=%s/passwd", dir),
                           text_format("NSS_WRAPPER_GROUP=%s/group", dir),
                           NULL};
    if (chdir(dir) == 0 && freopen("sshd.log", "a", stderr) &&
        (getuid() != 0 || (setgroups(0, NULL) == 0 && setgid(group) == 0 &&
                           setuid(user) == 0)) &&
        prctl(PR_SET_PDEATHSIG, SIGTERM) == 0)
        execle(program, program, "-De", "-f",
               text_format("%s/sshd_config", dir), NULL, environment);
    _exit(EXIT_FAILURE);
}

void sshd_start(const char *label)
{
    uid_t user = getuid() == 0 ? NOBODY : getuid();
    gid_t group = getuid() == 0 ? NOBODY : getgid();
    port = find_free_port();
    write_files(label, user, group);
    server = fork();
    ck_assert_int_ge(server, 0);
    if (server == 0)
        become_sshd(user, group);
    for (int64_t deadline = seat_deadline();; poll(NULL, 0, 10)) {
        const char *log = shell(0, "cat sshd.log");
        if (strstr(log, "Server listening on 127.0.0.1"))
            return;
        ck_assert_msg(waitpid(server, NULL, WNOHANG) == 0 &&
                          clock_now() < deadline,
                      "sshd didn't start:\n%s", log);
    }
}

int sshd_port(void)
{
    return port;
}

/* Nothing of the tester's own keys, agent or settings is used. */
static const char *client(const char *key, const char *words)
{
    static char command[600];
    snprintf(command, sizeof command,
             "exec ssh -F none -i %s -o IdentitiesOnly=yes "
             "-o IdentityAgent=none -o UserKnownHostsFile=known_hosts "
             "-o BatchMode=yes -o SendEnv=LANG -p %d play@127.0.0.1 %s",
             key, port, words);
    return command;
}

Console *ssh_as(const char *key, const char *words)
{
    return seat_shell((Setup){0}, client(key, words));
}

const char *ssh_plainly(int status, const char *key, const char *words)
{
    return shell(status, "%s", client(key, words));
}
