#include "bot/report.h"

#include "base/plural.h"
#include "bot/sites.h"

#define SAY(report, heading, ...) \
    ARRAY_PUSH(*(report), (ReportLine){phrase(__VA_ARGS__), heading})

static bool wins_most(const Findings *findings)
{
    return 2 * findings->wins > findings->games;
}

static const char *verdict(const Assessment *assessment)
{
    const Findings *greedy = assessment->bots[0];
    if (wins_most(&assessment->bots[1][NORMAL]))
        return "Very easy: even random towers mostly win on normal.";
    if (wins_most(&greedy[HARD]))
        return "Easy: a beginner wins even on hard.";
    if (wins_most(&greedy[NORMAL]))
        return "Fair: a beginner wins on normal, and hard takes a plan.";
    if (greedy[EASY].wins + greedy[NORMAL].wins +
            assessment->bots[2][NORMAL].wins >
        0)
        return "Hard: normal takes a plan.";
    return "Very hard: ask 'glacis solve' if it can be won at all.";
}

static double mean(int64_t sum, const Findings *findings)
{
    return (double)sum / MAX(findings->games, 1);
}

static double damage_per_gold(const Findings *findings, int kind)
{
    return (double)findings->dealt[kind] /
           (double)MAX(findings->spent[kind], 1);
}

static int waves_measured(const Assessment *assessment)
{
    return MIN(assessment->map->waves.count, MEASURED_WAVES);
}

static void report_toughness(const Assessment *assessment, Report *report)
{
    double fair = (double)assessment->fair / WHOLE;
    double now = (double)assessment->toughness / WHOLE;
    if (assessment->found_easier && assessment->found_harder)
        SAY(report, false,
            "Greedy would win half on normal at a toughness of about "
            "%.2g; it is now %g.",
            fair, now);
    else
        SAY(report, false,
            "Greedy %s on normal even at a toughness of %.3g; it is now %g.",
            assessment->found_easier ? "wins" : "loses", fair, now);
}

static Phrase describe_wins(const Findings *findings)
{
    if (findings->games == 0)
        return phrase("too long to try");
    if (findings->wins == 0)
        return phrase("0 of %d", findings->games);
    return phrase("%d of %d, %s", findings->wins, findings->games,
                  counted(findings->lives / findings->wins, "life").text);
}

static void report_wins(const Assessment *assessment, Report *report)
{
    SAY(report, true, "%-14s%-21s%-21s%s", "Wins", "easy", "normal", "hard");
    for (int bot = 0; bot < ASSESSED_BOTS; bot++) {
        const Findings *by = assessment->bots[bot];
        SAY(report, false, "%-14s%-21s%-21s%s", BOT_NAMES[ASSESSED[bot]],
            describe_wins(&by[EASY]).text, describe_wins(&by[NORMAL]).text,
            describe_wins(&by[HARD]).text);
    }
}

static bool has_site(const Map *map, int kind)
{
    World world;
    world_start(&world, map, NORMAL, 1);
    bool has_one = sites_suggest(&world, kind, &(Site){0}, 1) > 0;
    world_free(&world);
    return has_one;
}

static void report_towers(const Assessment *assessment, Report *report)
{
    SAY(report, true, "%-14s%8s%8s%8s%15s", "Towers, normal", "built", "gold",
        "damage", "damage a gold");
    for (int kind = 0; kind < assessment->map->towers.count; kind++) {
        const Findings *games = assessment_of_tower(assessment, kind);
        const char *name = assessment->map->towers.items[kind].name;
        Phrase head =
            phrase("%s%*s", name, MAX(14 - text_width(name), 0), "");
        if (games->built[kind] == 0)
            SAY(report, false, "%s never built: %s", head.text,
                has_site(assessment->map, kind)
                    ? "the bot never had the gold"
                    : "the bot found no useful tile");
        else
            SAY(report, false, "%s%8.1f%8.0f%7d%%%15.1f%s", head.text,
                mean(games->built[kind], games),
                mean(games->spent[kind], games),
                findings_share(games, kind) / 10,
                damage_per_gold(games, kind),
                games == &assessment->trials[kind] ? "   in a trial" : "");
    }
}

static void report_leaks(const Assessment *assessment, Report *report)
{
    const Findings *by = assessment->bots[0];
    SAY(report, true, "%-22s%8s%8s%8s", "Lives that greedy lost", "easy",
        "normal", "hard");
    int before = report->count;
    for (int i = 0; i < waves_measured(assessment); i++)
        if (by[EASY].leaks[i] || by[NORMAL].leaks[i] || by[HARD].leaks[i])
            SAY(report, false, "wave %-17d%8.1f%8.1f%8.1f", i + 1,
                mean(by[EASY].leaks[i], &by[EASY]),
                mean(by[NORMAL].leaks[i], &by[NORMAL]),
                mean(by[HARD].leaks[i], &by[HARD]));
    if (report->count == before)
        SAY(report, false, "none");
}

Report assessment_report(const Assessment *assessment)
{
    static void (*const PARTS[])(const Assessment *, Report *) = {
        report_wins, report_towers, report_leaks};
    Report report = {0};
    SAY(&report, true, "%s", verdict(assessment));
    report_toughness(assessment, &report);
    for (int i = 0; i < LENGTH(PARTS); i++) {
        ARRAY_PUSH(report, (ReportLine){0});
        PARTS[i](assessment, &report);
    }
    return report;
}

static void write_row(const char *measure, const char *who,
                      Difficulty difficulty, const char *of, double value,
                      FILE *out)
{
    fprintf(out, "%s,%s,%s,", measure, who, DIFFICULTY_NAMES[difficulty]);
    text_put_cell(of, out);
    fprintf(out, ",%.6g\n", value);
}

void assessment_write_csv(const Assessment *assessment, FILE *out)
{
    fputs("measure,bot,difficulty,of,value\n", out);
    for (int bot = 0; bot < ASSESSED_BOTS; bot++) {
        const char *who = BOT_NAMES[ASSESSED[bot]];
        for (Difficulty level = 0; level < DIFFICULTIES; level++) {
            const Findings *games = &assessment->bots[bot][level];
            write_row("games", who, level, "", games->games, out);
            write_row("wins", who, level, "", games->wins, out);
            for (int i = 0; i < waves_measured(assessment) && games->games;
                 i++)
                write_row("leaks", who, level, phrase("%d", i + 1).text,
                          mean(games->leaks[i], games), out);
        }
    }
    for (int kind = 0; kind < assessment->map->towers.count; kind++) {
        const Findings *games = assessment_of_tower(assessment, kind);
        const char *name = assessment->map->towers.items[kind].name;
        const char *who =
            games == &assessment->trials[kind] ? "trial" : "greedy";
        write_row("built", who, NORMAL, name, mean(games->built[kind], games),
                  out);
        write_row("gold", who, NORMAL, name, mean(games->spent[kind], games),
                  out);
        write_row("damage", who, NORMAL, name,
                  mean(games->dealt[kind], games), out);
        write_row("damage_a_gold", who, NORMAL, name,
                  damage_per_gold(games, kind), out);
    }
    if (assessment->found_easier && assessment->found_harder)
        write_row("fair_toughness", "greedy", NORMAL, "",
                  (double)assessment->fair / WHOLE, out);
}
