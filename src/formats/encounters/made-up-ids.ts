/** An id that a file leaves to us never collides: "Peña" and "Pena" are two people, and so are two "Guard"s. */
import { baseIdOf, type WrittenCombatant } from '../../engine/sheets/entrants.js';

const MAX_STEM = 110;

const withCopies = (label: string, joint: string, count = 1) => [
  label,
  ...Array.from({ length: count > 1 ? count : 0 }, (_, index) => `${label}${joint}${index + 1}`),
];

/** B to Z, then B1 and so on: a number would clash with the copies "Orc 1" and "Orc 2". */
const letter = (turn: number) => `${String.fromCharCode(66 + (turn % 25))}${Math.floor(turn / 25) || ''}`;

/** For each combatant, the id and name that it must take instead of its own, if any. `isTyped` ids never yield. */
export function freeLabels(
  all: readonly { readonly written: WrittenCombatant; readonly isTyped: boolean }[],
): ({ id: string; name: string } | undefined)[] {
  const idsOf = (id: string, { count = 1 }: WrittenCombatant) =>
    withCopies(id, '-', count).slice(count > 1 ? 1 : 0);
  const ids = new Set(
    all.flatMap(({ written, isTyped }) => (isTyped ? idsOf(baseIdOf(written), written) : [])),
  );
  const names = new Set<string>();
  return all.map(({ written, isTyped }) => {
    const { name = '', count } = written;
    const base = baseIdOf(written);
    const isTaken = (id: string) => idsOf(id, written).some((each) => ids.has(each));
    const isRepeated = names.has(name);
    for (const each of withCopies(name, ' ', count)) names.add(each);
    if (isTyped || name === '') return undefined;
    let [id, turn] = [base, 0];
    while (isTaken(id)) id = `${base}-${letter(turn++).toLowerCase()}`;
    for (const each of idsOf(id, written)) ids.add(each);
    if (id === base) return undefined;
    return { id, name: isRepeated ? `${name.slice(0, MAX_STEM)} ${letter(turn - 1)}` : name };
  });
}
