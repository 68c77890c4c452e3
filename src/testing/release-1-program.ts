/**
 * A user's program, written against the first release's docs and types. It must go on compiling and running as it
 * stands: when it breaks, mend the library.
 */
import assert from 'node:assert/strict';
import {
  type Advice,
  AsaltoError,
  advise,
  attackOdds,
  type Balance,
  balance,
  type Decision,
  type Encounter,
  type Fight,
  type FightEvent,
  type LabOptions,
  type Language,
  type Line,
  loadEncounter,
  narrate,
  type Odds,
  type OddsQuery,
  type Option,
  type Order,
  openFight,
  type Problem,
  type Report,
  type Ruling,
  runFight,
  type Simulation,
  type Sweep,
  simulate,
  simulatedEncounter,
  startFight,
  sweep,
} from 'asalto';
import { startWorkers, type Workers } from 'asalto/workers';

const lang: Language = 'es';
const file = {
  ruleset: '12plus',
  name: 'El vado',
  combatants: [
    { id: 'ana', from: 'knight', team: 'town', control: 'person', at: [0, 0] },
    { id: 'orc', from: 'orc', team: 'horde', at: [1, 0] },
  ],
};
const encounter: Encounter = loadEncounter(file, { lang, file: 'vado.json' });
const about: [string, string | undefined, readonly string[]] = [
  encounter.ruleset,
  encounter.name,
  encounter.warnings,
];
assert.deepEqual(about, ['12plus', 'El vado', []]);

const report: Report = runFight(encounter, { seed: 1 });
for (const source of [JSON.stringify(file), new TextEncoder().encode(JSON.stringify(file))])
  assert.deepEqual(runFight(loadEncounter(source), { seed: 1 }), report);
assert.equal(runFight(encounter, { seed: 1, rounds: 1 }).rounds, 1);
const ending: ['won' | 'draw' | 'undecided' | 'in-progress', string | null] = [report.result, report.winner];
assert.equal(ending[0], 'won');
const initiative: readonly string[] | undefined = report.order;
assert.deepEqual(initiative?.toSorted(), ['ana', 'orc']);
const [rider] = report.combatants;
const riding: [string?, number?, number?, number?] = [
  rider.mode,
  rider.mountHp,
  rider.aircraftHp,
  rider.at?.[0],
];
assert.equal(typeof riding[1], 'number');
const attacks: FightEvent[] = report.events.filter(
  (event) => event.type === 'attack' && event.margin !== undefined,
);
assert.ok(attacks.length > 0 && attacks.every(({ round, second }) => round >= 1 && second === undefined));
const lines: Line[] = narrate(report, lang);
assert.ok(lines.some(({ text, math }) => text && math) && lines.some(({ rule, tone }) => rule || tone));
assert.notEqual(narrate(report, 'en')[0].text, lines[0].text);

const query: OddsQuery = { by: 'orc', target: 'ana', weapon: 'greataxe', do: 'attack', aim: 'mount' };
const odds: Odds = attackOdds(encounter, query);
assert.ok(odds.hit > 0 && odds.hit < 1 && odds.fell === 0 && odds.exact);
assert.ok(Math.abs(odds.meanDamage - odds.hit * odds.meanDamageOnHit) < 1e-9);

assert.throws(
  () => loadEncounter('ruleset: chess\ncombatants: []', { file: 'bad.yaml' }),
  (error) => {
    assert.ok(error instanceof AsaltoError);
    const { code, message, path, line, column, file }: Problem = error.problems[0];
    const named: string = code;
    return Boolean(named && message && path && column) && line === 1 && file === 'bad.yaml';
  },
);

// Orders, decisions and rulings were open types: any string for `do` and `kind`, and every field on each.
const named = (action: string, target?: string): Order => ({ do: action, target });
const orders: Order[] = [
  named('attack', 'orc'),
  { do: 'move', to: [2, 0], altitude: 0, mounted: false },
  { do: 'move', toward: 'orc', within: 3 },
  { do: 'gallop-attack', target: 'orc', weapon: 'lance', aim: 'mount', stop: true, distance: 5 },
  { do: 'attack', moveBefore: { toward: 'orc', mounted: true }, moveAfter: { to: [0, 0], altitude: 0 } },
  { do: 'other', text: 'Opens the gate' },
  { do: 'roll', total: 11 },
];
const orderFields = (o: Order): (string | number | boolean | undefined)[] => [
  o.do,
  o.target,
  o.weapon,
  o.aim,
  o.distance,
  o.stop,
  o.mounted,
  o.text,
  o.total,
  o.to?.[0],
  o.toward,
  o.within,
  o.altitude,
  o.moveBefore?.mounted,
  o.moveAfter?.toward,
];
assert.equal(orders.flatMap(orderFields).filter((value) => value === true).length, 2);
const decisionWords = (d: Decision): (string | undefined)[] => [
  d.kind,
  d.by,
  d.question,
  d.against,
  d.weapon,
  d.purpose,
  d.dice,
];
const decisionNumbers = (d: Decision): (number | undefined)[] => [d.id, d.second, d.min, d.max];
const isOfKind = (decision: Decision, kind: string) => decision.kind === kind;
const ruling = (name: string, fields: Record<string, unknown>): Ruling => ({ do: name, ...fields });

let fight: Fight = startFight(encounter, { seed: 1 });
const hp = () => fight.report().combatants[1].hp;
const unhurt = hp();
const blow: Ruling = { do: 'damage', targets: ['orc'], amount: 2, ignoreProtection: true };
fight.rule(blow);
assert.deepEqual([hp(), blow.amount, fight.canUndo], [unhurt - 2, 2, true]);
fight.undo();
assert.deepEqual([hp(), fight.canRedo], [unhurt, true]);
fight.redo();
fight.rule(ruling('heal', { targets: ['orc'], amount: '1' }));
assert.equal(hp(), unhurt - 1);
fight.advance(5);
assert.ok(fight.decision && isOfKind(fight.decision, 'order'));
assert.equal(decisionWords(fight.decision)[1], 'ana');
const scoped: Option[] = fight.options({ moveBefore: { to: [-5, 0], mounted: true }, allies: true });
assert.ok(scoped.some(({ label, legal, reason, chance }) => label && !legal && reason && !chance));
const undecided = openFight(new TextEncoder().encode(fight.save()), { lang: 'en' });
const { id } = fight.decision;
fight.answer(id, { do: 'move', mounted: false });
assert.equal(fight.report().combatants[0].mode, 'foot');
assert.throws(() => fight.answer(id, named('pass')), AsaltoError);
for (fight.advance(); fight.decision; fight.advance()) {
  const attack = fight.options().find(({ legal, odds }) => legal && odds?.meanDamage);
  fight.answer(fight.decision.id, attack?.order ?? fight.suggestion());
  fight = openFight(fight.save());
}
assert.equal(fight.report().result, 'won');

const duellist = { actions: 1, vac: 5, vdc: 5, vad: 5, hp: 10, dice: 'real', control: 'person' };
const weapons = [{ id: 'pistol', damage: '1d6', range: 50 }];
const duel = loadEncounter({
  ruleset: 'espacio-salvaje',
  combatants: ['a', 'b'].map((id) => ({ id, team: id, ...duellist, weapons })),
});
const shot = (distance: number) => attackOdds(duel, { by: 'a', target: 'b', distance }).hit;
assert.ok(shot(45) < shot(1));
const table = startFight(duel, { seed: 1 });
assert.ok(table.decision);
assert.equal(decisionNumbers(table.decision)[1], 7);
while (table.decision.kind !== 'roll') table.answer(table.decision.id, table.suggestion());
table.answer(table.decision.id, { do: 'roll', total: table.decision.max });

const workers: Workers = startWorkers(1);
let played = 0;
const lab: LabOptions = {
  fights: 20,
  seed: 1,
  signal: new AbortController().signal,
  onProgress({ done, total }) {
    played = done / total;
  },
};
const simulation: Simulation = await simulate(encounter, lab);
assert.deepEqual(await simulate(encounter, { ...lab, workers }), simulation);
const { wins, draws, teams, samples, combatants, actions, rounds, meanRounds, cancelled } = simulation;
assert.deepEqual([wins.town + wins.horde + draws + simulation.undecided, played, cancelled], [20, 1, false]);
assert.ok(teams.every(({ low, chance, high }) => low <= chance && chance <= high));
assert.ok(combatants[0].meanDamageDealt && actions[0].used && rounds.length && meanRounds);
const sample = simulatedEncounter(encounter, { seed: 1, fight: samples[0].fight });
assert.equal(runFight(sample).winner, samples[0].winner);
assert.equal((await simulate(undecided, lab)).fights, 20);
const swept: Sweep = await sweep(encounter, { ...lab, vary: 'orc.hp', values: [1, 300], workers });
assert.deepEqual(
  swept.points.map(({ value }) => value),
  [1, 300],
);
assert.ok(swept.points[0].wins.town > swept.points[1].wins.town);
const goal = { vary: 'orc.hp', values: '1..3', team: 'town', chance: 1, tolerance: 0.2 };
const balanced: Balance = await balance(encounter, { ...lab, ...goal });
assert.ok(balanced.value !== null && balanced.closest !== null && !balanced.between);
const advice: Advice = await advise(undecided, { fights: 4, seed: 1 });
assert.deepEqual([advice.by, advice.team, advice.options[0].tiedWithBest], ['ana', 'town', true]);
assert.ok(undecided.decision && advice.options.some(({ suggested, order }) => suggested && !order.stop));
undecided.answer(undecided.decision.id, advice.options[0].order);
await workers.close();
console.log('done');
