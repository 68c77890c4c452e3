import {
  Composer,
  type CST,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  type Scalar,
  type YAMLMap,
} from 'yaml';
import { spellingsOf } from '../../games/words.js';
import { MAX_COMBATANTS } from '../../schema/fields.js';
import {
  type CodeTaking,
  InputError,
  type Path,
  type Problem,
  type ProblemCode,
  type ProblemDetails,
  problem,
} from '../../schema/problem.js';
import { fold } from '../../text/language.js';
import { DRAFT } from './draft-mark.js';
import { MAX_ITEMS } from './reader.js';

const MAX_DEPTH = 40;
/** Values after aliases are spread out: well above what 1,000 full sheets need. A longer text may have more. */
const MAX_VALUES = 1_000_000;
const MAX_SYNTAX_FAULTS = 5;
const DIAGNOSED_LENGTH = 500;

/** Less one, since the parser opens an item for whatever follows the last. */
const lengthOf = (token: CST.Token | undefined) => (token && 'items' in token ? token.items.length - 1 : 0);

const isList = (token: CST.Token | undefined) =>
  token?.type === 'block-seq' || (token?.type === 'flow-collection' && token.start.source === '[');

/** The commonest slips, which the parser blames only sometimes, and otherwise whatever it misread because of them. */
function diagnose(text: string, offset: number, code: string): CodeTaking {
  if (/^\s*\{/.test(text)) return 'yaml-syntax';
  const start = text.lastIndexOf('\n', offset) + 1;
  const [line = ''] = text.slice(start, start + DIAGNOSED_LENGTH).split('\n', 1);
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(line)) return 'yaml-tab';
  if (/^[ -]*[\p{L} ]{1,60}:[^\s:]+$/u.test(line)) return 'yaml-space';
  return /^[ -]*[\p{L} ]{1,60}: +[^"'{[#][^:#]*: /u.test(line) ? 'yaml-colon' : 'yaml-syntax';
}

/** A word processor's quotes are quotes too, and the "#2" of "Orco #2" is no comment. */
function asMeant({ source = '', type, comment }: Scalar): string {
  if (type !== 'PLAIN') return source;
  if (comment && /^\d+\s*$/.test(comment) && /\p{L}{2}$/u.test(source)) return `${source} #${comment.trim()}`;
  return /^“([^“”]*)”$/.exec(source)?.[1] ?? source;
}

/** Programs write `null` for a key left out; with a capital, after a name's key, it is someone's name. */
const isNamedNull = (key: string, { value, source = '' }: Scalar) =>
  value === null &&
  source.startsWith('N') &&
  ['name', 'team', 'id'].some((id) => spellingsOf(undefined, 'keys', id).includes(fold(key.slice(0, 40))));

const offsetOf = (node: unknown) => (isNode(node) ? node.range?.[0] : undefined);

type Position = Pick<Problem, 'line' | 'column'>;

/**
 * YAML or JSON as plain data that remembers where each part was written. Every scalar stays the text that was
 * typed, since only its field knows whether `007` or `no` is a number, a name or a flag. A draft or a player's
 * proposal is kept without meeting its fields, so there numbers and flags are as Asalto wrote them.
 */
export class YamlDocument {
  readonly data: unknown;
  /** Faults that still leave the rest readable. */
  readonly problems: Problem[] = [];
  private readonly lines = new LineCounter();
  private readonly document: Document.Parsed;
  private readonly anchors = new Map<string, { value: unknown; size: number }>();
  private values = 0;
  private readonly maxValues: number;
  private draftsOpen = 0;

  constructor(text: string) {
    this.maxValues = Math.max(MAX_VALUES, text.length);
    const [first, ...more] = new Composer({ uniqueKeys: false }).compose(
      this.tokens(text),
      true,
      text.length,
    );
    this.document = first as Document.Parsed;
    const faults = new Map(
      this.document.errors.slice(0, MAX_SYNTAX_FAULTS).map(({ code, pos: [offset] }) => {
        const fault = this.faultAt(offset, diagnose(text, offset, code));
        return [fault.line, fault];
      }),
    );
    // After a tab the parser is lost, and its other complaints would mislead.
    const tabs = [...faults.values()].filter(({ code }) => code === 'yaml-tab');
    if (faults.size > 0) throw new InputError(tabs.length > 0 ? tabs : [...faults.values()]);
    const second = more.find(({ contents }) => contents && !(isScalar(contents) && contents.value === null));
    if (second) this.fail(second.range[0], 'yaml-documents');
    this.data = this.plain(this.document.contents, []);
  }

  /** Where a field was written; for one that is missing, where its owner was. */
  positionOf(path: Path): Position {
    let offset = 0;
    let node: unknown = this.document.contents;
    for (const step of path) {
      const owner = isAlias(node) ? node.resolve(this.document) : node;
      const pair = isMap(owner) && owner.items.find(({ key }) => isScalar(key) && asMeant(key) === step);
      node = pair ? pair.value : isSeq(owner) && owner.get(step, true);
      offset = offsetOf(pair ? pair.key : node) ?? offset;
    }
    const { line, col } = this.lines.linePos(offset);
    return { line, column: col };
  }

  /** Watches the limits while parsing: a runaway nest would overflow the stack, and a huge list takes seconds. */
  private *tokens(text: string) {
    const parser = new Parser(this.lines.addNewLine);
    this.lines.addNewLine(0);
    for (const lexeme of new Lexer().lex(text)) {
      yield* parser.next(lexeme);
      if (parser.stack.length > MAX_DEPTH) this.fail(parser.offset, 'yaml-too-deep', { max: MAX_DEPTH });
      const [, , outer] = parser.stack;
      const inner = parser.stack.at(-1);
      // The only list at the top of a file is its combatants.
      if (lengthOf(outer) > MAX_COMBATANTS && isList(outer))
        this.fail(parser.offset, 'too-many-combatants', { max: MAX_COMBATANTS });
      if (lengthOf(inner) > MAX_ITEMS) this.fail(parser.offset, 'too-many-items', { max: MAX_ITEMS });
    }
    yield* parser.end();
  }

  private faultAt<C extends ProblemCode>(offset: number, code: C, ...details: ProblemDetails<C>): Problem {
    const { line, col } = this.lines.linePos(offset);
    return { ...problem(code, ...details), line, column: col };
  }

  private fail<C extends ProblemCode>(offset: number, code: C, ...details: ProblemDetails<C>): never {
    throw new InputError([this.faultAt(offset, code, ...details)]);
  }

  /**
   * Not the library's `toJS`, which bounds how often an alias is used but not how much it stands for. Here an alias
   * counts as all of its anchor's value, so a runaway file is refused before it is spread out.
   */
  private plain(node: unknown, path: Path): unknown {
    const offset = offsetOf(node) ?? 0;
    const anchor = isAlias(node)
      ? (this.anchors.get(node.source) ?? this.fail(offset, 'yaml-alias', { id: node.source }))
      : undefined;
    const before = this.values;
    this.values += anchor?.size ?? 1;
    if (this.values > this.maxValues) this.fail(offset, 'yaml-too-big');
    if (anchor) return anchor.value;
    const value = this.contents(node, path);
    if (isNode(node) && node.anchor) this.anchors.set(node.anchor, { value, size: this.values - before });
    return value;
  }

  private contents(node: unknown, path: Path): unknown {
    if (isScalar(node)) {
      const isTyped = this.draftsOpen > 0 && String(node.value) === node.source;
      return node.value === null || isTyped ? node.value : asMeant(node);
    }
    if (isMap(node)) {
      const opens = Number(node.get(DRAFT) === true || path.at(-1) === 'proposal');
      this.draftsOpen += opens;
      const mapping = this.mapping(node, path);
      this.draftsOpen -= opens;
      return mapping;
    }
    return isSeq(node) ? node.items.map((item, index) => this.plain(item, [...path, index])) : null;
  }

  private mapping(node: YAMLMap, path: Path): object {
    const entries = new Map<string, unknown>();
    const merged: object[] = [];
    for (const pair of node.items) {
      const offset = offsetOf(pair.key) ?? offsetOf(node) ?? 0;
      const key = this.plain(pair.key, [...path, '']) ?? '';
      if (typeof key !== 'string') this.fail(offset, 'yaml-syntax');
      const value = this.plain(pair.value, [...path, key]);
      if (isScalar(pair.value) && isNamedNull(key, pair.value))
        this.fail(offset, 'yaml-null', { value: pair.value.source });
      if (key === '<<' && value && typeof value === 'object') merged.push(...[value].flat().reverse());
      else if (entries.has(key))
        this.problems.push({ ...this.faultAt(offset, 'key-twice', { key }), path: [...path, key] });
      else entries.set(key, value);
    }
    return Object.fromEntries([...merged.flatMap((base) => Object.entries(base ?? {})), ...entries]);
  }
}
