/* glacis balance: how hard a map is, by wave and by tower. */
#include "app/app.h"
#include "app/progress_bar.h"
#include "base/file.h"
#include "bot/report.h"
#include "content/load.h"

static bool write_csv(FILE *out, const void *assessment)
{
    assessment_write_csv(assessment, out);
    return !ferror(out);
}

int run_balance(const Options *options)
{
    Problems problems = {0};
    Map *map =
        map_require(app_open_map(options, options->operands[0], &problems),
                    DEFENCE, &problems);
    map = map_halve(app_deal(options, map, false, &problems));
    if (!map)
        return app_fail(&problems);
    Assessment *assessment = assessment_new(map);
    for (int shown = -1; assessment_step(assessment);
         shown = assessment->batch)
        if (assessment->batch != shown)
            progress_bar(assessment->batch, assessment_batches(assessment));

    /* A table on the standard output has that to itself. */
    const char *csv = options->texts[OPTION_CSV];
    bool is_piped = csv && strcmp(csv, "-") == 0;
    Report report = assessment_report(assessment);
    EACH (const ReportLine, line, report)
        fprintf(is_piped ? stderr : stdout, "%s\n", line->text.text);
    if (is_piped)
        write_csv(stdout, assessment);
    else if (csv)
        file_rewrite(csv, write_csv, assessment, &problems);
    ARRAY_FREE(report);
    assessment_free(assessment);
    return problems.count ? app_fail(&problems) : STATUS_OK;
}
