/* A trace as one page that needs nothing else: the instance as SVG, each search as JSON, and a
 * script that plays them. */
#include "board/write/write.h"
#include "lab/trace/trace.h"

#include <inttypes.h>

extern const char nq_trace_html[], nq_trace_css[], nq_trace_js[];

/* With no "<", a string cannot end the element that it is in. */
static void put_string(nq_writer *writer, const char *before, const char *text, size_t length)
{
    nq_put_format(writer, "%s\"", before);
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\n')
            nq_put(writer, "\\n");
        else if (strchr("\"\\<", text[i]))
            nq_put_format(writer, "\\u%04x", (unsigned)text[i]);
        else
            nq_put_char(writer, text[i]);
    }
    nq_put_char(writer, '"');
}

static void put_text(nq_writer *writer, const char *before, const char *text)
{
    put_string(writer, before, text, strlen(text));
}

static void begin(nq_tracer *tracer)
{
    const nq_trace_job *job = &tracer->job;
    nq_put_format(job->writer,
                  "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                  "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                  "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
                  "<title>N-Queens for N=%d%s, step by step</title>\n<style>\n",
                  tracer->n, job->instance->rules.toroidal ? " on a torus" : "");
    nq_put(job->writer, nq_trace_css);
    nq_put(job->writer, "</style>\n");
    nq_put(job->writer, nq_trace_html);

    nq_sheet sheet = {job->writer, .format = nq_board_format_of_name(".svg")};
    nq_put(job->writer, "<template id=\"instance\">\n");
    (void)(nq_sheet_add_instance(&sheet, job->instance, job->error) &&
           nq_sheet_finish(&sheet, true, job->error));
    nq_put(job->writer, "</template>\n");
    nq_sheet_release(&sheet);
}

static void begin_search(nq_tracer *tracer, const char *introduction)
{
    nq_writer *writer = tracer->job.writer;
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
    nq_put(tracer->job.writer, ",\"changes\":[");
    for (int square = 0; square < tracer->n * tracer->n; square++) {
        if (tracer->marks[square] == tracer->told_marks[square])
            continue;
        nq_put_format(tracer->job.writer, "%s[%d,\"%c\",\"%c\"]", separator, square,
                      tracer->told_marks[square], tracer->marks[square]);
        separator = ",";
    }
    nq_put_char(tracer->job.writer, ']');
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
    nq_writer *writer = tracer->job.writer;
    const nq_trace_step *step = &tracer->step;
    nq_put_format(writer, "%s\n{\"kind\":\"%s\",\"cause\":%d", tracer->steps > 1 ? "," : "",
                  kinds[step->kind], step->cause);
    put_text(writer, ",\"sentence\":", step->sentence);
    put_string(writer, ",\"details\":", step->details.items, step->details.count);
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
    put_text(tracer->job.writer, "],\n\"outcome\":", outcome);
    nq_put_format(tracer->job.writer, ",\"solutions\":%" PRIu64 ",\"isCut\":%s}\n</script>\n",
                  tracer->solutions, tracer->is_cut ? "true" : "false");
}

static void end(nq_tracer *tracer)
{
    nq_put(tracer->job.writer, "<script>\n");
    nq_put(tracer->job.writer, nq_trace_js);
    nq_put(tracer->job.writer, "</script>\n</html>\n");
}

const nq_trace_format nq_trace_page = {
    {"html", "an offline page that plays backtracking beside DPLL"},
    ".html",
    true,
    begin,
    begin_search,
    put_step,
    end_search,
    end,
};
