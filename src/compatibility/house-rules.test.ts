import { expect, it } from 'vitest';
import { openSave } from '../formats/saves/save.js';
import { keptText } from '../testing/release-1.js';

it("the first release's 12Plus fights go on with no backing up or climbing", () => {
  expect(openSave(keptText('saves/12plus-windup-dive.save.json')).state.rules.windUpMoves).toBe(false);
});
