// The graph of the sets of rules: a column for each number of changes from the start.

const STATION = {width: 150, line: 14, padding: 10, across: 34, down: 8, mostLines: 4};

// How a set of rules differs from the start. What is new since the set before it comes first.
function linesOf(set, before, {ruleSets}) {
  const differences = number => [
    ...ruleSets[number].filter(rule => !ruleSets[0].includes(rule)).map(rule => `+ ${rule}`),
    ...ruleSets[0].filter(rule => !ruleSets[number].includes(rule)).map(rule => `− ${rule}`),
  ];
  const old = differences(before);
  const lines = differences(set).sort((a, b) => old.includes(a) - old.includes(b));
  const shown = Math.max(STATION.mostLines - 1, lines.filter(line => !old.includes(line)).length);
  if (lines.length > shown + 1) lines.splice(shown, Infinity, `and ${lines.length - shown} more`);
  return lines.length ? lines : ['The starting rules'];
}

function layOutStations(sheet, walk) {
  const {map} = sheet;
  const stations = map.stations.map(([set, winnable, wins]) => ({set, winnable, wins}));
  const queue = [Object.assign(stations[0], {column: 0, before: 0})];
  const columnHeights = [];
  for (const station of queue) {
    station.lines = linesOf(station.set, walk[walk.indexOf(station.set) - 1] ?? station.before, sheet);
    station.x = 2 + station.column * (STATION.width + STATION.across);
    station.y = columnHeights[station.column] ?? 2;
    station.height = station.lines.length * STATION.line + STATION.padding;
    columnHeights[station.column] = station.y + station.height + STATION.down;
    for (const [from, to] of map.links) {
      if (stations[from] === station && !queue.includes(stations[to])) {
        queue.push(Object.assign(stations[to], {column: station.column + 1, before: station.set}));
      }
    }
  }
  const height = Math.max(...columnHeights);
  queue.forEach(station => station.y += (height - columnHeights[station.column]) / 2);
  return {stations, placed: queue, height, width: columnHeights.length * (STATION.width + STATION.across) - 10};
}

function drawMap() {
  const {map, ruleSets, whole} = view.sheet;
  $('map-card').hidden = !map || !ruleSets[0].length;
  if ($('map-card').hidden) return;
  const walk = ruleSetsOfReel();
  const {stations, placed, width, height} = layOutStations(view.sheet, walk);
  const links = map.links.map(([from, to]) => [stations[from], stations[to]]).filter(([a]) => placed.includes(a));
  const paths = links.map(([a, b]) => {
    const taken = walk.some((set, i) => set === a.set && walk[i + 1] === b.set);
    const [left, right] = a.x <= b.x ? [a, b] : [b, a];
    const [x1, y1, y2] = [left.x + STATION.width, left.y + left.height / 2, right.y + right.height / 2];
    const [x2, bend] = left.x === right.x ? [x1, 18] : [right.x, -18];
    return shape('path', {class: taken ? 'taken' : '', d: `M${x1} ${y1}C${x1 + 18} ${y1} ${x2 + bend} ${y2} ${x2} ${y2}`});
  });
  const boxes = placed.map(({set, winnable, wins, lines, x, y, height}) =>
    shape('g', {class: winnable, 'data-set': set, transform: `translate(${x} ${y})`},
      shape('title', {}, ruleSets[set].join('\n')),
      shape('rect', {width: STATION.width, height, rx: 6}),
      ...lines.map((line, i) => shape('text', {x: 8, y: 16 + i * STATION.line}, line.length > 21 ? `${line.slice(0, 20)}…` : line)),
      shape('text', {x: STATION.width - 15, y: 16}, wins ? '★' : '')));
  $('map').setAttribute('width', width);
  $('map').setAttribute('height', height);
  $('map').replaceChildren(...paths.sort((a, b) => a.classList.length - b.classList.length), ...boxes);
  $('map-note').textContent = `${placed.length} of ${whole ? '' : 'at least '}${map.reached.toLocaleString('en')} sets. `
    + `Green: a win is still possible. ${whole ? 'Red: it is not' : 'Dashed: undecided'}. ★: won here. Blue: this route.`;
}

// Lights a set of rules and scrolls the graph to it, but leaves the page where it is.
function followMap(set) {
  $('map').querySelector('.here')?.classList.remove('here');
  const here = $('map').querySelector(`[data-set="${set}"]`);
  if (!here) return;
  here.classList.add('here');
  const [inner, outer] = [here, $('map-window')].map(node => node.getBoundingClientRect());
  $('map-window').scrollBy(
    (inner.left + inner.right - outer.left - outer.right) / 2, (inner.top + inner.bottom - outer.top - outer.bottom) / 2);
}
