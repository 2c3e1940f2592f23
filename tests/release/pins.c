#include "pins.h"

#include "store/scratch.h"

const char *const RELEASE_NAMES[RELEASES] = {"0.1", "1.0"};

Names read_lines(FILE *in)
{
    Names lines = {0};
    char *line = NULL;
    size_t size = 0;
    while (getline(&line, &size, in) >= 0)
        ARRAY_PUSH(lines, must_have(strndup(line, strcspn(line, "\n"))));
    free(line);
    return lines;
}

char *pinned_path(const char *release, const char *name)
{
    return source_path(
        kept(text_format("tests/release/%s/%s", release, name)));
}

Names pinned_lines(const char *release, const char *name)
{
    const char *path = pinned_path(release, name);
    FILE *in = fopen(path, "r");
    ck_assert_msg(in != NULL, "can't open %s", path);
    Names lines = read_lines(in);
    ck_assert_int_gt(lines.count, 0);
    fclose(in);
    return lines;
}

void pinned_copy(const char *release, const char *folder)
{
    scratch_store();
    setenv("FOLDER", pinned_path(release, folder), true);
    ck_assert_int_eq(system("cp -R \"$FOLDER\" ."), 0);
}

/* CHANGELOG.md gives this step for a map whose games must stay as they were.
 */
void pinned_keep_rounding(void)
{
    ck_assert_int_eq(
        system("for map in $(find maps -name '*.cfg' ! -name pack.cfg); do "
               "echo 'exact_damage = false;' >>$map; done"),
        0);
}
