// Where a widget keeps its state, and whether the page's address is its own.
/* global inLab */
/* exported leavePlace, takePlace */

const takenPlaces = new Set();

// Widgets with one name are numbered from the second on, and the address is the first one's.
function freePlace(setup, query) {
  const others = [...takenPlaces];
  const name = `${setup.page}:${setup.name}`;
  let key = name;
  for (let n = 2; others.some((other) => other.key === key); n++) key = `${name}#${n}`;
  const names = Object.keys(query);
  const addressIsTaken = others.some((other) => other.linked.some((taken) => names.includes(taken)));
  return { setup, key, linked: addressIsTaken || inLab() ? [] : names };
}

// Two views of one widget share its setup, and so its place.
function takePlace(setup, query) {
  const shared = [...takenPlaces].find((other) => other.setup === setup);
  const place = { ...(shared ?? freePlace(setup, query)) };
  takenPlaces.add(place);
  return place;
}

function leavePlace(place) {
  takenPlaces.delete(place);
}
