// One level: its findings, and the player of its routes. It replays frames, and knows no rule.

let timer = null;

// On a phone, the button that was pressed may be far from the board.
const showStage = () => $('stage').scrollIntoView({block: 'nearest'});

// Each cell, idea and fix that a text names becomes a button that shows it on the board.
function withLinks(text) {
  return text.split(/(\(\d+,\d+\)|\b(?:Idea|Fix) \d+)/).map((part, i) => {
    if (i % 2 === 0) return part;
    return part.startsWith('(') ? linkToCell(part) : linkToReel(part);
  });
}

function linkToCell(text) {
  const [x, y] = text.match(/\d+/g).map(Number);
  return element('button', {
    className: 'link cell',
    onmouseenter: () => pick(x, y),
    onclick() {
      step(0);
      pick(x, y);
      bringIntoView(x, y);
      showStage();
    },
  }, text);
}

function linkToReel(name) {
  const reel = view.sheet.reels.find(each => each.name === name);
  return reel ? element('button', {
    className: 'link',
    onclick() {
      showReel(reel);
      showStage();
    },
  }, name) : name;
}

function showLevel(index, reelNumber, move) {
  const sheet = sheets[index];
  const [word, tone] = standingOf(sheet);
  $('name').textContent = titleOf(sheet);
  $('place').textContent = sheet.name ? sheet.place : '';
  $('verdict').replaceChildren(badge(word, tone));
  $('pack').hidden = sheets.length === 1;
  $('all').href = linkTo(-1);
  for (const [id, by] of [['previous', -1], ['next', 1]]) {
    const other = order[order.indexOf(index) + by];
    if (sheets[other]) $(id).href = linkTo(other);
    else $(id).removeAttribute('href');
  }
  Object.assign($('answer'), {hidden: !sheet.answer, textContent: sheet.answer ?? '', className: `card ${tone}`});
  $('problem').hidden = !sheet.problem;
  $('problem').textContent = sheet.problem ?? '';
  $('analysis').hidden = Boolean(sheet.problem);
  if (sheet.problem) return;

  view = {index, sheet, scenery: sceneryOf(sheet)};
  $('measures').replaceChildren(...MEASURES.filter(([key]) => sheet.measures[key]).map(([key, title, sign]) =>
    element('div', {className: 'card'},
      element('b', {}, measureText(sheet, key, sign)), element('span', {className: 'muted'}, title))));
  $('findings').replaceChildren(...sheet.sections.map(({title, statements}) =>
    element('section', {}, element('h2', {}, title), ...statements.map(([proved, text, details]) =>
      element('div', {className: 'statement'}, badge(proved ? 'proved' : 'found'),
        element('div', {}, ...withLinks(text), ...details.map(line => element('code', {}, line))))))));
  $('reels').replaceChildren(...sheet.reels.map(reel =>
    element('button', {className: reel.alarming ? 'alarming' : '', onclick: () => showReel(reel)}, labelOf(reel))));
  fillLegend(sheet);
  explainHeat();
  showReel(sheet.reels[reelNumber - 1] ?? sheet.reels[0]);
  goTo(move);
}

function labelOf({title, frames, pushes, edits}) {
  return edits ? title : `${title} · ${frames.length}${pushes === undefined ? '' : `/${pushes}`}`;
}

function explainHeat() {
  const {sheet} = view;
  const any = sheet.heat?.length > 0;
  $('heat').disabled = !any;
  $('heat-note').textContent = any && !showsHeat() ? '' : sheet.heatNote ?? '';
  $('heat-scale').hidden = !showsHeat();
  $('heat-most').textContent = any ? hottest(sheet).toLocaleString('en') : '';
}

function showReel(reel) {
  pause();
  Object.assign(view, {reel, move: 0, pieces: [...reel.start ?? view.sheet.start]});
  [...$('reels').children].forEach((button, i) => button.ariaPressed = String(view.sheet.reels[i] === reel));
  fillStory($('story'), reel, reel.parting?.move, move => {
    step(move);
    showStage();
  });
  setUpTwin();
  $('slider').max = reel.frames.length;
  drawMap();
  goTo(0);
}

// An event is [first move, last move, its words, words for what it does only in passing].
function fillStory(list, reel, sharedMove, jumpTo) {
  const shared = reel.story.findLastIndex(([, last]) => last === sharedMove);
  list.replaceChildren(...reel.story.map(([, last, text, passing], i) =>
    element('li', {className: i === shared ? 'shared' : ''},
      element('button', {onclick: () => jumpTo(last)}, text,
        passing ? element('span', {className: 'passing'}, ` (${passing})`) : ''))));
}

// A frame is [move, pieces gone, pieces come, set of rules]. The start has set 0.
const ruleSetAt = move => move === 0 ? 0 : view.reel.frames[move - 1][3];
const ruleSetsOfReel = () => [0, ...view.reel.frames.map(frame => frame[3])];

function exchange(pieces, gone, come) {
  for (const piece of gone) {
    pieces.splice(pieces.findIndex(other => other.every((part, i) => part === piece[i])), 1);
  }
  pieces.push(...come);
}

// Takes the view or its twin to a move.
function wind(player, wanted) {
  const {reel: {frames}, pieces} = player;
  const move = Math.max(0, Math.min(frames.length, wanted));
  for (; player.move < move; player.move++) exchange(pieces, frames[player.move][1], frames[player.move][2]);
  for (; player.move > move; player.move--) exchange(pieces, frames[player.move - 1][2], frames[player.move - 1][1]);
}

function counterOf({reel: {frames}, move}) {
  return move === 0 ? 'start' : `move ${move} of ${frames.length}: ${frames[move - 1][0]}`;
}

function goTo(wanted) {
  wind(view, wanted);
  const {reel: {frames}, move} = view;
  $('slider').value = move;
  $('counter').textContent = counterOf(view);
  showOutcome();
  showRules();
  followMap(ruleSetAt(move));
  followStory($('story'), view);
  if (view.twin) windTwin(inStep(move, view.reel.parting.move, view, view.reel.parting.intendedMove, view.twin));
  drawBoard();
  // What is drawn on top is most often the player.
  const moved = move === 0 ? frames[0]?.[1] : frames[move - 1][2];
  const leader = moved?.reduce((a, b) => tiles[b[0]].layer > tiles[a[0]].layer ? b : a, moved[0]);
  if (leader) bringIntoView(leader[1], leader[2]);
  saveAddress();
}

// A reel's outcome is [the move from which it holds, its tone, its words].
function showOutcome() {
  const [from, tone, words] = view.reel.outcome ?? [Infinity];
  const holds = view.move >= from;
  Object.assign($('outcome'), {className: holds ? `badge ${tone}` : '', textContent: holds ? words : ''});
  $('stage').className = holds ? tone : '';
}

function showRules() {
  const {sheet, move} = view;
  const active = sheet.ruleSets[ruleSetAt(move)];
  const sets = [...new Set(ruleSetsOfReel())].map(set => sheet.ruleSets[set]);
  const goesWithoutSaying = rule => sheet.baseRules.includes(rule) && sets.every(set => set.includes(rule));
  $('rules').replaceChildren(...[...new Set(sets.flat())].filter(rule => !goesWithoutSaying(rule)).map(rule =>
    element('span', {className: active.includes(rule) ? 'active' : ''}, rule)));
}

// Keeps the latest event in the middle of its list, and leaves the page where it is.
function followStory(list, {reel, move}) {
  let latest = null;
  list.querySelectorAll('button').forEach((button, i) => {
    const [first, last] = reel.story[i];
    button.classList.toggle('past', first <= move);
    button.classList.toggle('now', first <= move && move <= last);
    latest = first <= move ? button : latest;
  });
  list.scrollTop = latest ? latest.offsetTop - (list.clientHeight - latest.offsetHeight) / 2 : 0;
}

function pause() {
  clearInterval(timer);
  timer = null;
  $('play').textContent = 'Play';
}

function step(move) {
  pause();
  goTo(move);
}

function togglePlay() {
  if (timer) return pause();
  if (view.move === view.reel.frames.length) goTo(0);
  $('play').textContent = 'Pause';
  timer = setInterval(() => view.move < view.reel.frames.length ? goTo(view.move + 1) : pause(), 200);
}

function switchReel(by) {
  const {reels} = view.sheet;
  showReel(reels.at((reels.indexOf(view.reel) + by) % reels.length));
}
