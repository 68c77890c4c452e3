import { describe, expect, test } from 'vitest';
import { Fight } from '../../engine/history/fight.js';
import { readRuling, rulingFields } from '../../formats/commands/commands.js';
import { readerFor } from '../../formats/commands/reader-for.js';
import { fromWords } from '../../formats/commands/shell-words.js';
import { readEncounter } from '../../formats/encounters/encounter-file.js';
import { rulesetOf } from '../../games/index.js';
import { playersVersion } from '../../testing/players-version.js';
import { GAMES } from '../../testing/random/encounters.js';
import { postOf } from './post.js';

const LINE = 'Se apagan las luces';
const narrate = (fight, narration) =>
  fight.rule(readRuling(fight.ruleset, fight.state, { do: 'narrate', narration }));
const told = (fight) =>
  playersVersion(fight).events.flatMap(({ type, text }) => (type === 'narrated' ? text : []));

describe.each(GAMES)('%s', (game) => {
  function start() {
    const from = Object.keys(rulesetOf(game).templates)[0];
    const combatants = ['a', 'b'].map((id) => ({ id, team: id, from, hp: 500, control: 'person' }));
    return Fight.start(rulesetOf(game), readEncounter({ ruleset: game, combatants }).encounter, 1);
  }

  test('a line reaches the players, leaves the decision as it was, and can be undone', () => {
    const fight = start();
    const { decision } = fight;
    narrate(fight, LINE);
    expect(told(fight)).toEqual([LINE]);
    expect(fight.decision).toEqual(decision);
    fight.undo();
    expect(told(fight)).toEqual([]);
  });

  test('it survives the correction of an earlier roll', () => {
    const fight = start();
    fight.rule(readRuling(fight.ruleset, fight.state, { do: 'damage', targets: ['b'], amount: '1d6' }));
    narrate(fight, LINE);
    const { id, total } = fight.rolls().at(-1);
    fight.correct(id, (total % 6) + 1);
    expect(told(fight)).toEqual([LINE]);
  });

  test('it stays text in a post, and is bounded', () => {
    const fight = start();
    narrate(fight, '**Fuego**\n{by}');
    const [post] = postOf(fight, 'es', 'markdown', { version: 'players' }).messages;
    expect(post).toContain('❝ \\*\\*Fuego\\*\\* {by}');
    expect(() => narrate(fight, 'a'.repeat(501))).toThrow('text-too-long');
  });

  test('the terminal takes it with no quotes, whatever it holds', () => {
    const { ruleset, state } = start();
    const typed = (words) => fromWords(readerFor(state), 'rulings', rulingFields(ruleset), words.split(' '));
    expect(typed('narrar E=mc2, dice a')).toEqual({ do: 'narrate', narration: 'E=mc2, dice a' });
    expect(typed('narrate narration=Boom')).toEqual({ do: 'narrate', narration: 'Boom' });
  });
});
