#include "app/lab_screen.h"

#include "app/app.h"
#include "app/console.h"
#include "screens/lab/page.h"

#include <signal.h>
#include <termios.h>
#include <unistd.h>

/* Gives the terminal to the student's game until that ends. */
static void play_game(const char *folder)
{
    struct termios modes;
    tcgetattr(STDIN_FILENO, &modes);
    signal(SIGHUP, SIG_DFL); /* or the game would outlive its terminal */
    puts("Building your game. If it ever gets stuck, press Ctrl-C.");
    fflush(stdout);
    char *quoted = shell_quoted(folder);
    char *command =
        text_format("CDPATH= cd -- %s && make -s && ./game", quoted);
    int status = system(command);
    free(command);
    free(quoted);
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &modes); /* a crash leaves them raw */
    if (status == 0)
        return;
    puts("\nYour game did not build, or it stopped early. Press Enter to go "
         "back to the lab.");
    for (int typed = 0; typed != '\n' && typed != EOF;)
        typed = getchar();
}

int lab_screen_run(const Options *options, const char *folder)
{
    Watcher *watcher = allocate(sizeof *watcher);
    Problems problems = {0};
    int status = watcher_open(watcher, folder, &problems)
                     ? STATUS_OK
                     : app_fail(&problems);
    while (status == STATUS_OK) {
        Console console;
        if (!console_open(&console, options)) {
            status = STATUS_FAILED;
            break;
        }
        bool wants_game = false;
        lab_page_open(&console.ui, watcher, &wants_game);
        status = console_run(&console);
        if (!wants_game)
            break;
        play_game(folder);
    }
    watcher_close(watcher);
    free(watcher);
    return status;
}
