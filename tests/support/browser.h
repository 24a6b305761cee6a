/* Uses a page as a person would, in headless Chromium. It speaks the DevTools protocol over a pair
 * of pipes, so no socket is opened. A test program has one browser, which starts when it is first
 * needed; at exit, no process or file is left of it. */
#pragma once

#include "support/shell.h"

/* The path of `name` in a folder that lasts as long as the program: a place to write pages to. It
 * lives as text_of's results do. */
const char *browser_file(const char *name);

/* Loads a file in a new tab, in place of the last one. Skips the test without Chromium. */
void browser_open(const char *path);

/* Asserts that the page logged no error or warning, and requested nothing but itself. */
void browser_close(void);

/* The value of a JavaScript expression, awaited: a string as it is, and anything else as compact
 * JSON. It is valid until the next call of this function. An exception fails the test. */
const char *browser_evaluate(const char *expression);
void browser_expect(const char *expression, const char *value);

/* Returns once the expression is true. */
void browser_wait_for(const char *expression);

/* Clicks the middle of the first element that matches, with the mouse. */
void browser_click(const char *selector);

/* `key` is a letter, a digit, " ", or a name such as "Enter", "Tab", "Home" or "ArrowRight". */
void browser_press(const char *key);
