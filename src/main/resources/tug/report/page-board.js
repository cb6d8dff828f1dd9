// The board: its pieces, axes and heat map, and what a cell holds.

const AXIS = 20;
const FACINGS = [['right', 1, 0], ['up', 0, -1], ['left', -1, 0], ['down', 0, 1]];
const CELL = {least: 8, leastAtFirst: 22, most: 72};
const MOST_CANVAS_SIDE = 8000;

// The size at which the whole board shows.
function fittingCell({width, height}) {
  const across = Math.floor(($('stage').clientWidth - AXIS - 2) / width);
  return Math.max(CELL.least, Math.min(60, across, Math.max(CELL.leastAtFirst, Math.floor(innerHeight * 0.5 / height))));
}

function cellSize() {
  const {sheet, zoom} = view;
  const wanted = zoom ?? Math.max(CELL.leastAtFirst, fittingCell(sheet));
  return Math.min(wanted, Math.floor(MOST_CANVAS_SIDE / Math.max(sheet.width, sheet.height)));
}

function zoomBy(factor) {
  const stage = $('stage');
  const before = cellSize();
  const least = Math.min(before, fittingCell(view.sheet));
  view.zoom = Math.max(least, Math.min(CELL.most, Math.round(before * factor)));
  const [x, y] = [stage.scrollLeft + stage.clientWidth / 2, stage.scrollTop + stage.clientHeight / 2];
  drawBoard();
  stage.scrollTo(x * cellSize() / before - stage.clientWidth / 2, y * cellSize() / before - stage.clientHeight / 2);
}

// Scrolls a board that does not fit, if the cell is near its edge or past it.
function bringIntoView(x, y) {
  const stage = $('stage');
  const cell = cellSize();
  const within = (start, size, at) => Math.min(Math.max(start, AXIS + (at + 3) * cell - size), (at - 2) * cell);
  stage.scrollTo(within(stage.scrollLeft, stage.clientWidth, x), within(stage.scrollTop, stage.clientHeight, y));
}

// The pieces of each occupied cell, lowest first.
function stacks(pieces) {
  const byCell = new Map();
  for (const piece of [...pieces].sort((a, b) => tiles[a[0]].layer - tiles[b[0]].layer || a[0] - b[0])) {
    const key = piece[2] * view.sheet.width + piece[1];
    if (!byCell.has(key)) byCell.set(key, []);
    byCell.get(key).push(piece);
  }
  return [...byCell.values()];
}

function drawBoard() {
  paint($('board'), view.pieces, cellSize());
  if (view.twin) drawTwin();
  $('cell').textContent = view.picked ? describeCell(...view.picked) : 'Point at a cell, or tap it, to see all that it holds.';
}

function paint(canvas, pieces, cell) {
  const {width, height} = view.sheet;
  const sharpness = Math.max(width, height) * cell * 3 > MOST_CANVAS_SIDE ? 1 : Math.min(3, Math.ceil(devicePixelRatio));
  canvas.width = (AXIS + width * cell) * sharpness;
  canvas.height = (AXIS + height * cell) * sharpness;
  canvas.style.width = `${AXIS + width * cell}px`;
  const pen = canvas.getContext('2d');
  pen.scale(sharpness, sharpness);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  drawAxes(pen, cell);
  pen.translate(AXIS, AXIS);
  pen.scale(cell, cell);
  pen.imageSmoothingEnabled = cell * sharpness < 40;
  pen.fillStyle = '#12151e';
  pen.fillRect(0, 0, width, height);
  pen.fillStyle = '#232838';
  for (let x = 1; x < width; x++) pen.fillRect(x, 0, 1 / cell, height);
  for (let y = 1; y < height; y++) pen.fillRect(0, y, width, 1 / cell);
  const all = stacks(pieces);
  all.forEach(stack => stack.forEach(([tile, x, y]) => pen.drawImage(tiles[tile].image, x, y, 1, 1)));
  drawWorm(pen);
  all.forEach(stack => markStack(pen, stack));
  if (showsHeat()) drawHeat(pen);
  view.reel.edits?.forEach(edit => drawEdit(pen, edit));
  if (view.picked) {
    for (const [colour, thickness] of [['#000', 5], ['#fff', 2.5]]) {
      Object.assign(pen, {strokeStyle: colour, lineWidth: thickness / cell}).strokeRect(...view.picked, 1, 1);
    }
  }
}

// An edit is [x, y] for a piece that is added or removed, and [x, y, x, y] for one that is moved.
function drawEdit(pen, [x, y, toX = x, toY = y]) {
  Object.assign(pen, {strokeStyle: '#7fd68f', lineWidth: 0.12}).strokeRect(toX - 0.06, toY - 0.06, 1.12, 1.12);
  pen.setLineDash([0.15, 0.15]);
  pen.strokeRect(x - 0.06, y - 0.06, 1.12, 1.12);
  pen.setLineDash([]);
}

function drawAxes(pen, cell) {
  const {sheet: {width, height}, picked} = view;
  const every = cell < 16 ? 5 : 1;
  pen.font = '10px system-ui, sans-serif';
  const label = (number, lit, x, y) => {
    pen.fillStyle = lit ? '#fff' : '#949cb2';
    if (lit || number % every === 0) pen.fillText(number, x, y);
  };
  for (let x = 0; x < width; x++) label(x, x === picked?.[0], AXIS + (x + 0.5) * cell, AXIS / 2);
  for (let y = 0; y < height; y++) label(y, y === picked?.[1], AXIS / 2, AXIS + (y + 0.5) * cell);
}

// Joins each numbered piece to the one before it, so that a coiled worm can be followed.
function drawWorm(pen) {
  const body = [];
  for (const piece of view.sheet.joinsWorm ? view.pieces : []) {
    const number = /^worm(\d*)$/.exec(tiles[piece[0]].name)?.[1];
    if (number !== undefined) body[Number(number)] = piece;
  }
  Object.assign(pen, {strokeStyle: '#a5d24a', lineWidth: 0.4, lineJoin: 'round'}).beginPath();
  body.forEach(([, x, y]) => pen.lineTo(x + 0.5, y + 0.5));
  pen.stroke();
  if (body[0]) pen.drawImage(tiles[body[0][0]].image, body[0][1], body[0][2], 1, 1);
}

// Ground, and whatever fills its cell, still shows round all but the largest things.
const hides = (above, below) =>
  above === below || above.cover > 75 || (above.cover > 40 && below.layer > 0 && below.cover <= 75);

const isWord = name => name === name.toUpperCase();

// The objects of a level with words that neither a word nor a rule names.
function sceneryOf({start, ruleSets}) {
  const names = start.map(([tile]) => tiles[tile].name);
  const words = new Set([...names.filter(isWord), ...ruleSets.flat().flatMap(rule => rule.split(' '))]);
  return new Set(words.size ? names.filter(name => !words.has(name.toUpperCase())) : []);
}

// An arrowhead for each facing that matters, and in a corner what cannot be seen for what lies on it.
function markStack(pen, stack) {
  const [, x, y] = stack[0];
  for (const [tile, , , facing] of stack) {
    if (view.sheet.facing?.includes(tiles[tile].name)) {
      const [, dx, dy] = FACINGS[facing];
      const point = (ahead, aside) => pen.lineTo(x + 0.5 + dx * ahead - dy * aside, y + 0.5 + dy * ahead + dx * aside);
      Object.assign(pen, {fillStyle: '#fff', strokeStyle: '#000', lineWidth: 0.05, lineJoin: 'miter'}).beginPath();
      [[0.52, 0], [0.28, 0.18], [0.28, -0.18]].forEach(corner => point(...corner));
      pen.closePath();
      pen.fill();
      pen.stroke();
    }
  }
  const hidden = stack.filter(([tile], i) =>
    !view.scenery.has(tiles[tile].name) && stack.slice(i + 1).some(([above]) => hides(tiles[above], tiles[tile])));
  Object.assign(pen, {fillStyle: '#12151e', strokeStyle: '#f2cf4a', lineWidth: 0.05});
  if (hidden.length && isWord(tiles[stack.at(-1)[0]].name)) {
    // A corner would cover one of its letters.
    pen.strokeRect(x, y, 1, 1);
  } else if (hidden.length) {
    pen.fillRect(x + 0.53, y + 0.53, 0.44, 0.44);
    pen.drawImage(tiles[hidden.at(-1)[0]].image, x + 0.53, y + 0.53, 0.44, 0.44);
    pen.strokeRect(x + 0.53, y + 0.53, 0.44, 0.44);
  }
}

const showsHeat = () => $('heat').checked && view.sheet.heat?.length > 0;
const hottest = ({heat}) => heat.reduce((most, [, , count]) => Math.max(most, count), 1);

// The board is dimmed and each spot has a dark rim, so that it shows on any ground.
function drawHeat(pen) {
  const {sheet} = view;
  const most = hottest(sheet);
  pen.fillStyle = 'rgb(10 12 18 / 0.55)';
  pen.fillRect(0, 0, sheet.width, sheet.height);
  for (const [x, y, count] of sheet.heat) {
    const warmth = most === 1 ? 1 : Math.log(count) / Math.log(most);
    Object.assign(pen, {fillStyle: `hsl(${200 + 130 * warmth} 100% 70%)`, strokeStyle: '#000', lineWidth: 0.08}).beginPath();
    pen.arc(x + 0.5, y + 0.5, 0.16 + 0.22 * warmth, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  }
}

function describeCell(x, y) {
  const stack = stacks(view.pieces).find(([piece]) => piece[1] === x && piece[2] === y) ?? [];
  const names = stack.reverse().map(([tile, , , facing]) =>
    tiles[tile].name + (view.sheet.facing?.includes(tiles[tile].name) ? ` facing ${FACINGS[facing][0]}` : ''));
  const [, , count, what] = (showsHeat() && view.sheet.heat.find(spot => spot[0] === x && spot[1] === y)) || [];
  const heat = count ? `. Losing moves that leave or destroy ${what ?? 'something'} here: ${count.toLocaleString('en')}` : '';
  return `(${x},${y}) ${names.join(' on ') || 'empty'}${heat}`;
}

function pick(x, y) {
  const inside = x >= 0 && y >= 0 && x < view.sheet.width && y < view.sheet.height;
  if (inside && (view.picked?.[0] !== x || view.picked?.[1] !== y)) {
    view.picked = [x, y];
    drawBoard();
  }
}

function pickNext(dx, dy) {
  const [x, y] = view.picked ?? [-dx, -dy];
  pick(x + dx, y + dy);
  bringIntoView(...view.picked);
}

const pickAtPointer = event => pick(...[event.offsetX, event.offsetY].map(at => Math.floor((at - AXIS) / cellSize())));

// One picture for each object that the level ever has. Words spell their own names.
function fillLegend({start, reels}) {
  const byName = new Map();
  for (const [tile] of [...start, ...reels.flatMap(reel => reel.frames.flatMap(frame => frame[2]))]) {
    const name = tiles[tile].name.replace(/^worm\d+$/, 'worm piece');
    if (!isWord(name) && !byName.has(name)) byName.set(name, tiles[tile].image.src);
  }
  $('legend').replaceChildren(...[...byName].sort().map(([name, src]) => {
    const picture = element('i', {});
    picture.style.backgroundImage = `url(${src})`;
    return element('span', {}, picture, name);
  }));
}
