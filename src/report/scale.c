#include "report/scale.h"

#include <math.h>
#include <stdio.h>

enum {
    MOST_LABELS = 10
};

/* A logarithm needs a floor. */
static double lifted(const report_scale *scale, double value)
{
    return scale->is_logarithmic ? fmax(value, scale->is_time ? 1e-6 : 1) : value;
}

void report_scale_include(report_scale *scale, double value)
{
    if (!isfinite(value))
        return;
    value = lifted(scale, value);
    scale->least = scale->has_values ? fmin(scale->least, value) : value;
    scale->most = scale->has_values ? fmax(scale->most, value) : value;
    scale->has_values = true;
}

void report_scale_pad(report_scale *scale)
{
    if (!scale->has_values)
        report_scale_include(scale, 1);
    if (scale->is_logarithmic) {
        /* Any range of a factor of six holds two labels. */
        double ratio = scale->most / scale->least;
        double factor = fmax(pow(ratio, 0.04), sqrt(6.5 / ratio));
        scale->least /= factor;
        scale->most *= factor;
    } else {
        double room = scale->most > scale->least ? 0.04 * (scale->most - scale->least) : 1.5;
        scale->least -= room;
        scale->most += room;
    }
}

static double position_of(const report_scale *scale, double value)
{
    double share = scale->is_logarithmic
                       ? log(value / scale->least) / log(scale->most / scale->least)
                       : (value - scale->least) / (scale->most - scale->least);
    return scale->start + share * (scale->end - scale->start);
}

double report_scale_position(const report_scale *scale, double value)
{
    return isinf(value) ? scale->beyond : position_of(scale, lifted(scale, value));
}

static nq_number_text label_of(const report_scale *scale, double value)
{
    static const struct unit {
        double least, size;
        const char *name;
    } seconds[] = {{0.999, 1, " s"}, {0.999e-3, 1e-3, " ms"}, {0, 1e-6, " µs"}};
    static const struct unit numbers[] = {{0.999e9, 1e9, " G"}, {0.999e6, 1e6, " M"}, {0, 1, ""}};
    const struct unit *unit = scale->is_time ? seconds : numbers;
    while (value < unit->least)
        unit++;
    double number = value / unit->size;
    nq_number_text label;
    if (number >= 999.5 && !*unit->name)
        return report_format_whole(number);
    snprintf(label.text, sizeof label.text, "%.9g%s", number, unit->name);
    return label;
}

static size_t logarithmic_ticks(const report_scale *scale, report_tick *ticks)
{
    double decades = log10(scale->most / scale->least);
    int stride = (int)ceil(decades / MOST_LABELS);
    size_t count = 0;
    for (int power = (int)floor(log10(scale->least)); pow(10, power) <= scale->most; power++) {
        for (int digit = 1; digit <= (stride > 1 ? 1 : 9); digit++) {
            double value = digit * pow(10, power);
            if (value < scale->least || value > scale->most || count == REPORT_MOST_TICKS)
                continue;
            bool has_label =
                digit == 1 ? power % stride == 0 : decades < 3.3 && (digit == 2 || digit == 5);
            ticks[count++] =
                (report_tick){position_of(scale, value),
                              has_label ? label_of(scale, value) : (nq_number_text){""}};
        }
    }
    return count;
}

/* What is drawn on a linear scale is whole. */
static size_t linear_ticks(const report_scale *scale, report_tick *ticks)
{
    static const double growth[] = {2, 2.5, 2};
    double step = 1;
    for (size_t i = 0; (scale->most - scale->least) / step > MOST_LABELS; i++)
        step *= growth[i % NQ_LENGTH(growth)];
    double first = fabs(ceil(fmax(scale->least, 0) / step));
    size_t count = 0;
    for (; (first + (double)count) * step <= scale->most; count++) {
        double value = (first + (double)count) * step;
        ticks[count] = (report_tick){position_of(scale, value), label_of(scale, value)};
    }
    return count;
}

size_t report_scale_ticks(const report_scale *scale, report_tick ticks[REPORT_MOST_TICKS])
{
    return (scale->is_logarithmic ? logarithmic_ticks : linear_ticks)(scale, ticks);
}
