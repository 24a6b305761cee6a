/* The commands that the docs show, run in order in one folder for each page. Those of an `sh` block
 * must succeed, and those of a `console` block must print what the page says. */
#include "support/shell.h"

/* `lines` is an address of sed's. */
static void run_part_of_page(const char *page, const char *lines)
{
    need_program("picosat");
    need_program("clasp");
    need_program("cadical");
    expect(
        text_of("touch shown printed; ln -s \"$SOURCE/examples\" .; sed -n '%sp' \"$SOURCE/%s\" | "
                "awk -f \"$SOURCE/tests/programs/manual/page_to_script.awk\" > script && "
                "grep -q nqueens script && bash script > /dev/null && diff shown printed",
                lines, page),
        0, "", NULL);
}

static void run_page(const char *page)
{
    run_part_of_page(page, "1,$");
}

TEST(the_readme_is_true)
{
    need_program("python3");
    run_page("README.md");
}

TEST(the_tutorials_are_true)
{
    run_part_of_page("docs/compare.md", "/^## On a cluster/,$");
    run_page("docs/tutorial-encodings.md");
    need_program("python3");
    run_page("docs/tutorial-compare.md");
}

TEST(the_page_on_rules_is_true)
{
    run_page("docs/rules.md");
}

TEST(the_page_on_hard_instances_is_true)
{
    run_page("docs/hard-instances.md");
}

TEST(the_page_on_audits_is_true)
{
    run_page("docs/audit.md");
}

TEST(the_pages_on_solvers_and_certificates_are_true)
{
    run_page("docs/certificates.md");
    need_ipasir_library();
    run_page("docs/engines.md");
}

TEST(the_librarys_page_has_a_whole_program)
{
    expect("cd \"$SOURCE\"; sed -n '/^```c$/,/^```$/p' docs/library.md | sed '1d; /^```$/,$d' | "
           "diff - examples/solve.c",
           0, "", NULL);
}

/* A heading's anchor is its words in lower case, joined by hyphens. */
TEST(every_link_leads_somewhere)
{
    expect("cd \"$SOURCE\"; for page in README.md docs/*.md; do "
           "grep -o '](\\([^)]*\\))' $page | tr -d '])(' | while IFS='#' read -r file anchor; do "
           "target=$(dirname $page)/${file:-$(basename $page)}; [ -e $target ] && { [ -z "
           "\"$anchor\" ] || "
           "sed -n 's/^#\\+ //p' $target | tr 'A-Z ' a-z- | tr -cd 'a-z0-9\\n-' | grep -x "
           "\"$anchor\" > /dev/null; } || "
           "echo $page: $file $anchor; done; done; true",
           0, "", NULL);
}

RUN_TESTS(T(the_readme_is_true), T(the_tutorials_are_true), T(the_page_on_rules_is_true),
          T(the_page_on_hard_instances_is_true), T(the_page_on_audits_is_true),
          T(the_pages_on_solvers_and_certificates_are_true), T(every_link_leads_somewhere),
          T(the_librarys_page_has_a_whole_program))
