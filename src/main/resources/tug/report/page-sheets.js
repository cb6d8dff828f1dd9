'use strict';
// The sheets that tug stored in the page. A sheet from an earlier version lacks some fields.

const $ = id => document.getElementById(id);
const sheets = [...document.querySelectorAll('.sheet')].map(node => JSON.parse(node.textContent));
const tiles = JSON.parse($('tiles').textContent).map(([name, layer, src, cover]) =>
  ({name, layer, cover, image: Object.assign(new Image(), {src, onload: () => view && drawBoard()})}));

// The level on show: {index, sheet, scenery, reel, move, pieces, twin, zoom, picked}.
// A piece is [tile, x, y, facing]. The twin is the intended route beside another: {reel, move, pieces}.
let view = null;

// Strings among the children become text nodes, never markup.
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function shape(tag, attributes, ...children) {
  const node = document.createElementNS($('map').namespaceURI, tag);
  Object.entries(attributes).forEach(([name, value]) => node.setAttribute(name, value));
  node.append(...children);
  return node;
}

const badge = (word, tone = word) => element('span', {className: `badge ${tone}`}, word);
const titleOf = sheet => sheet.name || sheet.place;

// A word, its tone and its rank, with the worst news first.
const BY_VERDICT = {unsolvable: ['bad', 3], error: ['bad', 4], unknown: ['open', 5], solved: ['plain', 8]};
const standingOf = sheet => sheet.standing ?? [sheet.verdict, ...BY_VERDICT[sheet.verdict]];

// A key, a title, and the sign for a value that is not exact.
const MEASURES = [
  ['length', 'Moves', '≤'], ['ideas', 'Ideas', '≥'], ['changes', 'Rule changes', '≤'],
  ['states', 'Positions', '≥'], ['dead', 'Dead ends', ''], ['routes', 'Shortest routes', ''],
];

function measureText(sheet, key, sign) {
  const measure = sheet.measures?.[key];
  if (!measure) return '';
  const [value, exact] = measure;
  return (exact ? '' : `${sign}\u00a0`) + (value > 1e12 ? value.toExponential(1) : value.toLocaleString('en'));
}
