/** Remembers a figure for each sheet; sheets are replaced, never changed. */
export function perSheet<S extends object, T>(compute: (sheet: S) => T): (sheet: S) => T {
  const known = new WeakMap<S, T>();
  return (sheet) => {
    let value = known.get(sheet);
    if (value === undefined) {
      value = compute(sheet);
      known.set(sheet, value);
    }
    return value;
  };
}
