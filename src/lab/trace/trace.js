// Plays the searches that the page holds as JSON. A step lists the squares that it changes, with
// their marks before and after, so the player can go either way.
'use strict';

const SQUARE = 100;
const SHAPES = {'Q': '#queen', 'F': '#forced', 'x': '#ruled-out'};
const LEGENDS = {
  backtrack: [['#queen', 'placed'], ['#ruled-out', 'tried in vain']],
  sat: [['#queen', 'decided'], ['#forced', 'forced'], ['#ruled-out', 'ruled out']],
};
const HIGHLIGHTS = [['#focus', 'this step'], ['#cause', 'its cause']];
const GIVENS = [['#given', 'given'], ['#blocked', 'blocked']];

const byId = id => document.getElementById(id);
const copyOf = id => byId(id).content.firstElementChild.cloneNode(true);

function element(name, ...children) {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

function shape(name, attributes, ...children) {
  const made = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes))
    made.setAttribute(key, value);
  made.append(...children);
  return made;
}

class Panel {
  constructor(search, isFirst) {
    this.search = search;
    this.done = 0;  // steps
    this.pieces = new Map();  // by square
    this.section = copyOf('panel');
    this.section.id = search.engine;
    this.part('h2').append(search.title, ' ', element('small', search.subtitle));
    this.part('.introduction').textContent = search.introduction;
    this.part('.outcome').classList.toggle('cut', search.isCut);

    const picture = copyOf('instance');
    if (!isFirst)
      picture.querySelector('defs').remove();
    this.marks = shape('g', {class: 'marks'});
    this.highlights = shape('g', {class: 'highlights'});
    picture.querySelector('.board').append(this.highlights, this.marks);
    this.part('.picture').append(picture);

    const givens = GIVENS.filter(([href]) => picture.querySelector(`.board [*|href="${href}"]`));
    if (picture.querySelector('.excluded'))
      givens.push(['#excluded', 'excluded diagonal']);
    for (const [href, meaning] of [...LEGENDS[search.engine], ...givens, ...HIGHLIGHTS]) {
      const sample = shape('svg', {viewBox: `0 0 ${SQUARE} ${SQUARE}`}, shape('use', {href}));
      this.part('.legend').append(element('li', sample, meaning));
    }
    for (const name of search.counters)
      this.part('.counters').append(element('div', element('dt', name), element('dd')));
  }

  part(selector) {
    return this.section.querySelector(selector);
  }

  cornerOf(square) {
    const n = this.search.n;
    return {x: square % n * SQUARE, y: Math.floor(square / n) * SQUARE};
  }

  use(href, square) {
    return shape('use', {href, ...this.cornerOf(square)});
  }

  // Returns the last mark of each square that changes on the way.
  walkTo(done) {
    const steps = this.search.steps;
    const changed = new Map();
    while (this.done < done)
      for (const [square, , after] of steps[this.done++].changes)
        changed.set(square, after);
    while (this.done > done)
      for (const [square, before] of steps[--this.done].changes)
        changed.set(square, before);
    return changed;
  }

  mark(square, mark) {
    this.pieces.get(square)?.remove();
    if (mark in SHAPES)
      this.pieces.set(square, this.marks.appendChild(this.use(SHAPES[mark], square)));
  }

  // An attack that goes round a torus has no straight line.
  lineOfAttack(step) {
    const [from, to] = [step.cause, step.squares[0]].map(square => this.cornerOf(square));
    const [right, down] = [to.x - from.x, to.y - from.y];
    if (step.kind !== 'rejection' || (right !== 0 && Math.abs(right) !== Math.abs(down)))
      return [];
    const d = `M${from.x + SQUARE / 2} ${from.y + SQUARE / 2}l${right} ${down}`;
    return [shape('path', {d, 'stroke-width': 6})];
  }

  highlight(step) {
    this.highlights.replaceChildren(...step.squares.map(square => this.use('#focus', square)));
    if (step.cause >= 0)
      this.highlights.append(this.use('#cause', step.cause), ...this.lineOfAttack(step));
  }

  // How a search ends is told when it does; that it will be cut short, from the start.
  showOutcome(isOver) {
    const {outcome, isCut, solutions} = this.search;
    const isUnsolvable = isOver && !isCut && solutions === 0;
    this.part('.outcome').textContent = isOver || isCut ? outcome : '';
    this.part('.stamp').textContent = isUnsolvable ? 'No solution' : '';
    this.section.classList.toggle('unsolvable', isUnsolvable);
  }

  show(position, isPlaying) {
    const steps = this.search.steps;
    const done = Math.min(position, steps.length);
    this.part('.sentence').ariaLive = isPlaying ? 'off' : 'polite';
    if (done === this.done && this.section.dataset.kind)
      return;
    for (const [square, mark] of this.walkTo(done))
      this.mark(square, mark);

    const step = steps[done - 1] ?? {kind: 'start', details: '', squares: [], counters: []};
    const told = number => number > 0 ? `${number}. ${steps[number - 1].sentence}` : '';
    const isCutHere = this.search.isCut && done === steps.length;
    this.highlight(step);
    this.showOutcome(done === steps.length);
    this.section.dataset.kind = step.kind;
    this.part('.before').textContent = told(done - 1);
    this.part('.sentence').textContent = (told(done) || 'Nothing is tried yet.') +
        (isCutHere ? ' The trace is cut short here; the search would go on.' : '');
    this.part('.details').textContent = step.details;
    this.section.querySelectorAll('dd').forEach((dd, i) => dd.textContent = step.counters[i] ?? 0);
  }
}

const panels = [...document.querySelectorAll('script.search')].map(
    (script, i) => new Panel(JSON.parse(script.textContent), i === 0));
const length = Math.max(...panels.map(panel => panel.search.steps.length));
let position = 0;
let timer = null;

function show() {
  byId('slider').value = position;
  byId('position').textContent = `Step ${position} of ${length}`;
  byId('play').textContent = timer === null ? 'Play' : 'Pause';
  for (const panel of panels)
    panel.show(position, timer !== null);
}

// Moving by hand pauses.
function goTo(step) {
  clearTimeout(timer);
  timer = null;
  position = Math.max(0, Math.min(step, length));
  show();
}

function playOn() {
  position++;
  timer = position < length ? setTimeout(playOn, 1000 / byId('speed').value) : null;
  show();
}

function playOrPause() {
  if (timer !== null)
    return goTo(position);
  position %= length;
  playOn();
}

const BUTTONS = {
  first: () => goTo(0),
  back: () => goTo(position - 1),
  play: playOrPause,
  next: () => goTo(position + 1),
  last: () => goTo(length),
};
const KEYS = {
  'Home': BUTTONS.first,
  'PageUp': () => goTo(position - 10),
  'ArrowLeft': BUTTONS.back,
  ' ': BUTTONS.play,
  'ArrowRight': BUTTONS.next,
  'PageDown': () => goTo(position + 10),
  'End': BUTTONS.last,
};

for (const [id, action] of Object.entries(BUTTONS))
  byId(id).addEventListener('click', action);
byId('slider').addEventListener('input', event => goTo(event.target.valueAsNumber));

// Space works a control that was reached with Tab. After a click, it still plays and pauses.
// The other keys always step, which leaves the up and down arrows for choosing a speed.
let isTabbing = false;
document.addEventListener('pointerdown', () => isTabbing = false);
document.addEventListener('keyup', event => {
  if (event.key === ' ' && !isTabbing)
    event.preventDefault();  // Firefox presses a button when the key comes up.
});
document.addEventListener('keydown', event => {
  isTabbing ||= event.key === 'Tab';
  const isControlsOwn = event.key === ' ' && isTabbing && event.target.matches('select, button');
  if (!(event.key in KEYS) || isControlsOwn || event.altKey || event.ctrlKey || event.metaKey)
    return;
  event.preventDefault();
  KEYS[event.key]();
});

document.querySelector('h1').textContent = document.title;
document.querySelector('main').append(...panels.map(panel => panel.section));
byId('slider').max = length;
show();
