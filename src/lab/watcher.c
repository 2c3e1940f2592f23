#include "lab/watcher.h"

#include "base/file.h"
#include "lab/folder.h"

static FileStamp stamp_of(const char *folder, const Exercise *exercise)
{
    struct stat status;
    if (stat(lab_folder_find(folder, exercise).text, &status) != 0)
        return (FileStamp){0};
    return (FileStamp){file_written_at(&status), status.st_size,
                       (int64_t)status.st_ino};
}

bool watcher_open(Watcher *watcher, const char *folder, Problems *problems)
{
    *watcher = (Watcher){.folder = folder};
    int64_t latest = 0;
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        FileStamp stamp = stamp_of(folder, &EXERCISES[i]);
        watcher->files[i].stamp = stamp;
        if (stamp.time > latest &&
            lab_folder_is_begun(folder, &EXERCISES[i])) {
            latest = stamp.time;
            watcher->chosen = i;
        }
    }
    return checker_open(&watcher->scratch, problems);
}

static void stop_checking(Watcher *watcher)
{
    if (watcher->busy)
        checking_abandon(&watcher->checking);
    watcher->busy = NULL;
}

void watcher_close(Watcher *watcher)
{
    stop_checking(watcher);
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        ARRAY_FREE(watcher->files[i].scenes.yours);
        ARRAY_FREE(watcher->files[i].scenes.answer);
    }
    scratch_close(&watcher->scratch);
}

static bool notice_saves(Watcher *watcher)
{
    bool is_saved = false;
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        Watched *file = &watcher->files[i];
        FileStamp stamp = stamp_of(watcher->folder, &EXERCISES[i]);
        if (memcmp(&stamp, &file->stamp, sizeof stamp) == 0)
            continue;
        file->stamp = stamp;
        file->is_checked = file->has_scenes = false;
        watcher->chosen = i;
        is_saved = true;
        stop_checking(watcher);
    }
    return is_saved;
}

/* The next file to check, or NULL. */
static Watched *most_wanted(Watcher *watcher)
{
    if (!watcher->files[watcher->chosen].has_scenes)
        return &watcher->files[watcher->chosen];
    for (int i = 0; i < EXERCISE_COUNT; i++)
        if (!watcher->files[i].is_checked)
            return &watcher->files[i];
    return NULL;
}

static void start_checking(Watcher *watcher, Watched *file)
{
    int index = (int)(file - watcher->files);
    stop_checking(watcher);
    checking_start(&watcher->checking, &watcher->scratch, watcher->folder,
                   &EXERCISES[index], index == watcher->chosen);
    watcher->busy = file;
}

static void finish_checking(Watcher *watcher)
{
    Watched *file = watcher->busy;
    file->has_scenes = watcher->checking.wants_scenes;
    file->result = checking_finish(&watcher->checking, &file->scenes);
    file->is_checked = true;
    watcher->busy = NULL;
}

bool watcher_update(Watcher *watcher)
{
    bool is_saved = notice_saves(watcher);
    for (Watched *file; (file = most_wanted(watcher));) {
        if (file != watcher->busy)
            start_checking(watcher, file);
        if (!checking_is_done(&watcher->checking))
            break;
        finish_checking(watcher);
    }
    return is_saved;
}
