/* glacis balance: how hard a map is, by wave and by tower; or how hard each
 * map of a pack is. */
#include "app/app.h"
#include "bot/report.h"
#include "content/load.h"

/* One map of a pack. `hardness` is its toughness over the fair one. */
typedef struct {
    const char *name;
    int games, wins[DIFFICULTIES];
    double hardness;
} CurvePoint;

typedef ARRAY(CurvePoint) Curve;

/* Takes the map. Gives NULL and a problem if the bots can't play it. */
static Assessment *assess(const Options *options, Map *map, bool is_brief,
                          Problems *problems)
{
    map = map_require(map, DEFENCE, problems);
    map = map_halve(app_apply_cards(options, map, false, problems));
    if (!map)
        return NULL;
    Assessment *assessment = assessment_new(map);
    assessment->is_brief = is_brief;
    for (int shown = -1; assessment_step(assessment);
         shown = assessment->batch)
        if (assessment->batch != shown)
            progress_bar(assessment->batch, assessment_batches(assessment));
    return assessment;
}

static void balance_map(const Options *options, Problems *problems)
{
    Map *map = store_open_map(options->store, options->operands[0], problems);
    Assessment *assessment = assess(options, map, false, problems);
    if (!assessment)
        return;
    Report report = assessment_report(assessment);
    EACH (const ReportLine, line, report)
        fprintf(app_report_stream(options), "%s\n", line->text.text);
    Writer csv;
    assessment_write_csv(assessment, writer_open(&csv));
    app_write_csv(options, &csv, problems);
    ARRAY_FREE(report);
    assessment_free(assessment);
}

static void write_curve(const Options *options, const Curve *curve,
                        Problems *problems)
{
    Writer csv;
    FILE *out = writer_open(&csv);
    fputs("map,games,easy,normal,hard,hardness\n", out);
    EACH (const CurvePoint, it, *curve) {
        text_put_cell(it->name, out);
        fprintf(out, ",%d,%d,%d,%d,%.3g\n", it->games, it->wins[EASY],
                it->wins[NORMAL], it->wins[HARD], it->hardness);
    }
    app_write_csv(options, &csv, problems);
}

static void print_point(const CurvePoint *point, FILE *out)
{
    static const char BAR[] = "#######################>";
    enum { BAR_OF_1 = 12 };
    fprintf(out, "%-16s%6d%6d%8d%6d%10.2f %.*s\n", point->name, point->games,
            point->wins[EASY], point->wins[NORMAL], point->wins[HARD],
            point->hardness, (int)(point->hardness * BAR_OF_1) + 1, BAR);
    fflush(out);
}

static void balance_pack(const Options *options, const Pack *pack,
                         Problems *problems)
{
    FILE *out = app_report_stream(options);
    fputs("Greedy's wins. At a hardness of 1, it wins half on normal.\n"
          "Map              games  easy  normal  hard  hardness\n",
          out);
    Curve curve = {0};
    for (int i = 0; i < pack->maps.count; i++) {
        Assessment *it =
            assess(options, pack_open_map(pack, i, problems), true, problems);
        if (!it)
            break;
        const Findings *by = it->bots[0];
        ARRAY_PUSH(curve, (CurvePoint){
                              pack->maps.items[i],
                              by[NORMAL].games,
                              {by[EASY].wins, by[NORMAL].wins, by[HARD].wins},
                              (double)it->toughness / it->fair});
        print_point(ARRAY_LAST(curve), out);
        assessment_free(it);
    }
    if (problems->count == 0)
        write_curve(options, &curve, problems);
    ARRAY_FREE(curve);
}

int run_balance(const Options *options)
{
    Problems problems = {0};
    Path name = app_find_pack(options->store, options->operands[0]);
    Pack *pack = *name.text ? pack_open(name.text, &problems) : NULL;
    if (pack)
        balance_pack(options, pack, &problems);
    else if (!*name.text)
        balance_map(options, &problems);
    pack_free(pack);
    return app_finish(&problems);
}
