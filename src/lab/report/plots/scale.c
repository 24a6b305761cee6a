#include "lab/report/plots/scale.h"

#include <math.h>
#include <stdio.h>

#define LEAST_SECONDS 1e-6
#define PLACE_OF_ZERO 0.5

/* A logarithm needs a floor. */
static double lifted(const report_scale *scale, double value)
{
    if (!scale->is_logarithmic)
        return value;
    return fmax(value, scale->unit == REPORT_SECONDS ? LEAST_SECONDS : PLACE_OF_ZERO);
}

void report_scale_include(report_scale *scale, double value)
{
    if (!isfinite(value))
        return;
    scale->least = scale->has_values ? fmin(scale->least, value) : value;
    scale->most = scale->has_values ? fmax(scale->most, value) : value;
    scale->has_values = true;
}

report_scale report_padded(report_scale scale, double end)
{
    if (!scale.has_values)
        report_scale_include(&scale, 1);
    scale.least = lifted(&scale, scale.least);
    scale.most = lifted(&scale, scale.most);
    if (scale.is_logarithmic) {
        /* Any range of a factor of six holds two labels. */
        double ratio = scale.most / scale.least;
        double factor = fmax(pow(ratio, 0.04), sqrt(6.5 / ratio));
        scale.least /= factor;
        scale.most *= factor;
    } else {
        double room = scale.most > scale.least ? 0.04 * (scale.most - scale.least)
                                               : fmax(1.5, 1e-6 * scale.most);
        scale.least -= room;
        scale.most += room;
    }
    if (end > 0)
        scale.most = lifted(&scale, end);
    return scale;
}

double report_scale_position(const report_scale *scale, double value)
{
    if (isinf(value))
        return scale->beyond;
    double share = scale->is_logarithmic
                       ? log(lifted(scale, value) / scale->least) / log(scale->most / scale->least)
                       : (value - scale->least) / (scale->most - scale->least);
    return scale->start + share * (scale->end - scale->start);
}

static nq_number_text label_of(const report_scale *scale, double value)
{
    static const struct unit {
        double least, size;
        const char *name;
    } units[][3] = {
        [REPORT_COUNT] = {{0.999e9, 1e9, " G"}, {0.999e6, 1e6, " M"}, {0, 1, ""}},
        [REPORT_SECONDS] = {{0.999, 1, " s"}, {0.999e-3, 1e-3, " ms"}, {0, 1e-6, " µs"}},
        [REPORT_PERCENT] = {{0, 1, "%"}},
    };
    const struct unit *unit = units[scale->unit];
    while (value < unit->least)
        unit++;
    double number = value / unit->size;
    nq_number_text label;
    if (number >= 999.5 && !*unit->name)
        return report_format_whole(number);
    snprintf(label.text, sizeof label.text, "%.9g%s", number, unit->name);
    return label;
}

static report_tick tick_at(const report_scale *scale, double value, bool has_label)
{
    return (report_tick){report_scale_position(scale, value),
                         has_label ? label_of(scale, value) : (nq_number_text){""}};
}

static bool is_labelled(int digit, double labels_per_decade)
{
    if (labels_per_decade >= 3)
        return digit == 1 || digit == 2 || digit == 5;
    return digit == 1 || (digit == 3 && labels_per_decade >= 2);
}

static size_t logarithmic_ticks(const report_scale *scale, double most_labels, report_tick *ticks)
{
    double decades = log10(scale->most / scale->least);
    int stride = (int)ceil(decades / most_labels);
    double first = fmax(scale->least, scale->unit == REPORT_SECONDS ? LEAST_SECONDS : 1);
    size_t count = 0;
    if (scale->unit == REPORT_COUNT && scale->least <= PLACE_OF_ZERO)
        ticks[count++] = tick_at(scale, 0, true);
    bool hides_one = count > 0 && most_labels / decades < 1.6; /* It would touch the 0. */
    for (int power = (int)floor(log10(first)); pow(10, power) <= scale->most; power++) {
        for (int digit = 1; digit <= (stride > 1 ? 1 : 9); digit++) {
            double value = digit * pow(10, power);
            if (value >= 0.999 * first && value <= 1.001 * scale->most && count < REPORT_MOST_TICKS)
                ticks[count++] = tick_at(scale, value,
                                         power % stride == 0 && !(hides_one && power == 0) &&
                                             is_labelled(digit, most_labels / decades));
        }
    }
    return count;
}

/* What is drawn on a linear scale is whole. */
static size_t linear_ticks(const report_scale *scale, double most_labels, report_tick *ticks)
{
    static const double growth[] = {2, 2.5, 2};
    double step = scale->unit == REPORT_PERCENT ? 25 : 1;
    for (size_t i = 0; (scale->most - scale->least) / step > most_labels; i++)
        step *= growth[i % NQ_LENGTH(growth)];
    double first = fabs(ceil(fmax(scale->least, 0) / step));
    size_t count = 0;
    for (; (first + (double)count) * step <= scale->most && count < REPORT_MOST_TICKS; count++)
        ticks[count] = tick_at(scale, (first + (double)count) * step, true);
    return count;
}

size_t report_scale_ticks(const report_scale *scale, double spacing,
                          report_tick ticks[REPORT_MOST_TICKS])
{
    double most_labels = fabs(scale->end - scale->start) / spacing;
    return (scale->is_logarithmic ? logarithmic_ticks : linear_ticks)(scale, most_labels, ticks);
}
