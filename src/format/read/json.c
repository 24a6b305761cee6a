#include "format/read/json.h"

#include "base/number.h"
#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

enum {
    DEEPEST = 64
};

char nq_json_peek(nq_json *json)
{
    while (*json->at == ' ' || *json->at == '\n' || *json->at == '\t' || !*json->at) {
        json->at = nq_text_resume(&json->r->text, json->at + strspn(json->at, " \t\n"));
        if (!*json->at)
            break;
    }
    return *json->at;
}

static bool expected(nq_json *json, const char *what)
{
    if (!*json->at)
        return NQ_FAIL_AT(json->r, json->at,
                          "bad JSON: expected %s, but the file ends here; is it cut off?", what);
    return NQ_FAIL_AT(json->r, json->at, "bad JSON: expected %s, found '%.*s'", what,
                      (int)NQ_MIN(nq_line_end(json->at) - json->at, 20), json->at);
}

static bool accept(nq_json *json, char character)
{
    bool found = nq_json_peek(json) == character;
    json->at += found;
    return found;
}

static bool accept_word(nq_json *json, const char *word)
{
    bool found = nq_json_peek(json) == *word && strncmp(json->at, word, strlen(word)) == 0;
    json->at += found ? strlen(word) : 0;
    return found;
}

bool nq_json_open(nq_json *json, char bracket)
{
    if (!accept(json, bracket))
        return false;
    json->is_at_first = true;
    return ++json->depth <= DEEPEST ||
           NQ_FAIL_AT(json->r, json->at - 1, "the nesting is past the limit of %d", DEEPEST);
}

bool nq_json_integer(nq_json *json, int64_t *value)
{
    nq_json_peek(json);
    const char *end = json->at;
    if (!nq_scan_integer(&end, value) || *end == '.' || *end == 'e' || *end == 'E')
        return false;
    json->at = end;
    return true;
}

bool nq_json_boolean(nq_json *json, bool *value)
{
    *value = accept_word(json, "true");
    return *value || accept_word(json, "false");
}

/* Reads \uXXXX. Returns 0, which no string may hold, if that is not there. */
static uint32_t take_unit(nq_json *json)
{
    char digits[5] = "";
    if (strncmp(json->at, "\\u", 2) != 0)
        return 0;
    for (size_t i = 0; i < 4; i++) {
        digits[i] = json->at[2 + i];
        if (!isxdigit((unsigned char)digits[i]))
            return 0;
    }
    json->at += 6;
    return (uint32_t)strtoul(digits, NULL, 16);
}

/* Returns how many bytes it stands for: 0 if it is no escape. */
static size_t take_escape(nq_json *json, unsigned char *out)
{
    static const char letters[] = "\"'\\/bfnrt";
    static const char meanings[] = "\"'\\/\b\f\n\r\t";
    const char *letter = json->at[1] ? strchr(letters, json->at[1]) : NULL;
    if (letter) {
        json->at += 2;
        return nq_store_utf8(out, (uint32_t)meanings[letter - letters]);
    }
    uint32_t code = take_unit(json);
    if (nq_starts_surrogate_pair(code))
        code = nq_join_surrogates(code, take_unit(json));
    return code ? nq_store_utf8(out, code) : 0;
}

bool nq_json_text(nq_json *json, nq_json_string *string)
{
    nq_text *text = &json->r->text;
    char quote = nq_json_peek(json);
    if (!accept(json, '"') && !accept(json, '\''))
        return false;
    if (string)
        string->count = 0;
    while (*(json->at = nq_text_resume(text, json->at)) != quote) {
        unsigned char bytes[NQ_LONGEST_UTF8] = {(unsigned char)*json->at};
        if (*bytes == '\0' || *bytes == '\n')
            return expected(json, "a closing quote");
        bool is_escape = *bytes == '\\';
        size_t size = is_escape ? take_escape(json, bytes) : 1;
        json->at += !is_escape;
        if (size == 0)
            return expected(json, "an escape such as \\n or \\u265b");
        for (size_t i = 0; string && i < size; i++)
            if (!NQ_TEXT_PUSH(text, string, (char)bytes[i]))
                return false;
    }
    json->at++;
    return !string || NQ_TEXT_PUSH(text, string, '\0');
}

static bool goes_on(nq_json *json, char closing, const char *choices)
{
    bool is_at_first = json->is_at_first;
    json->is_at_first = false;
    if (!nq_ok(json->r->error))
        return false;
    if (accept(json, closing)) {
        json->depth--;
        return false;
    }
    return (is_at_first || accept(json, ',') || expected(json, choices)) &&
           (nq_json_peek(json) || expected(json, "more"));
}

bool nq_json_next_element(nq_json *json)
{
    return goes_on(json, ']', "',' or ']'");
}

bool nq_json_next_key(nq_json *json, nq_json_string *key)
{
    return goes_on(json, '}', "',' or '}'") &&
           (nq_json_text(json, key) || expected(json, "a key in quotes")) &&
           (accept(json, ':') || expected(json, "':'")) &&
           (nq_json_peek(json) || expected(json, "a value"));
}

bool nq_json_skip(nq_json *json)
{
    bool ignored = false;
    if (nq_json_open(json, '[')) {
        while (nq_json_next_element(json))
            nq_json_skip(json);
    } else if (nq_json_open(json, '{')) {
        while (nq_json_next_key(json, NULL))
            nq_json_skip(json);
    } else if (nq_is_digit(json->at[*json->at == '-'])) {
        json->at += strspn(json->at, "0123456789+-.eE");
    } else if (!nq_json_text(json, NULL) && !nq_json_boolean(json, &ignored) &&
               !accept_word(json, "null")) {
        return expected(json, "a value");
    }
    return nq_ok(json->r->error);
}
