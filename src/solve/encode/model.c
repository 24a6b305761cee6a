#include "solve/encode/model.h"

#include "base/number.h"

/* direct: variable i says "the value is i". */

static int direct_variable_count(int values)
{
    return values;
}

static int direct_conjunction(nq_row row, int value, nq_lit literals[NQ_LONGEST_CONJUNCTION])
{
    literals[0] = nq_row_variable(row, value);
    return 1;
}

static bool direct_is_true(int value, int slot)
{
    return value == slot;
}

/* order: variable i says "the value is at most i". The last value needs none. */

static int order_variable_count(int values)
{
    return NQ_MAX(values - 1, 0);
}

static int order_conjunction(nq_row row, int value, nq_lit literals[NQ_LONGEST_CONJUNCTION])
{
    int count = 0;
    if (value > 0)
        literals[count++] = -nq_row_variable(row, value - 1);
    if (value < row.values - 1)
        literals[count++] = nq_row_variable(row, value);
    return count;
}

static bool order_is_true(int value, int slot)
{
    return value <= slot;
}

static void order_constrain(nq_sink *sink, nq_row row)
{
    for (int value = 1; value < row.values - 1; value++)
        nq_sink_binary(sink, -nq_row_variable(row, value - 1), nq_row_variable(row, value));
}

/* log: variable i is bit i of the value. */

static int log_variable_count(int values)
{
    return nq_ceil_log2((size_t)values);
}

static int log_conjunction(nq_row row, int value, nq_lit literals[NQ_LONGEST_CONJUNCTION])
{
    int bits = log_variable_count(row.values);
    for (int bit = 0; bit < bits; bit++)
        literals[bit] = value >> bit & 1 ? nq_row_variable(row, bit) : -nq_row_variable(row, bit);
    return bits;
}

static bool log_is_true(int value, int slot)
{
    return value >> slot & 1;
}

/* A number is past the last value if it has a 1 where that has a 0, and all of its higher 1s. */
static void log_constrain(nq_sink *sink, nq_row row)
{
    int bits = log_variable_count(row.values);
    int last = row.values - 1;
    for (int zero = 0; zero < bits; zero++) {
        if (last >> zero & 1)
            continue;
        for (int bit = zero; bit < bits; bit++)
            if (bit == zero || last >> bit & 1)
                nq_sink_literal(sink, -nq_row_variable(row, bit));
        nq_sink_end(sink);
    }
}

const nq_model nq_direct_model = {
    {"direct", "a variable for each square"},
    direct_variable_count,
    direct_conjunction,
    direct_is_true,
    NULL,
};

static const nq_model order_model = {
    {"order", "for each row, \"the queen's column is at most c\""},
    order_variable_count,
    order_conjunction,
    order_is_true,
    order_constrain,
};

static const nq_model log_model = {
    {"log", "for each row, the bits of the queen's column"},
    log_variable_count,
    log_conjunction,
    log_is_true,
    log_constrain,
};

const nq_model *nq_model_at(size_t index)
{
    static const nq_model *const models[] = {&nq_direct_model, &order_model, &log_model};
    return index < NQ_LENGTH(models) ? models[index] : NULL;
}

const nq_label *nq_model_label(const void *unused, size_t index)
{
    (void)unused;
    return (const nq_label *)nq_model_at(index);
}
