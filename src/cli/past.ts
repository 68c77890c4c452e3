/** Mending the past in a terminal: what `play` and `post` share. */
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Fight } from '../engine/history/fight.js';
import { saveOf } from '../formats/saves/save.js';
import { abandonedBy } from '../host/fights/past.js';
import type { Command } from '../host/protocol.js';
import { type CorrectionPreview, describePreview } from '../text/corrections/preview.js';
import type { Speaker } from '../text/speaker.js';
import { SaveFile } from './save-file.js';
import { paint, safe, warn } from './terminal.js';

export const drawPreview = (speaker: Speaker, preview: CorrectionPreview): string[] =>
  describePreview(speaker, preview).flatMap(({ title, items }) => [
    paint('bold', title),
    ...items.map((item) => `  ${safe(item)}`),
  ]);

/** `duel.asalto.json` gives `duel.to-round-5.asalto.json`, then `duel.to-round-5-2.asalto.json`. */
function freePathBeside(path: string, label: string): string {
  const [, stem, ending = ''] = /^(.*?)((?:\.asalto)?\.json)?$/s.exec(basename(path)) ?? [];
  for (let number = 1; ; number++) {
    const free = join(dirname(path), `${stem}.${label}${number > 1 ? `-${number}` : ''}${ending}`);
    if (!existsSync(free)) return free;
  }
}

/** Keeps the fight as it stands beside its save, and gives the command that then goes back. */
export async function keepAndGoBack(speaker: Speaker, fight: Fight, path: string, event: number) {
  const abandoned = abandonedBy(fight, event, speaker.language);
  const label = speaker.say(['hasta-el-asalto-{round}', 'to-round-{round}'], {
    round: String(Math.max(1, fight.state.round)),
  });
  const copy = freePathBeside(path, label);
  await new SaveFile(copy).writeFight({ save: saveOf(abandoned) });
  warn(
    speaker.say(['Lo posterior queda en {copy}.', 'What came after is kept in {copy}.'], { copy }),
    'green',
  );
  return { type: 'go-back', event } satisfies Command;
}
