/* Drawing a chart as SVG: its layout, axes and legend. */
#pragma once

#include "lab/report/plots/figure.h"
#include "lab/report/plots/lettering.h"

typedef enum report_layout {
    REPORT_WIDE,  /* with the legend at the side */
    REPORT_NARROW /* for a phone: as wide as its screen, so the labels keep their size */
} report_layout;

/* In either layout. */
extern const report_font report_scatter_title_font;

/* However many points there are, the picture stays small. */
void report_put_chart(nq_writer *out, const report_chart *chart, report_layout layout);

void report_chart_release(report_chart *chart);
