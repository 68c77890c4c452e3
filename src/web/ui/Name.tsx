const LONGEST_ENDING = 7;

/** A name on one line. It is cut in the middle, since its last word is what tells "Orco 1" from "Orco 2". */
export function Name({ children: name }: { children: string }) {
  const cut = name.lastIndexOf(' ');
  const ending = cut > 0 && name.length - cut <= LONGEST_ENDING ? name.slice(cut) : '';
  return (
    <b className="name" title={name}>
      <span className="clip">{name.slice(0, name.length - ending.length)}</span>
      <span className="ending">{ending}</span>
    </b>
  );
}
