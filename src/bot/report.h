/* What the bots found out about a map, as lines of text. */
#pragma once

#include "base/phrase.h"
#include "bot/assessment.h"

typedef struct {
    Phrase text;
    bool is_heading;
} ReportLine;
typedef ARRAY(ReportLine) Report;

/* For a finished assessment. Lines are up to 76 columns wide. The caller
 * frees the array. */
Report assessment_report(const Assessment *assessment);

/* The same figures as CSV, one on each row. */
void assessment_write_csv(const Assessment *assessment, FILE *out);
