/* glacis balance: how hard a map is, by wave and by tower. */
#include "app/app.h"
#include "app/progress_bar.h"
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
    map = map_halve(app_apply_cards(options, map, false, &problems));
    if (!map)
        return app_fail(&problems);
    Assessment *assessment = assessment_new(map);
    for (int shown = -1; assessment_step(assessment);
         shown = assessment->batch)
        if (assessment->batch != shown)
            progress_bar(assessment->batch, assessment_batches(assessment));

    Report report = assessment_report(assessment);
    EACH (const ReportLine, line, report)
        fprintf(app_report_stream(options), "%s\n", line->text.text);
    app_write_csv(options, write_csv, assessment, &problems);
    ARRAY_FREE(report);
    assessment_free(assessment);
    return app_finish(&problems);
}
