/* Uses a page as a person would, in headless Chromium. It speaks the DevTools protocol over a pair
 * of pipes, so no socket is opened. A test program has one browser, which starts when it is first
 * needed; at exit, no process or file is left of it. */
#pragma once

#include "support/shell.h"

/* The path of `name` in a folder that lasts as long as the program: a place to write pages to. It
 * lives as text_of's results do. */
const char *browser_file(const char *name);

/* Loads a file in place of the last one. Skips the test without Chromium. */
void browser_open(const char *path);

/* Asserts that the page logged no error or warning, and requested nothing but itself. */
void browser_close(void);

/* The value of a JavaScript expression, awaited: a string as it is, and anything else as compact
 * JSON. It is valid until the next call of this function. An exception fails the test. */
const char *browser_evaluate(const char *expression);
void browser_expect(const char *expression, const char *value);

/* Returns once the expression is true. */
void browser_wait_for(const char *expression);

/* These last until the next page is opened. */
void browser_resize(int width, int height);
void browser_prefer_dark(void);

/* How bright the first element that matches has a colour, such as "backgroundColor": 0 to 255. */
int browser_brightness(const char *selector, const char *property);

/* Goes to another page and comes back, so that the page is loaded again with its forms restored. */
void browser_leave_and_return(void);

/* The text on paper, with a form feed after each page and single blanks. Skips the test without
 * pdftotext. It is valid until the next call of `shell`. */
const char *browser_print(void);

/* Moves the mouse to the middle of the first element that matches. */
void browser_point_at(const char *selector);

/* Clicks the middle of the first element that matches, with the mouse. */
void browser_click(const char *selector);

/* `key` is a letter, a digit, " ", or a name such as "Enter", "Tab", "Home" or "ArrowRight". */
void browser_press(const char *key);
