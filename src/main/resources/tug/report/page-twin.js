// The intended route, played beside another way to win.
// That one's parting is {move, intendedMove, words}: where each makes the last change that they share.

function setUpTwin() {
  const {sheet, reel: {parting}} = view;
  $('twin-card').hidden = !parting;
  view.twin = parting && {reel: sheet.reels.find(reel => reel.intended), move: 0, pieces: [...sheet.start]};
  if (!parting) return;
  $('parting').textContent = parting.words;
  $('parting').onclick = () => step(parting.move);
  fillStory($('twin-story'), view.twin.reel, parting.intendedMove, move => {
    step(inStep(move, parting.intendedMove, view.twin, parting.move, view));
    windTwin(move);
    drawTwin();
    $('twin').scrollIntoView({block: 'nearest'});
  });
}

// The other route's move, such that both come to their parting together, and to their ends.
function inStep(move, parting, one, otherParting, other) {
  if (move <= parting) return Math.round(move * otherParting / Math.max(1, parting));
  const share = (move - parting) / (one.reel.frames.length - parting);
  return otherParting + Math.round(share * (other.reel.frames.length - otherParting));
}

function windTwin(move) {
  wind(view.twin, move);
  $('twin-counter').textContent = counterOf(view.twin);
  followStory($('twin-story'), view.twin);
}

function drawTwin() {
  const {width, height} = view.sheet;
  const across = ($('twin-story').clientWidth - AXIS) / width;
  paint($('twin'), view.twin.pieces, Math.max(1, Math.floor(Math.min(cellSize(), across, innerHeight * 0.4 / height))));
}
