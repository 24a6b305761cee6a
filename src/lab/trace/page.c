/* A trace as one page that needs nothing else: the instance as SVG, each search as JSON, and a
 * script that plays them. */
#include "board/write/write.h"
#include "lab/trace/trace.h"

#include <inttypes.h>

extern const char nq_trace_html[], nq_trace_css[], nq_trace_js[];

/* With no "<", a string cannot end the element that it is in. */
static void put_text(nq_writer *writer, const char *before, const char *text)
{
    nq_put_format(writer, "%s\"", before);
    for (; *text; text++) {
        if (strchr("\"\\<\n", *text))
            nq_put_format(writer, "\\u%04x", (unsigned)*text);
        else
            nq_put_char(writer, *text);
    }
    nq_put_char(writer, '"');
}

static void put_head(nq_tracer *tracer)
{
    nq_put_format(tracer->writer,
                  "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                  "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                  "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
                  "<title>N-Queens for N=%d%s, step by step</title>\n<style>\n%s</style>\n%s"
                  "<template id=\"instance\">\n",
                  tracer->n, tracer->instance->rules.toroidal ? " on a torus" : "", nq_trace_css,
                  nq_trace_html);
    nq_sheet sheet = {.writer = tracer->writer, .format = nq_board_format_of_name(".svg")};
    if (nq_sheet_add_instance(&sheet, tracer->instance, tracer->error))
        nq_sheet_finish(&sheet, true, tracer->error);
    nq_put(tracer->writer, "</template>\n");
    nq_sheet_release(&sheet);
}

static void begin_search(nq_tracer *tracer, const char *introduction)
{
    nq_writer *writer = tracer->writer;
    if (tracer->is_first)
        put_head(tracer);
    nq_put_format(writer, "<script type=\"application/json\" class=\"search\">\n{\"n\":%d",
                  tracer->n);
    put_text(writer, ",\"engine\":", tracer->search->engine);
    put_text(writer, ",\"title\":", tracer->search->title);
    put_text(writer, ",\"subtitle\":", tracer->search->subtitle);
    put_text(writer, ",\"introduction\":", introduction);
    for (int i = 0; i < NQ_TRACE_COUNTERS; i++)
        put_text(writer, i ? "," : ",\"counters\":[",
                 nq_statistics[tracer->search->counters[i]].name);
    nq_put(writer, "],\"steps\":[");
}

static void put_changes(const nq_tracer *tracer)
{
    const char *separator = "";
    nq_put(tracer->writer, ",\"changes\":[");
    for (int square = 0; square < tracer->n * tracer->n; square++) {
        if (tracer->marks[square] == tracer->told_marks[square])
            continue;
        nq_put_format(tracer->writer, "%s[%d,\"%c\",\"%c\"]", separator, square,
                      tracer->told_marks[square], tracer->marks[square]);
        separator = ",";
    }
    nq_put_char(tracer->writer, ']');
}

static void put_step(nq_tracer *tracer)
{
    static const char *const kinds[] = {[NQ_TRACE_CHOICE] = "choice",
                                        [NQ_TRACE_DEDUCTION] = "deduction",
                                        [NQ_TRACE_REJECTION] = "rejection",
                                        [NQ_TRACE_CONFLICT] = "conflict",
                                        [NQ_TRACE_RETREAT] = "retreat",
                                        [NQ_TRACE_SOLUTION] = "solution",
                                        [NQ_TRACE_END] = "end"};
    nq_writer *writer = tracer->writer;
    const nq_trace_step *step = &tracer->step;
    nq_put_format(writer, "%s\n{\"kind\":\"%s\",\"cause\":%d", tracer->steps > 1 ? "," : "",
                  kinds[step->kind], step->cause);
    put_text(writer, ",\"sentence\":", step->sentence);
    put_text(writer, ",\"details\":", nq_writer_text(&step->details));
    put_changes(tracer);
    nq_put(writer, ",\"squares\":[");
    for (size_t i = 0; i < step->squares.count; i++)
        nq_put_format(writer, "%s%d", i ? "," : "", step->squares.items[i]);
    for (int i = 0; i < NQ_TRACE_COUNTERS; i++)
        nq_put_format(writer, "%s%" PRIu64, i ? "," : "],\"counters\":[", tracer->counters[i]);
    nq_put(writer, "]}");
}

static void end_search(nq_tracer *tracer, const char *outcome)
{
    put_text(tracer->writer, "],\n\"outcome\":", outcome);
    nq_put_format(tracer->writer, ",\"solutions\":%" PRIu64 ",\"isCut\":%s}\n</script>\n",
                  tracer->solutions, tracer->is_cut ? "true" : "false");
    if (tracer->is_last)
        nq_put_format(tracer->writer, "<script>\n%s</script>\n</html>\n", nq_trace_js);
}

const nq_trace_format nq_trace_page = {
    .label = {"html", "an offline page that plays backtracking beside DPLL"},
    .begin_search = begin_search,
    .put_step = put_step,
    .end_search = end_search,
};
