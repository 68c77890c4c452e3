import { type ReactNode, useId } from 'react';
import { drawSeed } from '../../../dice/index.js';
import { Reader, SEED } from '../../../formats/index.js';
import { FIGHTS } from '../../../lab/index.js';
import type { Field } from '../../../schema/index.js';
import type { Phrase, Speaker } from '../../../text/index.js';

interface Props {
  readonly label: string;
  readonly value: string;
  readonly hint?: string;
  readonly wide?: boolean;
  /** With options it is a list to choose from; without, a box to type in. */
  readonly children?: ReactNode;
  onChange(value: string): void;
}

export function Control({ label, value, hint, wide, children, onChange }: Props) {
  const id = useId();
  const Tag = children ? 'select' : 'input';
  return (
    <div className={children || wide ? 'field choice' : 'field'}>
      <label htmlFor={id}>{label}</label>
      <Tag id={id} value={value} placeholder={hint} onChange={({ target }) => onChange(target.value)}>
        {children}
      </Tag>
    </div>
  );
}

/** A typed number; undefined if the box is empty. A fault is thrown under the box's label. */
export function readTyped(field: Field<number>, typed: string, label: string): number | undefined {
  if (typed.trim() === '') return undefined;
  const reader = new Reader();
  const value = reader.read(field, typed, []);
  for (const [index, fault] of reader.problems.entries()) reader.problems[index] = { ...fault, file: label };
  reader.finish();
  return value;
}

interface RunDraft {
  readonly fights: string;
  readonly seed: string;
}

const LABELS = { fights: ['Combates', 'Fights'], seed: ['Semilla', 'Seed'] } satisfies Record<string, Phrase>;

export function readRun(
  speaker: Speaker,
  draft: RunDraft,
  usualFights: number,
): { fights: number; seed: number } {
  return {
    fights: readTyped(FIGHTS, draft.fights, speaker.say(LABELS.fights)) ?? usualFights,
    seed: readTyped(SEED, draft.seed, speaker.say(LABELS.seed)) ?? drawSeed(),
  };
}

export function RunControls(props: {
  speaker: Speaker;
  draft: RunDraft;
  usualFights: number;
  onChange(draft: RunDraft): void;
}) {
  const { speaker, draft, usualFights, onChange } = props;
  return (
    <>
      <Control
        label={speaker.say(LABELS.fights)}
        value={draft.fights}
        hint={String(usualFights)}
        onChange={(fights) => onChange({ ...draft, fights })}
      />
      <Control
        label={speaker.say(LABELS.seed)}
        value={draft.seed}
        hint={speaker.say(['al azar', 'random'])}
        onChange={(seed) => onChange({ ...draft, seed })}
      />
    </>
  );
}
