import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const OPTIONS = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.NodeNext,
  types: ['node'],
  paths: { asalto: [resolve('src/index.ts')], 'asalto/workers': [resolve('src/workers/index.ts')] },
};

const exampleIn = (page, place = 0) =>
  [...readFileSync(page, 'utf8').matchAll(/```js\n(.*?)```/gs)][place][1];

const PROGRAMS = {
  'src/testing/closed-types.ts': readFileSync('src/testing/closed-types.ts', 'utf8'),
  'readme.ts': exampleIn('README.md'),
  'lab.ts': exampleIn('docs/library.md', 1),
  'library.ts': exampleIn('docs/library.md') + exampleIn('docs/rulings.md'),
};

const files = new Map(Object.entries(PROGRAMS).map(([name, text]) => [resolve(name), text]));
const host = ts.createCompilerHost(OPTIONS);
host.readFile = (name) => files.get(resolve(name)) ?? ts.sys.readFile(name);
const program = ts.createProgram([...files.keys()], OPTIONS, host);

test.each(Object.keys(PROGRAMS))('%s compiles', (name) => {
  const errors = ts.getPreEmitDiagnostics(program, program.getSourceFile(resolve(name)));
  expect(ts.formatDiagnostics(errors, host)).toBe('');
});
