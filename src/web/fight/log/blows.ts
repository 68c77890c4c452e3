import { isOfType, type Logged } from '../../../engine/index.js';
import type { Speaker } from '../../../text/index.js';
import type { LogLine } from './lines.js';

interface Attack {
  readonly by: string;
  readonly target: string;
  readonly aim?: string;
  readonly hit: boolean;
}

export interface BlowLine extends LogLine {
  /** The start of its text, when that is the name of the blow's target and goes without saying. */
  readonly repeated?: string;
}

/** An attack with what came of it, or any other line alone. */
export type Paragraph = [LogLine, ...BlowLine[]];

/** What a target does about a blow, and what a blow does to its target. */
const ANSWERS = ['parry-declared', 'parry'];
const EFFECTS = ['damage', 'healed', 'grabbed', 'pushed', 'seized'];

function comesOf({ by, target, hit }: Attack, event: Logged): boolean {
  const names = (key: string, id: string) => Reflect.get(event, key) === id;
  if (ANSWERS.includes(event.type)) return names('by', target) && names('against', by);
  if ('condition' in event && event.condition) return false;
  return hit && EFFECTS.includes(event.type) && names('by', by) && names('target', target);
}

/** Those who act at once all roll before any is hurt, so a blow's lines need not follow one another in the log. */
export function inParagraphs(
  speaker: Speaker,
  lines: readonly LogLine[],
  events: readonly Logged[],
): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  /** The blows since the last heading or ruling. */
  let open: { attack: Attack; paragraph: Paragraph }[] = [];
  const lastHurtBy = new Map<string, (typeof open)[number] | undefined>();
  for (const line of lines) {
    const event = line.type === 'retold' ? undefined : events[line.index];
    if (line.tone === 'heading' || line.tone === 'ruling') {
      open = [];
      lastHurtBy.clear();
    }
    const blow =
      event &&
      (isOfType(event, 'out')
        ? lastHurtBy.get(event.target)
        : open.findLast(({ attack }) => comesOf(attack, event)));
    if (event && isOfType(event, 'damage')) lastHurtBy.set(event.target, blow);
    if (blow) {
      const name = `${speaker.name(blow.attack.target)} `;
      const isPlain =
        !blow.attack.aim &&
        line.text.startsWith(name) &&
        (line.type === 'damage' || line.type === 'healed' || !EFFECTS.includes(line.type));
      blow.paragraph.push(isPlain ? { ...line, repeated: name } : line);
      continue;
    }
    const paragraph: Paragraph = [line];
    paragraphs.push(paragraph);
    if (event && isOfType(event, 'attack')) open.push({ attack: event, paragraph });
    if (event && isOfType(event, 'used') && event.target && !event.radius)
      open.push({ attack: { ...event, target: event.target, hit: true }, paragraph });
  }
  return paragraphs;
}
