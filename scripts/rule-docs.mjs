// Writes docs/rules/ with the built program.
import { writeFileSync } from 'node:fs';
import { RULESETS } from '../dist/games/index.js';
import { speakerFor } from '../dist/games/texts.js';
import * as rulebook from '../dist/text/rulebook.js';
import { RULE_DOCS, rulePages } from './rule-pages.mjs';

for (const [name, text] of await rulePages({ RULESETS, speakerFor, rulebook }))
  writeFileSync(new URL(name, RULE_DOCS), text);
