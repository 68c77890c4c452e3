/** A number or a letter, which is what tells "Orco 1" from "Orco 2". */
const ENDING = / (\d{1,4}|\p{Lu}\d*)$/u;

/** A name on one line. One that is too long is cut before its ending. */
export function Name({ children: name }: { children: string }) {
  const ending = ENDING.exec(name)?.[0] ?? '';
  return (
    <b className="name" title={name}>
      <span className="clip">{name.slice(0, name.length - ending.length)}</span>
      <span className="ending">{ending}</span>
    </b>
  );
}
