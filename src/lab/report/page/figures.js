// A figure has its chart twice, wide and narrow. Whatever is done here is done to both.

const MOST_POINTS = 1000; // of one kind; with more, those that would overlap are left out
const GRAIN = 3;

function draw(tag, attributes, ...children) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
    element.append(...children);
    return element;
}

function save(name, svg) {
    const copy = svg.cloneNode(true);
    copy.querySelectorAll(".off").forEach((group) => group.remove());
    const text = new XMLSerializer().serializeToString(copy);
    const href = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
    make("a", { href, download: name + ".svg" }).click();
}

// Pointing at a line or its key highlights the line, and choosing the key hides it.
function setUpLegend(figure) {
    const groups = [...figure.querySelectorAll(".series, .key")];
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
        highlightFocus();
    };

    for (const type of ["pointermove", "pointerdown"])
        figure.addEventListener(type, (event) => highlight(event.target.closest(".series, .key")));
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

        const readout = make("p", { className: "readout", role: "status" }, "Point at an instance to name it.");
        figure.querySelector("figcaption").before(readout);
        figure.addEventListener("pointerover", (event) => {
            if (event.target.matches(".points path")) readout.textContent = event.target.textContent;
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
