// The address, which holds all that a reload keeps, and the keys and clicks.

let shownIndex = null;
let overviewScroll = 0;
let addressTimer = null;

// Such as #3&sort=-4. The overview has no number.
function linkTo(index) {
  return `#${index < 0 ? '' : index + 1}${sort === USUAL_SORT ? '' : `&sort=${sort}`}`;
}

// Browsers refuse to change the address many times a second.
function saveAddress() {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => {
    const playing = view ? `&route=${view.sheet.reels.indexOf(view.reel) + 1}&move=${view.move}` : '';
    history.replaceState(null, '', linkTo(shownIndex) + playing);
  }, 60);
}

function navigate() {
  pause();
  clearTimeout(addressTimer);
  view = null;
  const address = new URLSearchParams(`level=${location.hash.slice(1)}`);
  const number = key => Math.trunc(Number(address.get(key))) || 0;
  const index = sheets.length === 1 ? 0 : sheets[number('level') - 1] ? number('level') - 1 : -1;
  if (shownIndex === -1) overviewScroll = scrollY;
  sortOverview(number('sort'));
  $('overview').hidden = index >= 0;
  $('level').hidden = index < 0;
  const left = shownIndex;
  shownIndex = index;
  if (index >= 0) showLevel(index, number('route'), number('move'));
  if (index !== left) scrollTo(0, index < 0 ? overviewScroll : 0);
  if (index < 0 && sheets[left]) returnTo(left);
  document.title = `${index < 0 ? 'Levels' : titleOf(sheets[index])} · tug analyze`;
}

const KEYS = {
  ArrowLeft: () => step(view.move - 1), ArrowRight: () => step(view.move + 1),
  ArrowUp: () => switchReel(-1), ArrowDown: () => switchReel(1),
  Home: () => step(0), End: () => step(Infinity), ' ': togglePlay, h: () => $('heat').click(),
  '+': () => zoomBy(1.4), '-': () => zoomBy(1 / 1.4),
};

const KEYS_OF_BOARD = {
  ArrowLeft: () => pickNext(-1, 0), ArrowRight: () => pickNext(1, 0),
  ArrowUp: () => pickNext(0, -1), ArrowDown: () => pickNext(0, 1),
};

// Null for a key that the browser is to handle. A button that picks what to play leaves space to play it.
function actionOf({key, target}) {
  if (key === ' ' && target.matches?.('#readout button, #controls button, [type=checkbox]')) return null;
  if (key in KEYS_OF_BOARD && target === $('map-window')) return null;
  return (target === $('stage') && KEYS_OF_BOARD[key]) || KEYS[key.length === 1 ? key.toLowerCase() : key];
}

$('back').onclick = KEYS.ArrowLeft;
$('forward').onclick = KEYS.ArrowRight;
$('zoom-in').onclick = KEYS['+'];
$('zoom-out').onclick = KEYS['-'];
$('play').onclick = togglePlay;
$('slider').oninput = () => step(Number($('slider').value));
$('heat').onchange = () => {
  explainHeat();
  drawBoard();
};
$('board').onmousemove = pickAtPointer;
$('board').onclick = pickAtPointer;
// Only Tab gives these the arrow keys. After a click, they go on stepping through the route.
for (const id of ['stage', 'map-window']) $(id).onclick = () => $(id).blur();
addEventListener('resize', () => view && drawBoard());
addEventListener('hashchange', navigate);
addEventListener('keydown', event => {
  const action = actionOf(event);
  if (view && action && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    action();
  }
});
history.scrollRestoration = 'manual';
setUpOverview();
navigate();
