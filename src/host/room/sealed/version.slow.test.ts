import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { SHAPES } from './version.js';

/** The games' own events, sheets and states are named, since a message's type leaves those open. */
const ON_THE_WIRE = `
  import type { FightEvent } from './api/types.js';
  import type { State } from './engine/core/state.js';
  import type { Plus } from './games/12plus/game.js';
  import type { Salvaje } from './games/espacio-salvaje/game.js';
  import type { ClientMessage, ServerMessage } from './host/protocol.js';
  import type { Asking, LobbyNews } from './host/room/lobby.js';
  import type { Goodbye, Welcome } from './host/room/sealed/packets.js';
  export type All = [
    ClientMessage, ServerMessage, FightEvent, State<Plus>, State<Salvaje>, Asking, LobbyNews, Goodbye, Welcome,
  ];`;

const OPTIONS = { strict: true, target: ts.ScriptTarget.ES2023, module: ts.ModuleKind.NodeNext, types: [] };
/** Deeper than any message. It ends the types that contain themselves. */
const DEPTH = 30;

const digest = (text) => createHash('sha256').update(text).digest('hex').slice(0, 12);

/** Of each type that the source exports, as JSON has it: its name, its comments and the order of its keys do not count. */
function shapesIn(source) {
  const name = resolve('src/shapes.ts');
  const host = ts.createCompilerHost(OPTIONS);
  host.readFile = (file) => (resolve(file) === name ? source : ts.sys.readFile(file));
  const program = ts.createProgram([name], OPTIONS, host);
  const file = program.getSourceFile(name);
  expect(ts.formatDiagnostics(program.getSemanticDiagnostics(file), host)).toBe('');
  const checker = program.getTypeChecker();
  const known = Array.from({ length: DEPTH }, () => new Map());

  function describe(type, inner) {
    if (type.isUnion()) return [...new Set(type.types.map(inner))].sort().join('|');
    if (checker.isTupleType(type) || checker.isArrayType(type))
      return `[${checker.getTypeArguments(type).map(inner)}]`;
    if (!(type.flags & ts.TypeFlags.StructuredType)) return checker.typeToString(type);
    const keys = checker
      .getPropertiesOfType(type)
      .map((key) => `${key.name}:${inner(checker.getTypeOfSymbol(key))}`);
    const others = checker.getIndexInfosOfType(type).map((index) => inner(index.type));
    return `{${keys.sort()};${others}}`;
  }

  function shapeOf(type, depth = 0) {
    const shapes = known[depth];
    if (shapes && !shapes.has(type))
      shapes.set(type, digest(describe(type, (each) => shapeOf(each, depth + 1))));
    return shapes?.get(type);
  }

  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(file));
  return exported.map((symbol) => shapeOf(checker.getDeclaredTypeOfSymbol(symbol)));
}

test('whatever changes what travels makes a new version', () => {
  const [shape] = shapesIn(ON_THE_WIRE);
  const advice = `Add '${shape}' to SHAPES in version.ts, or put it in place of the last if that was never released`;
  expect(SHAPES.at(-1), advice).toBe(shape);
});

test('a shape follows keys, values and options at any depth, and neither names nor order', () => {
  const [one, same, ...others] = shapesIn(`
    interface Blow { by: string; do: 'cut' | 'thrust' }
    export type One = { log: Record<string, Blow[]> };
    export type Same = { readonly log: { [id: string]: readonly { do: 'thrust' | 'cut'; by: string }[] } };
    export type Key = { log: Record<string, (Blow & { aim?: string })[]> };
    export type Value = { log: Record<string, { by: string; do: 'cut' | 'kick' }[]> };
    export type Optional = { log: Record<string, Partial<Blow>[]> };`);
  expect(same).toBe(one);
  expect(new Set([one, ...others]).size).toBe(4);
});
