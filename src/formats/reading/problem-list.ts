import {
  InputError,
  type Path,
  type Problem,
  type ProblemCode,
  type ProblemParams,
  problem,
} from '../../schema/problem.js';

const MAX_PROBLEMS = 200;
const pathKey = (path: Path) => path.join('\n');

/** All that is wrong with one input, with one problem for each field. */
export class ProblemList {
  readonly problems: Problem[] = [];
  private unreported = 0;
  private readonly faulty = new Set<string>();
  private readonly excused = new Set<string>();
  private readonly spelt = new Map<string, string>();
  private readonly names = new Map<string, string>();

  get faults(): number {
    return this.problems.length + this.unreported;
  }

  /** From here on, problems are only counted. */
  protected get isFull(): boolean {
    return this.unreported > 0;
  }

  /** Adds a problem, unless that field already has one that explains it. */
  report(fault: Problem): undefined {
    const key = pathKey(fault.path ?? []);
    if (this.faulty.has(key) || (fault.code.startsWith('missing') && this.excused.has(key))) return;
    // What it does may be the very field that was refused, here or in the catalogue.
    if (fault.code === 'ability-idle' && this.faults > 0) return;
    this.faulty.add(key);
    if (this.problems.length < MAX_PROBLEMS) this.problems.push(fault);
    else this.unreported++;
  }

  fail<C extends ProblemCode>(code: C, params: ProblemParams<C>, path: Path): undefined {
    return this.report({ code, params, path });
  }

  finish(): void {
    const rest = this.isFull ? [problem('too-many-problems', { count: this.unreported })] : [];
    if (this.faults > 0) throw new InputError([...this.problems.map((fault) => this.named(fault)), ...rest]);
  }

  /** A canonical path with its keys as they were typed. */
  asWritten(path: Path): Path {
    return path.map((step, index) => this.spelt.get(pathKey(path.slice(0, index + 1))) ?? step);
  }

  protected noteSpelling(path: Path, written: string): void {
    this.spelt.set(pathKey(path), written);
  }

  /** The problems found under this path will say what it is called. */
  protected noteName(path: Path, name: string): void {
    this.names.set(pathKey(path), name);
  }

  /** A key that a misspelling stood for is not reported again as missing. */
  protected excuse(path: Path): void {
    this.excused.add(pathKey(path));
  }

  /** Undefined if reading it found any fault. */
  protected wholly<T>(read: () => T): T | undefined {
    const before = this.faults;
    const value = read();
    return this.faults === before ? value : undefined;
  }

  private named(fault: Problem): Problem {
    const { path = [], params } = fault;
    const [owner] = path.flatMap((_, length) => this.names.get(pathKey(path.slice(0, length))) ?? []);
    return owner === undefined || params?.ability === owner
      ? fault
      : { ...fault, params: { ...params, owner } };
  }
}
