// Every pairing of a game's ready combatants, and how much worse `smart` does in one than `aggressive` in its place.
// The benchmark passes in the built library, and the tests its source.

/** The share of fights by which `smart` may trail. */
export const LIMIT = 0.15;

const SIDES = [
  [1, 1],
  [1, 3],
  [3, 1],
];
const ALOFT = 10;
const FIGHTS = { first: 12, most: 768 };

/** The sides start 20 m apart. In the yard a wall hides them from each other, and each has some cover. */
const STARTS = { a: [15, 15], b: [35, 15] };
// biome-ignore format: a line of the map to a line
const YARD = {
  size: [50, 30],
  walls: [[[25, 11], [25, 19]], [[25, 24], [25, 30]]],
  cover: [[[19, 5], [19, 9]], [[31, 21], [31, 25]]],
};
const GROUNDS = ['no positions', 'open ground', 'yard'];

const hasWings = (sheet) => (sheet.mount ?? sheet).flySpeed !== undefined;

/** Each ready ability, and two that never run out, on both sides of a few plain pairings. */
function pairingsWithAbilities({ id: ruleset, templates, equipment }) {
  const endless = [
    { name: 'mend', heals: '2d6', range: 10 },
    { name: 'bolt', damage: '1d10', range: 20 },
  ];
  const sheets = Object.keys(templates).filter((_, place) => [1, 2, 4].includes(place));
  return [...Object.keys(equipment.abilities.items), ...endless].flatMap((ability) =>
    plainPairings({ id: ruleset, templates: Object.fromEntries(sheets.map((id) => [id, templates[id]])) }, [
      [1, 1],
      [3, 3],
    ]).map(({ name, playedBy }) => ({
      name: `${name}, with ${ability.name ?? ability}`,
      playedBy(tactic) {
        const file = playedBy(tactic);
        return { ...file, combatants: file.combatants.map((side) => ({ ...side, abilities: [ability] })) };
      },
    })),
  );
}

export const pairingsOf = (ruleset) => [...plainPairings(ruleset, SIDES), ...pairingsWithAbilities(ruleset)];

function plainPairings({ id: ruleset, templates }, sides) {
  const sheets = Object.entries(templates);
  const pairings = [];
  for (const [own, ownSheet] of sheets)
    for (const [foe, foeSheet] of sheets)
      for (const [owns, foes] of sides)
        for (const ground of GROUNDS)
          for (const aloft of hasWings(ownSheet) || hasWings(foeSheet) ? [false, true] : [false])
            for (const against of ['aggressive', 'smart']) {
              const side = (team, from, count, tactic) => ({
                id: team,
                team,
                from,
                count,
                tactic,
                ...(ground !== 'no positions' && { at: STARTS[team] }),
                ...(aloft && hasWings(templates[from]) && { altitude: ALOFT }),
              });
              pairings.push({
                name: `${owns} ${own} v ${foes} ${against} ${foe}, ${ground}${aloft ? ', aloft' : ''}`,
                playedBy: (tactic) => ({
                  ruleset,
                  ...(ground === 'yard' && { map: YARD }),
                  combatants: [side('a', own, owns, tactic), side('b', foe, foes, against)],
                }),
              });
            }
  return pairings;
}

/** Doubles the fights until the gap is two standard errors under the limit, so that only suspects cost many. */
export async function gapIn({ loadEncounter, simulate }, { name, playedBy }) {
  const encounters = ['smart', 'aggressive'].map((tactic) => loadEncounter(playedBy(tactic)));
  const wins = [0, 0];
  for (let fights = 0; ; ) {
    const more = fights || FIGHTS.first;
    for (const [index, encounter] of encounters.entries())
      wins[index] += (await simulate(encounter, { fights: more, seed: fights + 1 })).wins.a;
    fights += more;
    const [smart, aggressive] = wins.map((won) => won / fights);
    const gap = aggressive - smart;
    const error = Math.sqrt((smart * (1 - smart) + aggressive * (1 - aggressive)) / fights);
    if (gap + 2 * error < LIMIT || fights >= FIGHTS.most) return { name, smart, aggressive, gap, fights };
  }
}
