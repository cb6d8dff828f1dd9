// The table of all levels.

const COLUMNS = [
  {title: '#', key: (sheet, index) => index, cell: (sheet, index) => String(index + 1)},
  {title: 'Level', key: sheet => titleOf(sheet).toLowerCase(),
    cell: (sheet, index) => element('a', {href: linkTo(index), title: sheet.place}, titleOf(sheet))},
  {title: 'Answer', key: sheet => standingOf(sheet)[2],
    cell: sheet => element('div', {}, badge(...standingOf(sheet)), element('div', {className: 'muted'}, sheet.gist ?? ''))},
  ...MEASURES.map(([key, title, sign]) => ({
    title,
    key: sheet => sheet.measures?.[key]?.[2] ?? sheet.measures?.[key]?.[0],
    cell: sheet => measureText(sheet, key, sign),
  })),
];

// A column's number from 1, negative for falling order. Cheese goes to the top until another is chosen.
const USUAL_SORT = sheets.some(sheet => standingOf(sheet)[1] === 'alarm') ? 3 : 1;
let sort = USUAL_SORT;

// The indexes of the sheets, as the table lists them.
let order = [];

function sortOverview(wanted) {
  sort = COLUMNS[Math.abs(wanted) - 1] ? wanted : USUAL_SORT;
  const keys = sheets.map(COLUMNS[Math.abs(sort) - 1].key);
  const missing = index => keys[index] === undefined;
  order = [...sheets.keys()].sort((a, b) =>
    missing(a) - missing(b) || Math.sign(sort) * ((keys[a] > keys[b]) - (keys[a] < keys[b])));
  [...$('columns').children].forEach((heading, i) => {
    heading.ariaSort = i + 1 === sort ? 'ascending' : i + 1 === -sort ? 'descending' : 'none';
  });
  $('rows').replaceChildren();
  for (const index of order) {
    $('rows').append(element('tr', {className: standingOf(sheets[index])[1] === 'alarm' ? 'flagged' : ''},
      ...COLUMNS.map(({cell}) => element('td', {}, cell(sheets[index], index)))));
  }
}

function returnTo(index) {
  const link = $('rows').children[order.indexOf(index)].querySelector('a');
  link.focus({preventScroll: true});
  link.scrollIntoView({block: 'nearest'});
}

function setUpOverview() {
  $('columns').append(...COLUMNS.map(({title}, i) => element('th', {}, element('button', {
    onclick() {
      sortOverview(sort === i + 1 ? -sort : i + 1);
      history.replaceState(null, '', linkTo(-1));
    },
  }, title))));
  const counts = new Map();
  for (const [word, tone] of sheets.map(standingOf).sort((a, b) => a[2] - b[2])) {
    counts.set(word, [tone, (counts.get(word)?.[1] ?? 0) + 1]);
  }
  $('tally').append(...[...counts].map(([word, [tone, count]]) => badge(`${count} ${word}`, tone)));
}
