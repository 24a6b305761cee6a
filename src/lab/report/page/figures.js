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

// The page lists the instances and, for each configuration, its title and how far along an axis
// each instance lies.
function setUpScatter(figure) {
    const [instances, ...configurations] = [...figure.querySelectorAll("template")].map(({ content }) => ({
        title: content.querySelector("text"),
        rows: content.lastChild.textContent.split("\n").map((line) => line.split("\t")),
    }));
    const menus = [...figure.querySelectorAll("select")];
    const readout = make("p", { className: "readout", role: "status" }, HINT);
    const position = (axis, share) => {
        const [start, end, beyond] = axis.split(" ").map(Number);
        return share < 0 ? beyond : start + share * (end - start);
    };
    const drawPoints = (group, kind) => {
        const [across, up] = menus.map((menu) => configurations[menu.selectedIndex].rows);
        const shown = [...instances.rows.keys()].filter((i) => instances.rows[i][1] === `${kind}` && across[i][0] && up[i][0]);
        const taken = new Set();
        group.replaceChildren();
        for (const i of shown) {
            const [x, y] = [position(group.dataset.x, across[i][0]), position(group.dataset.y, up[i][0])];
            const spot = `${Math.floor(x / GRAIN)} ${Math.floor(y / GRAIN)}`;
            if (taken.has(spot) && shown.length > MOST_POINTS) continue;
            taken.add(spot);
            const name = `${instances.rows[i][0]}: ${menus[0].value} ${across[i][1]}, ${menus[1].value} ${up[i][1]}`;
            group.append(draw("path", { d: `M${x.toFixed(1)} ${y.toFixed(1)}${group.dataset.shape}` }, draw("title", {}, name)));
        }
    };
    const setTitle = (text, menu) => {
        const [x, size] = ["x", "font-size"].map((name) => text.getAttribute(name));
        const lines = [...configurations[menu.selectedIndex].title.childNodes];
        text.replaceChildren(...lines.map((line, i) => draw("tspan", { x, dy: i && 1.25 * size }, line.textContent)));
    };
    const redraw = () => {
        readout.textContent = HINT;
        for (const svg of figure.querySelectorAll("svg")) {
            setTitle(svg.querySelector(".x-title"), menus[0]);
            setTitle(svg.querySelector(".y-title"), menus[1]);
            svg.querySelectorAll(".points").forEach(drawPoints);
        }
    };

    menus.forEach((menu) => menu.addEventListener("change", redraw));
    addEventListener("pageshow", redraw); // After Back, the menus are as they were left.
    figure.querySelector("figcaption").before(readout);
    figure.addEventListener("pointerover", (event) => {
        if (event.target.matches(".points path")) readout.textContent = event.target.textContent;
    });
}

for (const figure of document.querySelectorAll("figure")) {
    setUpLegend(figure);
    if (figure.id === "scatter") setUpScatter(figure);
    figure.querySelector("figcaption").append(make("button",
        { onclick: () => save(figure.id, figure.querySelector("svg")) }, "Save as SVG"));
}
document.querySelector("figure")?.before(make("p", { className: "hint" },
    "Point at a line or its name to highlight it. Choose the name to hide the line, or to show it again."));
