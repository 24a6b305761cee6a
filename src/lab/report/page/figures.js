// A figure has its chart twice, wide and narrow. Whatever is done here is done to both.

const MOST_POINTS = 1000; // of one kind; with more, those that would overlap are left out
const GRAIN = 3;
const HINT = "Point at an instance to name it.";
const ROOM = 12; // pixels above and below the lines of a stretched axis
const HEIGHTS = /([ML][\d.]+ |V)([\d.]+)/g; // in a path; a marker's own steps are in lower case

function draw(tag, attributes, ...children) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
    element.append(...children);
    return element;
}

function save(name, svg) {
    const copy = svg.cloneNode(true);
    copy.querySelectorAll(".off, .halo, .below-limit .limit, .below-limit ~ .limit").forEach((group) => group.remove());
    const text = new XMLSerializer().serializeToString(copy);
    const href = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
    make("a", { href, download: name + ".svg" }).click();
}

// Stretches a panel's vertical axis to fit the lines that are not hidden. The program has drawn
// them once, and lists the labels that suit each degree of stretching.
function makeFitter(panel) {
    const [bottom, top, left, right] = panel.dataset.ends.split(" ").map(Number);
    const labels = panel.dataset.labels.split("|");
    const paths = [...panel.querySelectorAll("[data-name] path")].map((path) => [path, path.getAttribute("d")]);
    const ticks = panel.querySelector(".y-ticks");
    const usualTicks = [...ticks.children];
    const drawTick = ([y, text]) => draw("g", {},
        draw("path", { d: `M${left - 5} ${y}H${right}`, stroke: "currentColor", "stroke-opacity": 0.13 }),
        draw("text", { x: left - 8, y: y + 4, "font-size": 12, "text-anchor": "end" }, text));

    return () => {
        const heights = paths.filter(([path]) => !path.closest(".off"))
            .flatMap(([, d]) => [...d.matchAll(HEIGHTS)].map((match) => Number(match[2])));
        const isWhole = heights.length === 0 || !panel.querySelector(".off");
        const [highest, lowest] = [Math.max(Math.min(...heights), top), Math.max(...heights, top)];
        const end = highest === top ? top : top + ROOM; // What timed out stays above the limit.
        const stretch = Math.min((bottom - ROOM - end) / (lowest - highest), 2 ** (labels.length - 1));
        const isStretched = !isWhole && stretch > 1;
        const move = (y) => (isStretched && y >= top ? end + (y - highest) * stretch : y);
        for (const [path, d] of paths)
            path.setAttribute("d", d.replace(HEIGHTS, (all, start, y) => start + move(Number(y)).toFixed(1)));
        panel.classList.toggle("below-limit", isStretched && end !== top);
        const shown = !isStretched ? [] : labels[Math.floor(Math.log2(stretch))].split(";").slice(0, -1)
            .map((label) => label.split("=")).map(([y, text]) => [move(Number(y)), text]);
        const inside = shown.filter(([y]) => y >= top && y <= bottom);
        ticks.replaceChildren(...(isStretched ? inside.map(drawTick) : usualTicks));
    };
}

// A line is too thin to point at, so each gets a wide, unseen twin underneath them all.
function addHalos(panel) {
    const lines = [...panel.querySelectorAll(".series")];
    lines[0]?.before(...lines.map((line) => draw("g", { class: "halo", "data-name": line.dataset.name },
        ...[...line.querySelectorAll("path:not(.spread)")].map((path) => draw("path", { d: path.getAttribute("d") })))));
}

// Pointing at a line or its key highlights the line, and choosing the key hides it.
function setUpLegend(figure) {
    const panels = [...figure.querySelectorAll(".panel[data-ends]")];
    panels.forEach(addHalos);
    const fitters = panels.map(makeFitter);
    const groups = [...figure.querySelectorAll("[data-name]")];
    const isOff = (group) => group.classList.contains("off");
    const highlight = (chosen) => groups.forEach((group) => group.classList.toggle("dim",
        Boolean(chosen) && !isOff(chosen) && group.dataset.name !== chosen.dataset.name));
    const highlightFocus = () => highlight(figure.querySelector(".key:focus-visible"));
    const toggle = (key) => {
        const hides = !isOff(key);
        for (const group of groups.filter((other) => other.dataset.name === key.dataset.name)) {
            group.classList.toggle("off", hides);
            if (group.matches(".key")) group.setAttribute("aria-pressed", !hides);
        }
        fitters.forEach((fit) => fit());
        highlightFocus();
    };

    for (const type of ["pointermove", "pointerdown"])
        figure.addEventListener(type, (event) => highlight(event.target.closest("[data-name]")));
    figure.addEventListener("mouseleave", highlightFocus);
    figure.querySelectorAll("svg").forEach((svg) => svg.setAttribute("role", "group"));
    for (const key of figure.querySelectorAll(".key")) {
        key.setAttribute("role", "button");
        key.setAttribute("tabindex", 0);
        key.setAttribute("aria-pressed", true);
        key.addEventListener("click", () => toggle(key));
        key.addEventListener("focus", () => highlight(key));
        key.addEventListener("blur", () => highlight(null));
        key.addEventListener("keydown", (event) => {
            if (event.key !== "Enter" && event.key !== " ") return;
            event.preventDefault();
            toggle(key);
        });
    }
}

// The page holds, for each configuration, how far along an axis each instance lies.
class Scatter {
    constructor(figure) {
        this.figure = figure;
        this.data = JSON.parse(figure.querySelector("template").content.textContent);
        this.menus = [...figure.querySelectorAll("select")];
        this.menus.forEach((menu) => menu.addEventListener("change", () => this.draw()));
        addEventListener("pageshow", () => this.draw()); // After Back, the menus are as they were left.

        this.readout = make("p", { className: "readout", role: "status" }, HINT);
        figure.querySelector("figcaption").before(this.readout);
        figure.addEventListener("pointerover", (event) => {
            if (event.target.matches(".points path")) this.readout.textContent = event.target.textContent;
        });
    }

    static setTitle(text, lines) {
        const [x, size] = ["x", "font-size"].map((name) => text.getAttribute(name));
        text.replaceChildren(...lines.map((line, i) => draw("tspan", { x, dy: i && 1.25 * size }, line)));
    }

    static position(axis, share) {
        const [start, end, beyond] = axis.split(" ").map(Number);
        return share === null ? beyond : start + share * (end - start);
    }

    drawPoints(group, kind, across, up) {
        const shown = [...this.data.instances.keys()].filter((i) =>
            this.data.instances[i][1] === kind && across.points[i] && up.points[i]);
        const taken = new Set();
        group.replaceChildren();
        for (const i of shown) {
            const [[xShare, xText], [yShare, yText]] = [across.points[i], up.points[i]];
            const x = Scatter.position(group.dataset.x, xShare);
            const y = Scatter.position(group.dataset.y, yShare);
            const spot = `${Math.floor(x / GRAIN)} ${Math.floor(y / GRAIN)}`;
            if (taken.has(spot) && shown.length > MOST_POINTS) continue;
            taken.add(spot);
            const name = `${this.data.instances[i][0]}: ${across.label} ${xText}, ${up.label} ${yText}`;
            const d = `M${x.toFixed(1)} ${y.toFixed(1)}${group.dataset.shape}`;
            group.append(draw("path", { d }, draw("title", {}, name)));
        }
    }

    draw() {
        this.readout.textContent = HINT;
        const [across, up] = this.menus.map((menu) => this.data.configurations[menu.selectedIndex]);
        for (const svg of this.figure.querySelectorAll("svg")) {
            Scatter.setTitle(svg.querySelector(".x-title"), across.title);
            Scatter.setTitle(svg.querySelector(".y-title"), up.title);
            svg.querySelectorAll(".points").forEach((group, kind) => this.drawPoints(group, kind, across, up));
        }
    }
}

for (const figure of document.querySelectorAll("figure")) {
    setUpLegend(figure);
    if (figure.id === "scatter") new Scatter(figure);
    figure.querySelector("figcaption").append(make("button",
        { onclick: () => save(figure.id, figure.querySelector("svg")) }, "Save as SVG"));
}
document.querySelector("figure")?.before(make("p", { className: "hint" },
    "Point at a line or its name to highlight it. Choose the name to hide the line, or to show it again."));
