#include "lab/report/plots/chart.h"

#include <math.h>
#include <stdio.h>

#define LEAST_SECONDS 1e-6
#define PLACE_OF_ZERO 0.5
#define MARGIN 26 /* pixels, for what lies beyond an axis */

/* A logarithm needs a floor. */
static double lifted(const report_axis *axis, double value)
{
    if (!axis->is_logarithmic)
        return value;
    return fmax(value, axis->unit == REPORT_SECONDS ? LEAST_SECONDS : PLACE_OF_ZERO);
}

void report_axis_include(report_axis *axis, double value)
{
    axis->has_unsolved |= isinf(value) != 0;
    if (!isfinite(value))
        return;
    axis->least = axis->has_values ? fmin(axis->least, value) : value;
    axis->most = axis->has_values ? fmax(axis->most, value) : value;
    axis->has_values = true;
}

report_axis report_placed(report_axis axis, double start, double end)
{
    axis.least = lifted(&axis, axis.least);
    axis.most = lifted(&axis, axis.most);
    if (axis.is_logarithmic) {
        /* Any range of a factor of six holds two labels. */
        double ratio = axis.most / axis.least;
        double factor = fmax(pow(ratio, 0.04), sqrt(6.5 / ratio));
        axis.least /= factor;
        axis.most *= factor;
    } else {
        double room =
            axis.most > axis.least ? 0.04 * (axis.most - axis.least) : fmax(1.5, 1e-6 * axis.most);
        axis.least -= room;
        axis.most += room;
    }
    double margin = axis.margin ? copysign(MARGIN, end - start) : 0;
    if (axis.margin && axis.limit > 0)
        axis.most = lifted(&axis, axis.limit);
    axis.start = start;
    axis.end = end - margin;
    axis.beyond = end - margin / 2;
    return axis;
}

double report_position(const report_axis *axis, double value)
{
    if (isinf(value))
        return axis->beyond;
    double share = axis->is_logarithmic
                       ? log(lifted(axis, value) / axis->least) / log(axis->most / axis->least)
                       : (value - axis->least) / (axis->most - axis->least);
    return axis->start + share * (axis->end - axis->start);
}

static nq_number_text label_of(const report_axis *axis, double value)
{
    static const struct unit {
        double least, size;
        const char *name;
    } units[][3] = {
        [REPORT_COUNT] = {{0.999e9, 1e9, " G"}, {0.999e6, 1e6, " M"}, {0, 1, ""}},
        [REPORT_SECONDS] = {{0.999, 1, " s"}, {0.999e-3, 1e-3, " ms"}, {0, 1e-6, " µs"}},
        [REPORT_PERCENT] = {{0, 1, "%"}},
    };
    const struct unit *unit = units[axis->unit];
    while (value < unit->least)
        unit++;
    double number = value / unit->size;
    nq_number_text label;
    if (number >= 999.5 && !*unit->name)
        return report_format_whole(number);
    snprintf(label.text, sizeof label.text, "%.9g%s", number, unit->name);
    return label;
}

static report_tick tick_at(const report_axis *axis, double value, bool has_label)
{
    return (report_tick){report_position(axis, value),
                         has_label ? label_of(axis, value) : (nq_number_text){""}};
}

static bool is_labelled(int digit, double labels_per_decade)
{
    if (labels_per_decade >= 3)
        return digit == 1 || digit == 2 || digit == 5;
    return digit == 1 || (digit == 3 && labels_per_decade >= 2);
}

static size_t logarithmic_ticks(const report_axis *axis, double most_labels, report_tick *ticks)
{
    double decades = log10(axis->most / axis->least);
    int stride = (int)ceil(decades / most_labels);
    double first = fmax(axis->least, axis->unit == REPORT_SECONDS ? LEAST_SECONDS : 1);
    size_t count = 0;
    if (axis->unit == REPORT_COUNT && axis->least <= PLACE_OF_ZERO)
        ticks[count++] = tick_at(axis, 0, true);
    bool hides_one = count > 0 && most_labels / decades < 1.6; /* It would touch the 0. */
    for (int power = (int)floor(log10(first)); pow(10, power) <= axis->most; power++) {
        for (int digit = 1; digit <= (stride > 1 ? 1 : 9); digit++) {
            double value = digit * pow(10, power);
            if (value >= 0.999 * first && value <= 1.001 * axis->most && count < REPORT_MOST_TICKS)
                ticks[count++] = tick_at(axis, value,
                                         power % stride == 0 && !(hides_one && power == 0) &&
                                             is_labelled(digit, most_labels / decades));
        }
    }
    return count;
}

/* What is drawn on a linear scale is whole. */
static size_t linear_ticks(const report_axis *axis, double most_labels, report_tick *ticks)
{
    static const double growth[] = {2, 2.5, 2};
    double step = axis->unit == REPORT_PERCENT ? 25 : 1;
    for (size_t i = 0; (axis->most - axis->least) / step > most_labels; i++)
        step *= growth[i % NQ_LENGTH(growth)];
    double first = fabs(ceil(fmax(axis->least, 0) / step));
    size_t count = 0;
    for (; (first + (double)count) * step <= axis->most && count < REPORT_MOST_TICKS; count++)
        ticks[count] = tick_at(axis, (first + (double)count) * step, true);
    return count;
}

size_t report_ticks_of(const report_axis *axis, double spacing,
                       report_tick ticks[REPORT_MOST_TICKS])
{
    double most_labels = fabs(axis->end - axis->start) / spacing;
    return (axis->is_logarithmic ? logarithmic_ticks : linear_ticks)(axis, most_labels, ticks);
}
