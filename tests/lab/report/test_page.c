/* The report's page, in a browser. */
#include "lab/report/samples.h"
#include "support/browser.h"

#define WITH_MRV                                                                                   \
    "{ cat " SAMPLE "; grep backtrack " SAMPLE " | sed s/backtrack/mrv/; } | nqueens report -"

static void open_page(const char *report_command)
{
    expect(text_of("%s -o '%s'", report_command, browser_file("report.html")), 0, "", NULL);
    browser_open(browser_file("report.html"));
}

static void expect_column(int column, const char *texts)
{
    browser_expect(text_of("[...document.querySelectorAll('#results td:nth-child(%d)')].slice(0, 6)"
                           ".map((cell) => cell.textContent.split(/ [±(]/)[0]).join('|')",
                           column),
                   texts);
}

TEST(the_page_sorts_by_value_with_mouse_and_keyboard)
{
    open_page(REPORT);
    browser_expect("[...document.querySelectorAll('figure')].map((f) => f.id).join()",
                   "time,cactus,scatter,clauses,variables");
    browser_click("#results th:nth-child(4) button");
    expect_column(4, "300 µs|3.00 ms|60.0 ms|70.0 ms|300 ms|timeout");
    browser_press("Enter");
    expect_column(4, "timeout|300 ms|70.0 ms|60.0 ms|3.00 ms|300 µs");
    browser_expect("document.querySelector('[aria-sort=descending]').textContent", "Median");
    browser_expect("document.querySelectorAll('#results .best').length", "2");
    browser_click("#results th:nth-child(1) button");
    expect_column(1, "8|8|12|12|30|30");
    browser_click("#results th:nth-child(2) button");
    expect_column(2, "backtrack|backtrack|backtrack|sat|sat|sat");
    browser_close();
}

TEST(the_page_saves_the_scatter_that_was_chosen)
{
    open_page(WITH_MRV);
    browser_evaluate("document.querySelector('[name=vertical]').focus()");
    browser_press("ArrowDown");
    browser_evaluate(
        "URL.createObjectURL = (blob) => { window.saved = blob; return '#'; }; "
        "HTMLAnchorElement.prototype.click = function () { window.as = this.download; }; 0");
    browser_click("#scatter button");
    browser_expect("saved.text().then((text) => as + ' ' + new DOMParser()"
                   ".parseFromString(text, saved.type).querySelector('[transform]').textContent)",
                   "scatter.svg mrv (timed out on 1)");
    browser_close();
}

TEST(names_stay_text_on_the_page)
{
    open_page(HOSTILE);
    browser_click("#results th:nth-child(2) button");
    browser_expect("document.querySelector('#results td').textContent", NAME "??");
    browser_expect("document.querySelectorAll('img, [onload], script').length", "1");
    browser_close();
}

TEST(a_long_table_is_sorted_and_filtered_as_a_whole)
{
    open_page(THOUSAND_ROWS);
    browser_expect("document.querySelector('.status').textContent", "400 of 1,000 rows shown");
    browser_click("#results th button");
    browser_press("Enter");
    expect_column(1, "<B>1000|<B>999|<B>998|<B>997|<B>996|<B>995");
    browser_click("#results .rest button");
    browser_expect("document.querySelectorAll('#results tbody tr').length", "800");
    browser_click("input");
    for (const char *key = "b 999"; *key; key++)
        browser_press(text_of("%c", *key));
    expect_column(1, "<B>999");
    browser_leave_and_return();
    browser_wait_for("document.querySelectorAll('#results tbody tr').length === "
                     "(document.querySelector('input').value ? 1 : 400)");
    browser_close();
}

#define SCATTER "document.querySelector('#scatter .wide')"
#define AXES                                                                                       \
    "['.x-title', '.y-title'].map((part) => " SCATTER ".querySelector(part).textContent).join('|'" \
    ")"
#define POINTS "[..." SCATTER ".querySelectorAll('.points path')]"

/* Each point's name and place. */
static const char *scatter_points(void)
{
    return text_of("%s",
                   browser_evaluate(POINTS ".map((point) => point.textContent + '@' + "
                                           "point.getAttribute('d').match(/[\\d.]+/g).slice(0, 2)"
                                           ".map((at) => Math.round(at / 4))).join('|')"));
}

TEST(the_menus_choose_both_axes_and_agree_with_the_plot_after_back)
{
    open_page(WITH_MRV " --baseline backtrack --against sat");
    const char *drawn_by_the_program = scatter_points();
    assert_contains(drawn_by_the_program, "N=30: backtrack timed out, sat 300 ms@");

    open_page(WITH_MRV);
    browser_expect(AXES, "sat|backtrack (timed out on 1)");
    browser_evaluate("document.querySelector('[name=horizontal]').focus()");
    browser_press("ArrowDown");
    browser_press("Tab");
    browser_press("ArrowUp");
    browser_expect(AXES, "backtrack (timed out on 1)|sat");
    assert_string_equal(scatter_points(), drawn_by_the_program);
    browser_point_at("#scatter .wide .points path");
    browser_expect("document.querySelector('.readout').textContent",
                   "N=8: backtrack 300 µs, sat 3.00 ms");
    browser_expect("document.querySelector('select').dispatchEvent(new Event('change'));"
                   "document.querySelector('.readout').textContent",
                   "Point at an instance to name it.");

    browser_leave_and_return();
    browser_wait_for("document.querySelector('select').value === 'backtrack'");
    browser_expect(AXES, "backtrack (timed out on 1)|sat");
    browser_close();
}

static void expect_lines(const char *looks)
{
    browser_expect(
        "[...document.querySelectorAll('#cactus .wide .series')]"
        ".map((line) => getComputedStyle(line))"
        ".map((look) => look.display === 'none' ? 'hidden' : look.opacity < 1 ? 'dim' : 'shown')"
        ".join()",
        looks);
}

TEST(a_line_can_be_highlighted_and_hidden_by_mouse_and_keys)
{
    open_page(WITH_MRV);
    browser_expect("document.querySelector('#cactus .key[data-name=mrv]').textContent.trim()",
                   "mrv (5 timed out)");
    browser_point_at("#cactus .wide .key[data-name=sat]");
    expect_lines("shown,dim,dim");
    browser_click("#cactus .wide .key[data-name=sat]");
    expect_lines("hidden,shown,shown");
    browser_press("Tab");
    expect_lines("hidden,shown,dim");
    browser_press("Enter");
    expect_lines("hidden,hidden,shown");
    browser_press(" ");
    expect_lines("hidden,shown,dim");
    browser_close();
}

/* No label of a picture on show is smaller than that, or sticks out. */
static void expect_labels_to_fit(int least_height)
{
    browser_expect(
        text_of("{ const shown = [...document.querySelectorAll('svg')].filter((svg) => "
                "svg.clientWidth);"
                "  const faults = shown.flatMap((svg) => "
                "[...svg.querySelectorAll('text')].filter((text) => {"
                "    const [box, all] = [text, svg].map((part) => part.getBoundingClientRect());"
                "    return box.left < all.left - 1 || box.right > all.right + 1 || box.top < "
                "all.top - 1 ||"
                "      box.bottom > all.bottom + 1 || 12 * text.ownerSVGElement.getScreenCTM().a < "
                "%d; }));"
                "  [shown.length > 2, document.documentElement.scrollWidth <= innerWidth,"
                "   ...faults.map((text) => text.textContent)] }",
                least_height),
        "[true,true]");
}

TEST(long_names_are_whole_and_labels_readable_at_any_width)
{
    open_page("sed 's/\"backtrack\"/\"WWW-皇后皇后-'$(printf 'Mm%.0s' {1..20})' and a few words "
              "more\"/' " SAMPLE " | nqueens report -");
    expect_labels_to_fit(12);
    browser_resize(390, 700);
    expect_labels_to_fit(10);

    open_page(SWEEP "nqueens report r --metric conflicts");
    browser_resize(390, 700);
    browser_expect("document.querySelector('figure').id", "phase");
    expect_labels_to_fit(11);
    browser_close();
}

#define TICKS "[...document.querySelectorAll('#time .wide .y-ticks text')]"

/* How far a line's first point is from the label of its value, in pixels. */
#define OFFSET(name, label)                                                                        \
    "Math.round(Math.abs(" TICKS ".find((tick) => tick.textContent === '" label                    \
    "').getAttribute('y') - 4 - "                                                                  \
    "document.querySelector('#time .wide .series[data-name=" name                                  \
    "] path[fill=none]').getAttribute('d').split(/[ L]/)[1]))"

TEST(hiding_a_line_fits_the_axis_to_the_others)
{
    open_page(RESULTS("for (n = 1; n <= 4; n++) { run(n, n, \"sat\", \"\", n, \"\"); run(n, n, "
                      "\"mrv\", \"\", n / 10000, \"\") }") "nqueens report r");
    browser_expect(TICKS ".some((tick) => tick.textContent === '1 s')", "true");
    browser_click("#time .wide .key[data-name=sat]");
    browser_expect(TICKS ".map((tick) => tick.textContent).join()", "100 µs,200 µs");
    browser_expect(OFFSET("mrv", "100 µs"), "0");
    browser_click("#time .wide .key[data-name=sat]");
    browser_expect(OFFSET("sat", "1 s"), "0");
    browser_close();
}

TEST(a_line_can_be_pointed_at_from_a_fingers_width_away)
{
    open_page(REPORT);
    browser_expect(
        "{ const line = document.querySelector('#cactus .wide .series[data-name=sat] "
        "path[fill=none]');"
        "  line.scrollIntoView({block: 'center'});"
        "  const at = line.getPointAtLength(line.getTotalLength() - "
        "15).matrixTransform(line.getScreenCTM());"
        "  document.elementFromPoint(at.x, at.y + 10).closest('[data-name]').dataset.name }",
        "sat");
    browser_close();
}

TEST(a_table_that_is_cut_says_so)
{
    open_page(THOUSAND_ROWS);
    browser_expect("document.querySelector('#results .rest').innerText",
                   "600 more rows are not shown. Show more");
    browser_wait_for("document.querySelector('#ranking .sideways').hidden");
    browser_resize(390, 700);
    browser_wait_for("!document.querySelector('#results .sideways').hidden");
    browser_close();
}

TEST(the_page_follows_a_dark_theme)
{
    open_page(REPORT);
    assert_in_range(browser_brightness("body", "backgroundColor"), 240, 255);
    assert_in_range(browser_brightness("svg text", "color"), 0, 40);
    browser_prefer_dark();
    assert_in_range(browser_brightness("body", "backgroundColor"), 0, 40);
    assert_in_range(browser_brightness("svg .paper", "fill"), 0, 40);
    assert_in_range(browser_brightness("svg text", "color"), 200, 255);
    assert_in_range(browser_brightness("svg .key text", "fill"), 200, 255);
    browser_close();
}

TEST(in_print_each_page_of_a_table_has_its_headings)
{
    open_page(RESULTS("for (n = 1; n <= 150; n++) run(\"row\" n, 4, \"mrv\", \"\", 1, "
                      "\",`nodes`:5\")") "nqueens report r");
    assert_contains(browser_print(), "\fInstance Configuration Solvable Median Nodes row");
    browser_close();
}

RUN_TESTS(T(the_page_sorts_by_value_with_mouse_and_keyboard),
          T(the_page_saves_the_scatter_that_was_chosen), T(names_stay_text_on_the_page),
          T(a_long_table_is_sorted_and_filtered_as_a_whole),
          T(the_menus_choose_both_axes_and_agree_with_the_plot_after_back),
          T(a_line_can_be_highlighted_and_hidden_by_mouse_and_keys),
          T(long_names_are_whole_and_labels_readable_at_any_width),
          T(hiding_a_line_fits_the_axis_to_the_others),
          T(a_line_can_be_pointed_at_from_a_fingers_width_away), T(a_table_that_is_cut_says_so),
          T(the_page_follows_a_dark_theme), T(in_print_each_page_of_a_table_has_its_headings))
