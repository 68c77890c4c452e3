import { existsSync } from 'node:fs';
import { InputError, problem } from '../../schema/problem.js';
import type { Phrase, Phrases } from '../../text/language.js';
import type { Speaker } from '../../text/speaker.js';
import { writeWhole } from '../disk.js';
import { printJson, safe, warn } from '../terminal.js';

export interface OutputFlags {
  readonly out?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

export const FORCE_HELP: Phrase = ['sustituye el archivo si ya existe', 'replace the file if it exists'];

export const OUTPUT_HELP: Phrases = {
  '-o, --out <file>': [
    'escribe en este archivo en vez de imprimir',
    'write to this file instead of printing',
  ],
  '--force': FORCE_HELP,
};

export function refuseToReplace(file: string, force: boolean | undefined): void {
  if (!force && existsSync(file)) throw new InputError([{ ...problem('file-exists'), file }]);
}

/** A document, to its file or to standard output. */
export function deliver(speaker: Speaker, text: string, { out, force, json }: OutputFlags): void {
  if (out === undefined) {
    if (json) printJson({ text });
    else process.stdout.write(text.split('\r\n').map(safe).join('\r\n'));
    return;
  }
  refuseToReplace(out, force);
  writeWhole(out, text);
  if (json) printJson({ ok: true, file: out });
  else warn(speaker.say(['Escrito en {out}.', 'Written to {out}.'], { out }), 'green');
}
