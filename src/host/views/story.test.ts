import { describe, expect, test } from 'vitest';
import { Fight } from '../../engine/history/fight.js';
import { EXAMPLE_IDS, exampleText } from '../../examples/index.js';
import { readEncounter } from '../../formats/encounters/encounter-file.js';
import { parseEncounter } from '../../formats/encounters/encounter-text.js';
import { logMessages } from '../../formats/exports/log.js';
import { MARKUPS, messagesOf } from '../../formats/exports/markup.js';
import { rulesetOf } from '../../games/index.js';
import { playersVersion } from '../../testing/players-version.js';
import { Scene } from '../../testing/scene.js';
import { storyOf } from './exported-log.js';

const begin = ({ encounter }) => Fight.start(rulesetOf(encounter.ruleset), encounter, 1);
const messages = (fight, request, format = 'markdown') =>
  logMessages(storyOf(fight, 'en', request), MARKUPS[format], 'en');
const log = (...given) => messages(...given).join('\n');

function skirmish(iria = {}, pirate = {}) {
  const combatants = [
    { id: 'iria', name: 'Iria', from: 'corsair', team: 'Crew', control: 'person', ...iria },
    {
      id: 'pirate',
      name: 'Pirate',
      from: 'raider',
      team: 'Pirates',
      hp: 77,
      tactic: 'aggressive',
      notes: 'Traitor',
      ...pirate,
    },
    { name: 'Lurker', from: 'raider', team: 'Pirates', hidden: true, tactic: 'passive' },
  ];
  const fight = begin(readEncounter({ ruleset: 'espacio-salvaje', combatants }));
  fight.advance();
  return fight;
}

function passUntil(fight, round) {
  while (fight.state.round < round) {
    fight.answer(fight.decision.id, { do: fight.decision.kind === 'order' ? 'pass' : 'no-parry' });
    fight.advance();
  }
  return fight;
}

describe('what is told', () => {
  test("the game master's has what the players' leaves out, and both end with the question", () => {
    const fight = passUntil(skirmish(), 2);
    const [master, players] = ['master', 'players'].map((version) => log(fight, { version }));
    expect(master).toMatch(/Lurker.*77\/77/s);
    expect(players).not.toMatch(/Lurker|77|Traitor/);
    expect(players).toContain('- Pirate: unhurt');
    for (const text of [master, players])
      expect(text).toMatch(/\*\*Iria, what do you do in second 4\?\*\*\nAttack .*Withdraw$/);
  });

  test("a game master's own combatant is not asked in front of the players", () => {
    const fight = skirmish({}, { control: 'person', actions: 4 });
    expect(log(fight, { version: 'players' })).toMatch(/Iria: 13\/13.*over to the game master\.\*\*$/s);
    // With players on both sides the question is public, but not the weapons that could answer it.
    fight.setPlayers(['Crew', 'Pirates']);
    expect(log(fight, { version: 'players' })).toMatch(/Pirate, what do you do in second 3\?\*\*$/);
  });

  test('a past round stands alone', () => {
    const text = log(passUntil(skirmish(), 3), { version: 'master', round: 2 });
    expect([...new Set(text.match(/Round \d/g))]).toEqual(['Round 2']);
    expect(text).not.toContain('what do you do');
  });

  test.each(EXAMPLE_IDS)('%s is told to its end in both versions, in messages that fit Discord', (id) => {
    const fight = begin(parseEncounter(exampleText(id, 'en')));
    while (fight.decision && fight.state.round < 30) fight.playAutomatic();
    for (const version of ['master', 'players']) {
      const all = messages(fight, { version });
      expect(Math.max(...all.map(({ length }) => length))).toBeLessThanOrEqual(2000);
      expect(all.join('\n')).not.toMatch(/undefined|NaN/);
    }
  });
});

describe("a closed sheet's gear", () => {
  const skills = { reflexes: 6, constitution: 4, power: 5, control: 'person' };
  const weapons = [
    { id: 'gauss', name: 'Gauss cannon', damage: '1d4', range: 500 },
    { id: 'nuke', name: 'Doomsday bomb', damage: '1d4', range: 500 },
  ];
  function raid(gear) {
    const combatants = [
      { id: 'ana', team: 'Crew', ...skills, hp: 99, script: { rolls: { initiative: [1] } } },
      { id: 'foe', name: 'Foe', team: 'Foes', ...skills, script: { rolls: { initiative: [12] } }, ...gear },
    ];
    return new Scene({ ruleset: '12plus', combatants });
  }
  const posted = ({ fight }) => log(fight, { version: 'players', party: ['ana'] });

  test.each([
    ['aircraft', { flySpeed: 50 }, '- Foe: Kestrel about to fall ·'],
    ['mount', { groundSpeed: 12 }, '- Foe: unhurt · Kestrel about to fall ·'],
  ])('its %s at 3 of 45 is about to fall', (kind, speed, line) => {
    expect(posted(raid({ [kind]: { name: 'Kestrel', hp: 45, wounds: 42, ...speed } }))).toContain(line);
  });

  test('a weapon is named once it is used, and keeps that name whatever is done out of sight', () => {
    const scene = raid({ weapons });
    const seen = () => JSON.stringify(playersVersion(scene.fight, ['ana']));
    expect(seen()).not.toMatch(/gauss/i);
    scene.play({ do: 'attack', target: 'ana', weapon: 'gauss' });
    expect(posted(scene)).toContain('with Gauss cannon');
    expect(seen()).not.toMatch(/nuke|Doomsday/);
    const before = scene.rule({ do: 'hide', targets: ['foe'] }) && seen();
    scene.rule({ do: 'edit', targets: ['foe'], changes: { weapons: [{ ...weapons[0], name: 'Ray' }] } });
    expect(seen()).toBe(before);
    expect(posted(scene)).toContain('with Gauss cannon');
  });

  test('one with no name goes by its place', () => {
    const scene = raid({ weapons: [{ damage: '1d4' }] }).play({ do: 'attack', target: 'ana' });
    expect(posted(scene)).toContain('with Weapon 1');
  });
});

describe('markup', () => {
  const name = '[url]*x* <b> @everyone';

  test('names stay text', () => {
    const fight = skirmish({ name });
    expect(log(fight, { version: 'master' })).toContain('- \\[url\\]\\*x\\* \\<b\\> @\u200beveryone: 13/13');
    const tags = log(fight, { version: 'master' }, 'bbcode').match(/[[<]\/?\w+/g);
    expect([...new Set(tags)]).toEqual(['[b', '[/b']);
    const plain = log(fight, { version: 'master' }, 'plain');
    expect(plain).toContain('• [\u200burl]*x* <\u200bb> @\u200beveryone: 13/13');
    expect(plain).not.toMatch(/\*\*|[[<]\/?\w/);
  });

  test('splitting keeps paragraphs whole when it can, and loses nothing when it cannot', () => {
    expect(messagesOf([['aaaa', 'bb'], ['cc', 'd'], ['e']], 10)).toEqual(['aaaa\nbb', 'cc\nd\n\ne']);
    expect(messagesOf([['abc\\*d🐉e']], 4)).toEqual(['abc', '\\*d', '🐉e']);
  });
});
