import { describe, expect, test } from 'vitest';
import { PlayerView } from '../host/views/player-view.js';
import { apart, EAGLE, on, plus, salvaje } from '../testing/casts.js';
import { speakerFor } from './texts.js';

/** What is explained to the player of whoever is deciding. */
function explained({ fight }, opened = []) {
  const { id, profile } = fight.state.combatants.find((each) => each.id === fight.decision.by);
  const { state, decision, closed } = new PlayerView().look(fight, {
    own: [id],
    teams: [profile.team],
    opened,
  });
  const speaker = speakerFor('en', state, 'labels');
  return speaker.game.explainDecision(speaker, state, decision, Object.hasOwn(closed, decision.against));
}

const PERSON = { control: 'person' };

describe('Espacio Salvaje', () => {
  test('the hidden are not counted among those who declare', () => {
    // Second 12 is declared first, and in it act those with 2 and 3 actions.
    const cast = (more) => ({ a: { ...PERSON, actions: 1 }, b: { ...PERSON, actions: 2 }, ...more });
    const houseRules = { declaration: 'round' };
    const scene = salvaje(cast({ c: { ...PERSON, actions: 3, hidden: true } }), houseRules);
    expect(explained(scene)).toEqual(explained(salvaje(cast(), houseRules)));
    expect(explained(scene)).toEqual(['You have 2 actions. You see nobody else act in this second.']);
  });

  test('those who have yet to declare are counted', () => {
    expect(explained(salvaje({ a: PERSON, b: PERSON }))).toEqual([
      'The slower declare first: you have 2 actions, 1 to follow.',
    ]);
    expect(explained(salvaje({ a: PERSON, b: PERSON }).play('pass'))).toEqual([
      'The slower declare first: you have 2 actions, and go last.',
    ]);
  });

  /** `a` hits `b`, whose VDC is 7, in second 6; `b` had declared a pass. */
  const hit = (vac) =>
    salvaje({ a: { ...PERSON, vac }, b: { ...PERSON, vdc: 7, parries: 'ask' } }).play(on('b'), 'pass', 18, 3);

  test("a parry tells its cost and the defender's own value, and nothing of the attacker's", () => {
    // 3d6 beats 3d6 in 21162 of 46656 cases, by 4 or more in 9604, and is no worse than 2 behind in 33621.
    expect(explained(hit(5))).toEqual([
      'Whether it works or not, you will have 1 action left this round. You lose what you declared: Pass.',
      'Your 3d6 + 7 must beat their 3d6 + VAC.',
      'Your chance is 72.1% against VAC 4, 45.4% against VAC 7 and 20.6% against VAC 10.',
    ]);
    expect(explained(hit(11))).toEqual(explained(hit(5)));
  });

  test("with the attacker's sheet open, it tells both values", () => {
    expect(explained(hit(5), ['a']).slice(1)).toEqual(['Your 3d6 + 7 must beat their 3d6 + 5.']);
  });
});

describe('12Plus', () => {
  test('the place by initiative leaves out the hidden', () => {
    // Reflexes 6, and they roll 12, 10 and 8.
    const scene = plus({ a: { ...PERSON, hidden: true }, b: PERSON, c: PERSON }).play('pass');
    expect(explained(scene)).toEqual(['With initiative 16, your turn is number 1 of 2.']);
  });

  test("a hold tells the mount's power, and the victim's only if its sheet is open", () => {
    const scene = plus(apart(1, { ...PERSON, mount: EAGLE, altitude: 1 }, PERSON));
    scene.play(on('b', 'mount-grab'));
    while (scene.fight.decision.kind !== 'hold') scene.play(scene.fight.decision.max ?? 'pass');
    // 1d12 matches 1d12 in 78 of 144 cases; with 3 in hand in 108, and 3 behind in 45.
    expect(explained(scene)).toEqual([
      "Your mount's 1d12 + 9 must match their 1d12 + Power.",
      'Your chance is 75% against Power 6, 54.2% against Power 9 and 31.3% against Power 12.',
    ]);
    expect(explained(scene, ['b'])).toEqual(["Your mount's 1d12 + 9 must match their 1d12 + 5."]);
  });
});
