"use strict";

const PAGE_ROWS = 400;
const FILTERED_ROWS = 20; // A shorter table needs no filter.
const UNITS = {
    "µs": 1e-6, ms: 1e-3, s: 1,
    B: 1, KB: 2 ** 10, MB: 2 ** 20, GB: 2 ** 30, TB: 2 ** 40,
};
const collator = new Intl.Collator("en", { numeric: true });

function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
}

// What a field such as "1.23 ms ±4%" or "12,345" stands for. A time-out is later than any time,
// and an empty field is NaN.
function valueOf(text) {
    const match = /^\*?([\d,.]+(?:e-\d+)?) ?(\S*)/.exec(text);
    if (!match) return text ? Infinity : NaN;
    return Number(match[1].replaceAll(",", "")) * (UNITS[match[2]] ?? 1);
}

// Empty fields come last in both directions.
function compareValues(a, b, direction) {
    if (Number.isNaN(a) || Number.isNaN(b)) return Number.isNaN(a) - Number.isNaN(b);
    return direction * ((a > b) - (a < b));
}

// A row is an array of texts, in which a star before a number marks the best. Only a page of
// rows is ever in the document, so the size of the results does not slow the browser.
class Table {
    constructor(root) {
        this.headings = [...root.querySelectorAll("th")];
        this.isNumber = this.headings.map((heading) => heading.classList.contains("number"));
        this.body = root.querySelector("tbody");
        const shown = [...this.body.rows].map((row) => [...row.cells].map(
            (cell) => (cell.classList.contains("best") ? "*" : "") + cell.textContent));
        const waiting = root.querySelector("template").content.textContent.split("\n").slice(1);
        this.rows = shown.concat(waiting.map((line) => line.split("\t")));
        this.limit = PAGE_ROWS;
        this.headings.forEach((heading, column) =>
            heading.addEventListener("click", () => this.sortBy(column)));

        this.filter = make("input", { type: "search", oninput: () => this.draw() });
        this.status = make("span", { className: "status" });
        this.more = make("button", { onclick: () => this.showMore() }, "Show more");
        if (this.rows.length > FILTERED_ROWS) {
            root.prepend(make("div", { className: "controls" },
                make("label", {}, "Only rows with ", this.filter), this.status));
        }
        this.rest = make("p", { className: "cut rest" });
        root.append(this.rest);
        const scroller = root.querySelector(".scroller");
        const sideways = make("p", { className: "cut sideways" }, "Scroll sideways for more columns →");
        scroller.before(sideways);
        new ResizeObserver(() => sideways.hidden = scroller.scrollWidth <= scroller.clientWidth).observe(scroller);
        this.tell(this.rows.length);
        // After Back, a browser puts the words back in the filter without a word to its script.
        addEventListener("pageshow", () => this.filter.value && this.draw());
    }

    sortBy(column) {
        const heading = this.headings[column];
        const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
        this.headings.forEach((other) => other.removeAttribute("aria-sort"));
        heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");

        const isNumber = this.isNumber[column];
        const keyed = this.rows.map((row) => [isNumber ? valueOf(row[column]) : row[column], row]);
        keyed.sort(([a], [b]) =>
            isNumber ? compareValues(a, b, direction) : direction * collator.compare(a, b));
        this.rows = keyed.map(([, row]) => row);
        this.draw();
    }

    showMore() {
        this.limit += PAGE_ROWS;
        this.draw();
    }

    makeCell(text, column) {
        if (!this.isNumber[column]) return make("td", {}, text);
        const isBest = text.startsWith("*");
        return make("td", { className: isBest ? "number best" : "number" }, text.slice(+isBest));
    }

    draw() {
        const words = this.filter.value.toLowerCase().split(" ").filter(Boolean);
        const matching = this.rows.filter((row) =>
            words.every((word) => row.some((text) => text.toLowerCase().includes(word))));
        this.body.replaceChildren(...matching.slice(0, this.limit).map((row) =>
            make("tr", {}, ...row.map((text, column) => this.makeCell(text, column)))));
        this.tell(matching.length);
    }

    tell(matching) {
        const [shown, all] = [Math.min(matching, this.limit), this.rows.length];
        this.status.textContent =
            `${shown.toLocaleString("en")} of ${all.toLocaleString("en")} rows shown`;
        this.rest.hidden = matching === shown;
        this.rest.replaceChildren(`${(matching - shown).toLocaleString("en")} more rows are not shown. `, this.more);
    }
}

document.querySelectorAll(".table").forEach((root) => new Table(root));
