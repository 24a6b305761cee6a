#include "support/browser.h"

#include "base/os/system.h"

#include <ctype.h>
#include <fcntl.h>
#include <ftw.h>
#include <jansson.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

/* Chromium reads commands from descriptor 3 and answers on 4, in JSON, each ended by a zero. */
enum {
    COMMANDS_FD = 3,
    ANSWERS_FD = 4
};

static struct {
    char folder[256];
    pid_t process;
    FILE *commands, *answers;
    int last_id;

    json_t *session; /* the protocol's name for the tab */
    json_t *answer;  /* to the last command */
    int requests;
    bool is_loaded;
    char complaint[1024]; /* the first thing that the page did wrong */
} browser;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void clean_up(void)
{
    if (browser.process > 0) {
        kill(-browser.process, SIGKILL);
        fclose(browser.commands);
        fclose(browser.answers);
        while (wait(NULL) > 0) /* its orphans too, which might still write to the folder */
            continue;
    }
    nftw(browser.folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *browser_file(const char *name)
{
    if (!*browser.folder) {
        const char *parent = getenv("TMPDIR");
        snprintf(browser.folder, sizeof browser.folder, "%s/browser.XXXXXX",
                 parent && *parent ? parent : "/tmp");
        assert_non_null(mkdtemp(browser.folder));
        assert_int_equal(atexit(clean_up), 0);
    }
    return text_of("%s/%s", browser.folder, name);
}

static void become_chromium(int commands, int answers)
{
    static const char *const places[] = {"HOME", "TMPDIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"};
    for (size_t i = 0; i < NQ_LENGTH(places); i++)
        setenv(places[i], browser.folder, 1);
    setpgid(0, 0);

    /* Out of the way first: a pipe may itself be descriptor 3 or 4. */
    commands = fcntl(commands, F_DUPFD_CLOEXEC, ANSWERS_FD + 1);
    answers = fcntl(answers, F_DUPFD_CLOEXEC, ANSWERS_FD + 1);
    int log = open(browser_file("chromium.log"), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    dup2(log, STDOUT_FILENO);
    dup2(log, STDERR_FILENO);
    dup2(commands, COMMANDS_FD);
    dup2(answers, ANSWERS_FD);
    execlp("chromium", "chromium", "--headless", "--remote-debugging-pipe", "--disable-gpu",
           "--disable-quic", "--disable-back-forward-cache", "--no-first-run",
           "--disable-background-networking", "--disable-component-update", "--disable-sync",
           "--window-size=1280,1000", "--host-resolver-rules=MAP * ~NOTFOUND",
           text_of("--user-data-dir=%s", browser_file("profile")), "about:blank",
           geteuid() == 0 ? "--no-sandbox" : NULL, (char *)NULL);
    _exit(127);
}

static void start(void)
{
    need_program("chromium");
    browser_file("");
    int commands[2];
    int answers[2];
    assert_true(nq_open_pipe(commands));
    assert_true(nq_open_pipe(answers));
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* so that we can wait for all its processes */
#endif
    browser.process = fork();
    assert_true(browser.process >= 0);
    if (browser.process == 0)
        become_chromium(commands[0], answers[1]);
    close(commands[0]);
    close(answers[1]);
    browser.commands = fdopen(commands[1], "w");
    browser.answers = fdopen(answers[0], "r");
}

static bool has(const json_t *object, const char *key, const char *text)
{
    const char *value = json_string_value(json_object_get(object, key));
    return value && strcmp(value, text) == 0;
}

static bool is_foreign_request(const json_t *details)
{
    const char *url =
        json_string_value(json_object_get(json_object_get(details, "request"), "url"));
    bool is_inline = strncmp(url, "data:", 5) == 0 || strncmp(url, "blob:", 5) == 0;
    return !is_inline && browser.requests++ > 0;
}

static void notice(const json_t *event)
{
    if (!json_equal(json_object_get(event, "sessionId"), browser.session))
        return;
    const json_t *details = json_object_get(event, "params");
    if (has(event, "method", "Page.loadEventFired") && browser.requests > 0)
        browser.is_loaded = true;

    bool is_wrong =
        has(event, "method", "Runtime.exceptionThrown") || has(event, "method", "Log.entryAdded") ||
        has(event, "method", "Network.webSocketCreated") ||
        (has(event, "method", "Runtime.consoleAPICalled") && !has(details, "type", "log")) ||
        (has(event, "method", "Network.requestWillBeSent") && is_foreign_request(details));
    if (is_wrong && !*browser.complaint) {
        char *text = json_dumps(event, JSON_COMPACT);
        snprintf(browser.complaint, sizeof browser.complaint, "%s", text);
        free(text);
    }
}

/* Takes one message, and says whether it answers the last command. */
static bool receive(void)
{
    char *text = NULL;
    size_t capacity = 0;
    ssize_t length = getdelim(&text, &capacity, '\0', browser.answers);
    json_t *message = length > 0 ? json_loads(text, 0, NULL) : NULL;
    free(text);
    if (!message)
        fail_msg("Chromium ended:\n%s",
                 shell(text_of("tail '%s'", browser_file("chromium.log")))->out);
    if (json_integer_value(json_object_get(message, "id")) != browser.last_id) {
        notice(message);
        json_decref(message);
        return false;
    }
    json_decref(browser.answer);
    browser.answer = message;
    return true;
}

/* Goes to the page if one is open. It frees `parameters`; the result lives until the next call. */
static json_t *call(const char *method, json_t *parameters)
{
    json_t *command = json_pack("{si ss so* sO*}", "id", ++browser.last_id, "method", method,
                                "params", parameters, "sessionId", browser.session);
    json_dumpf(command, browser.commands, JSON_COMPACT);
    json_decref(command);
    fputc('\0', browser.commands);
    fflush(browser.commands);
    while (!receive())
        continue;
    const json_t *error = json_object_get(browser.answer, "error");
    if (error)
        fail_msg("%s: %s", method, json_string_value(json_object_get(error, "message")));
    return json_object_get(browser.answer, "result");
}

/* All pages share one tab, since a new one costs a new process. */
static void open_tab(void)
{
    json_t *result = call("Target.createTarget", json_pack("{ss}", "url", "about:blank"));
    result = call(
        "Target.attachToTarget",
        json_pack("{sO sb}", "targetId", json_object_get(result, "targetId"), "flatten", true));
    browser.session = json_incref(json_object_get(result, "sessionId"));
    static const char *const preparations[] = {"Page.enable", "Runtime.enable", "Log.enable",
                                               "Network.enable", "Page.bringToFront"};
    for (size_t i = 0; i < NQ_LENGTH(preparations); i++)
        call(preparations[i], NULL);
}

static void load(const char *method, json_t *parameters)
{
    browser.requests = 0;
    browser.is_loaded = false;
    call(method, parameters);
    while (!browser.is_loaded)
        receive();
}

void browser_open(const char *path)
{
    if (!browser.process) {
        start();
        open_tab();
    }
    assert_int_equal(access(path, R_OK), 0);
    call("Emulation.clearDeviceMetricsOverride", NULL);
    call("Emulation.setEmulatedMedia", json_pack("{s[]}", "features"));
    *browser.complaint = '\0';

    /* Under the same address, it would be a reload, which keeps the scrolling and the menus. */
    load("Page.navigate", json_pack("{ss}", "url", text_of("file://%s?%d", path, browser.last_id)));
}

void browser_close(void)
{
    browser_evaluate("new Promise(requestAnimationFrame)"); /* for events still under way */
    if (*browser.complaint)
        fail_msg("the page caused %s", browser.complaint);
}

static json_t *value_of(const char *expression)
{
    json_t *answer =
        call("Runtime.evaluate", json_pack("{ss sb sb}", "expression", expression, "returnByValue",
                                           true, "awaitPromise", true));
    json_t *result = json_object_get(answer, "result");
    if (json_object_get(answer, "exceptionDetails"))
        fail_msg("%s\nthrew %s", expression, json_dumps(result, JSON_COMPACT));
    return json_object_get(result, "value");
}

const char *browser_evaluate(const char *expression)
{
    static char *text;
    json_t *value = value_of(expression);
    free(text);
    text = json_is_string(value) ? strdup(json_string_value(value))
                                 : json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    return text ? text : "undefined";
}

void browser_expect(const char *expression, const char *value)
{
    const char *found = browser_evaluate(expression);
    if (strcmp(found, value) != 0)
        fail_msg("%s\nis '%s', and not '%s'", expression, found, value);
}

void browser_wait_for(const char *expression)
{
    /* The deadline only keeps a broken page from hanging the suite. */
    value_of(text_of("new Promise((done, fail) => {"
                     "  setTimeout(() => fail(new Error('it never came true')), 120000);"
                     "  (function look() { (%s) ? done() : setTimeout(look, 10); })();"
                     "})",
                     expression));
}

void browser_resize(int width, int height)
{
    call("Emulation.setDeviceMetricsOverride",
         json_pack("{si si si sb}", "width", width, "height", height, "deviceScaleFactor", 1,
                   "mobile", false));
}

void browser_prefer_dark(void)
{
    call("Emulation.setEmulatedMedia",
         json_pack("{s[{ss ss}]}", "features", "name", "prefers-color-scheme", "value", "dark"));
}

int browser_brightness(const char *selector, const char *property)
{
    return (int)json_number_value(
        value_of(text_of("getComputedStyle(document.querySelector(`%s`)).%s.match(/\\d+/g)"
                         ".slice(0, 3).reduce((sum, part) => sum + part / 3, 0)",
                         selector, property)));
}

void browser_leave_and_return(void)
{
    const char *other = browser_file("other.html");
    expect(text_of("echo '<!doctype html>' > '%s'", other), 0, "", NULL);
    load("Page.navigate", json_pack("{ss}", "url", text_of("file://%s", other)));
    json_t *entries = json_object_get(call("Page.getNavigationHistory", NULL), "entries");
    json_t *before = json_array_get(entries, json_array_size(entries) - 2);
    load("Page.navigateToHistoryEntry",
         json_pack("{sO}", "entryId", json_object_get(before, "id")));
}

const char *browser_print(void)
{
    need_program("pdftotext");
    const char *path = browser_file("printed");
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(json_string_value(json_object_get(call("Page.printToPDF", NULL), "data")), file);
    assert_int_equal(fclose(file), 0);
    return shell(text_of("base64 -d '%s' | pdftotext -raw - - | tr -s ' \\n' ' '", path))->out;
}

static void use_mouse(const char *selector, const char *event, const char *button)
{
    double x = 0;
    double y = 0;
    json_t *middle = value_of(text_of("{ const element = document.querySelector(`%s`);"
                                      "  element.scrollIntoView({block: 'nearest'});"
                                      "  const box = element.getBoundingClientRect();"
                                      "  [box.x + box.width / 2, box.y + box.height / 2] }",
                                      selector));
    assert_int_equal(json_unpack(middle, "[FF]", &x, &y), 0);
    call("Input.dispatchMouseEvent", json_pack("{ss sf sf ss si}", "type", event, "x", x, "y", y,
                                               "button", button, "clickCount", 1));
}

void browser_point_at(const char *selector)
{
    use_mouse(selector, "mouseMoved", "none");
}

void browser_click(const char *selector)
{
    use_mouse(selector, "mousePressed", "left");
    use_mouse(selector, "mouseReleased", "left");
}

void browser_press(const char *key)
{
    /* Built-in behaviour, such as a slider's, goes by the code and the text, not by the name. */
    static const struct {
        const char *name;
        int code;
        const char *text;
    } named[] = {{"Tab", 9, ""},         {"Enter", 13, "\r"},   {"Escape", 27, ""},
                 {"PageUp", 33, ""},     {"PageDown", 34, ""},  {"End", 35, ""},
                 {"Home", 36, ""},       {"ArrowLeft", 37, ""}, {"ArrowUp", 38, ""},
                 {"ArrowRight", 39, ""}, {"ArrowDown", 40, ""}};
    int code = toupper((unsigned char)*key);
    const char *text = key;
    for (size_t i = 0; i < NQ_LENGTH(named); i++) {
        if (strcmp(key, named[i].name) == 0) {
            code = named[i].code;
            text = named[i].text;
        }
    }
    assert_true(strlen(text) <= 1);
    call("Input.dispatchKeyEvent", json_pack("{ss ss si ss}", "type", "keyDown", "key", key,
                                             "windowsVirtualKeyCode", code, "text", text));
    call("Input.dispatchKeyEvent",
         json_pack("{ss ss si}", "type", "keyUp", "key", key, "windowsVirtualKeyCode", code));
}
