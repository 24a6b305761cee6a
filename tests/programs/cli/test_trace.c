#include "support/browser.h"

#define POSITION "document.getElementById('position').textContent"
#define BUTTON "document.getElementById('play').textContent"

static void open_trace(const char *arguments)
{
    need_program("chromium");
    const char *page = browser_file("trace.html");
    expect(text_of("nqueens trace %s -o '%s' || [ $? = 1 ]", arguments, page), 0, "", NULL);
    browser_open(page);
}

static const char *text_in(const char *selector)
{
    return browser_evaluate(text_of("document.querySelector('%s').innerText", selector));
}

/* The squares of a panel that show one of the shapes, as in "1,2 2,4". */
static void expect_squares(const char *panel, const char *shapes, const char *squares)
{
    browser_expect(
        text_of(
            "[...document.querySelectorAll('#%s .board use')]"
            "  .filter(use => /%s/.test(use.href.baseVal) && use.getBBox().width > 0)"
            "  .map(use => [use.y, use.x].map(at => at.baseVal.value / 100 + 1)).sort().join(' ')",
            panel, shapes),
        squares);
}

TEST(the_text_is_a_dry_run)
{
    expect("nqueens trace 2 | sed -n '/^   1/,$p'", 1,
           "   1  Try 1,1: it is safe. Place a queen.\n"
           "          Q .\n"
           "          . .\n"
           "   2    Try 2,1: no, the queen on 1,1 attacks it along a column.\n"
           "   3    Try 2,2: no, the queen on 1,1 attacks it along a diagonal.\n"
           "   4  Row 2 has no square left. Take back the queen on 1,1.\n"
           "   5  Try 1,2: it is safe. Place a queen.\n"
           "          x Q\n"
           "          . .\n"
           "   6    Try 2,1: no, the queen on 1,2 attacks it along a diagonal.\n"
           "   7    Try 2,2: no, the queen on 1,2 attacks it along a column.\n"
           "   8  Row 2 has no square left. Take back the queen on 1,2.\n"
           "   9  No square is left to try, and no queen to take back. The search is over.\n"
           "\nNo solution, after 9 steps.\ntries: 6, placements: 2, backtracks: 2\n",
           NULL);
    expect("echo '{\"schema\":1,\"n\":4,\"blocked\":[[1,1]],\"excluded\":[[\"rising\",2]]}' | "
           "nqueens trace - | grep 'Try 1,[12]'",
           1,
           "   1  Try 1,1: no, it is blocked.\n   2  Try 1,2: no, it is on an excluded diagonal.\n",
           NULL);
    expect("nqueens trace 4 --place 1,1 --place 2,2 | grep -c '1,1 and 2,2 attack'", 1, "1\n",
           NULL);
}

TEST(flags_choose_the_search_and_how_far_it_goes)
{
    expect("for flags in '' '--engine sat' '--amo ladder' '--format html'; do "
           "nqueens trace 4 $flags | sed -n 1p; done",
           0, "Backtracking for N=4\nDPLL for N=4\nDPLL for N=4\n<!doctype html>\n", NULL);
    expect("for flags in '' '--limit 3' --all; do nqueens trace 5 $flags | grep -c Solution; done",
           0, "1\n3\n10\n", NULL);
    expect("nqueens trace 4 | grep ' steps'; nqueens trace 4 --all | grep ' steps'", 0,
           "Reached solution 1 after 31 steps.\n2 solutions in all, after 79 steps.\n", NULL);
    expect("nqueens trace 20 | grep -c '^Cut short'", 0, "1\n",
           "Backtracking was cut short after 2000 steps; --steps allows more");
    expect("nqueens help trace | grep '^  nqueens ' | sh -e > /dev/null", 0, "", NULL);
    expect("nqueens help trace | grep -c '^      html\\|^      svg'; "
           "nqueens help solve | grep -c '^      html\\|^      svg'",
           0, "1\n1\n", NULL);
}

TEST(the_excerpts_in_the_docs_are_real)
{
    expect("{ nqueens trace 4; nqueens trace 4 --engine sat; } > lines; "
           "grep '^   ' \"$SOURCE/docs/formats.md\" > quoted; grep -cvxFf lines quoted",
           1, "0\n", NULL);
}

TEST(what_cannot_be_traced_is_refused)
{
    expect_error("nqueens trace 65", "limited to 64 rows");
    expect_error("nqueens trace 4 --engine mrv", "backtrack or sat, not mrv");
    expect_error("nqueens trace 4 --engine backtrack --amo ladder", "--amo is for --engine sat");
    expect_error("nqueens trace 10 --piece amazon", "trace cannot take leaps");
    expect_error("nqueens trace 5 --queens 3", "--queens");
    expect_error("nqueens trace 5 --queens max --format html", "--queens");
    expect_error("nqueens trace 5 --dominating --queens 3", "--dominating");
    expect_error("nqueens trace 4 --format svg", "trace format");
    expect_error("nqueens trace 4 --steps 0", "--steps");
    expect_error("nqueens trace 20 --format html --model log --amo-rows ladder", "has no use");
    expect_error("nqueens solve 4 --format html", "board format");
}

TEST(the_buttons_and_the_slider_step_through_both_searches)
{
    open_trace("4");
    assert_contains(text_in("#sat"), "This is DPLL, not PicoSAT's own search");
    browser_click("#back");
    browser_expect(POSITION, "Step 0 of 31");
    expect_squares("backtrack", "queen", "");

    browser_click("#next");
    browser_click("#next");
    assert_contains(text_in("#backtrack .sentence"), "Try 2,1: no, the queen on 1,1");
    assert_contains(text_in("#sat .details"), "(not Q(1,1) or not Q(4,4))");
    expect_squares("backtrack", "queen", "1,1");
    expect_squares("sat", "ruled-out", "1,2 1,3 1,4 2,1 2,2 3,1 3,3 4,1 4,4");

    browser_click("#last");
    expect_squares("backtrack", "queen", "1,2 2,4 3,1 4,3");
    expect_squares("sat", "queen|forced", "1,2 2,4 3,1 4,3");
    browser_click("#slider");
    assert_contains(browser_evaluate(POSITION), "Step 1");
    expect_squares("backtrack", "queen", "1,1 2,4 3,2");
    browser_click("#first");
    expect_squares("sat", "queen|forced|ruled-out|focus", "");
    browser_close();
}

TEST(it_plays_and_pauses)
{
    open_trace("8");
    browser_click("#play");
    browser_wait_for("document.getElementById('slider').value > 1");
    browser_expect(BUTTON, "Pause");
    browser_click("#play");
    browser_expect(BUTTON, "Play");
    browser_expect("{ const before = " POSITION "; new Promise(done => "
                   "setTimeout(() => done(before === " POSITION "), 700)) }",
                   "true");

    browser_click("#last");
    browser_press("PageUp");
    browser_evaluate("document.getElementById('speed').value = 100");
    browser_click("#play");
    browser_wait_for(BUTTON " === 'Play'");
    expect_squares("backtrack", "queen", "1,1 2,5 3,8 4,6 5,3 6,7 7,2 8,4");
    browser_close();
}

TEST(the_keyboard_does_it_all)
{
    static const char *const moves[][2] = {{"ArrowRight", "1"}, {"PageDown", "11"},
                                           {"ArrowLeft", "10"}, {"End", "31"},
                                           {"PageUp", "21"},    {"Home", "0"},
                                           {"Tab", "0"},        {"Tab", "0"},
                                           {"Tab", "0"},        {"Tab", "0"}, /* to "Step" */
                                           {"Enter", "1"},      {" ", "2"},
                                           {"Tab", "2"},        {"Tab", "2"}, /* to the slider */
                                           {"ArrowRight", "3"}, {"ArrowUp", "4"}};
    open_trace("4");
    for (size_t i = 0; i < NQ_LENGTH(moves); i++) {
        browser_press(moves[i][0]);
        browser_expect(POSITION, text_of("Step %s of 31", moves[i][1]));
    }
    browser_press(" ");
    browser_expect(BUTTON, "Pause");
    browser_press(" ");
    browser_expect(BUTTON, "Play");
    browser_close();
}

TEST(the_arrows_step_after_a_speed_is_picked)
{
    open_trace("4");
    browser_expect("document.querySelector('#speed').focus(); 0", "0");
    browser_press("ArrowDown");
    browser_press("ArrowRight");
    browser_press("PageDown");
    browser_expect(POSITION, "Step 11 of 31");
    browser_expect("document.querySelector('#speed').value", "5");
    browser_close();
}

TEST(the_page_shows_givens_and_where_it_was_cut)
{
    open_trace("8 --place 4,4 --block 1,1 --amo sequential --steps 20");
    expect_squares("sat", "given", "4,4");
    expect_squares("backtrack", "blocked", "1,1");
    assert_contains(text_in("#sat .introduction"), "from x65 on are auxiliary");
    assert_contains(text_in("#backtrack .outcome"), "Cut short");
    browser_press("End");
    assert_contains(text_in("#sat .sentence"), "cut short here");
    browser_close();
}

TEST(space_plays_whichever_button_was_clicked_last)
{
    open_trace("8");
    browser_click("#last");
    browser_click("#first");
    browser_press(" ");
    browser_expect(BUTTON, "Pause");
    browser_press(" ");
    browser_expect(BUTTON, "Play");
    browser_close();
}

TEST(the_outcome_shows_only_at_the_end_and_the_legend_has_every_mark)
{
    open_trace("4");
    browser_expect("document.body.innerText.includes('Reached solution')", "false");
    browser_expect("{ const shapesIn = part => [...document.querySelectorAll(`#sat ${part} use`)]"
                   "    .map(use => use.href.baseVal);"
                   "  const seen = new Set();"
                   "  for (let step = 0; step < 31; step++) {"
                   "    document.getElementById('next').click();"
                   "    shapesIn('.board').forEach(shape => seen.add(shape));"
                   "  }"
                   "  [seen.size, shapesIn('.legend').filter(shape => seen.has(shape)).length] }",
                   "[5,5]");
    assert_contains(text_in("#backtrack .outcome"), "Reached solution 1 after 31 steps");
    browser_close();
}

TEST(a_board_with_no_solution_ends_with_no_queen)
{
    open_trace("3");
    browser_press("End");
    expect_squares("sat", "queen|forced", "");
    assert_string_equal(text_in("#sat .stamp"), "No solution");
    browser_press("Home");
    assert_string_equal(text_in("#sat .stamp"), "");
    browser_close();
}

TEST(the_page_suits_a_phone_the_dark_and_paper)
{
    open_trace("12 --engine sat");
    browser_press("ArrowRight");
    browser_press("ArrowRight");
    assert_contains(browser_print(), "not Q(12,12) by (not Q(1,1) or not Q(12,12))");

    open_trace("8");
    browser_resize(390, 700);
    browser_expect("{ const box = part => document.querySelector(part).getBoundingClientRect();"
                   "  document.querySelector('#sat .picture').scrollIntoView({block: 'center'});"
                   "  [scrollY > 0, box('#next').top >= 0, box('#controls').bottom < "
                   "box('#sat .picture').top, document.documentElement.scrollWidth <= 390] }",
                   "[true,true,true,true]");
    assert_in_range(browser_brightness("body", "backgroundColor"), 240, 255);
    browser_prefer_dark();
    assert_in_range(browser_brightness("body", "backgroundColor"), 0, 40);
    assert_in_range(browser_brightness(".sentence", "color"), 200, 255);
    browser_close();
}

RUN_TESTS(T(the_text_is_a_dry_run), T(flags_choose_the_search_and_how_far_it_goes),
          T(the_excerpts_in_the_docs_are_real), T(what_cannot_be_traced_is_refused),
          T(the_buttons_and_the_slider_step_through_both_searches), T(it_plays_and_pauses),
          T(the_keyboard_does_it_all), T(the_arrows_step_after_a_speed_is_picked),
          T(the_page_shows_givens_and_where_it_was_cut),
          T(space_plays_whichever_button_was_clicked_last),
          T(the_outcome_shows_only_at_the_end_and_the_legend_has_every_mark),
          T(a_board_with_no_solution_ends_with_no_queen),
          T(the_page_suits_a_phone_the_dark_and_paper))
