import './fields.css';
import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Button } from '../Button.js';
import { type FieldProps, isUnfilled, problemsUnder, wordProblem } from './form.js';

type Place = Pick<FieldProps, 'form' | 'path'>;
type Named = Pick<FieldProps, 'form' | 'label'>;

/** What is wrong with a field, and whether it has only yet to be filled in. With `deep`, what is inside it counts. */
function faultsAt({ form: { problems, isLive }, path }: Place, deep?: boolean) {
  const here = problemsUnder(problems, path).filter((problem) => deep || problem.path?.length === 0);
  const isNeeded = Boolean(isLive) && here.length > 0 && here.every(isUnfilled);
  return { faults: isNeeded ? [] : here, isNeeded };
}

/** What is wrong with a field, or else what it means. */
export function Notes({ form, path, id, deep }: Place & { id?: string; deep?: boolean }) {
  const { speaker, help: ownHelp, ranges } = form;
  const { faults } = faultsAt({ form, path }, deep);
  const key = String(path.at(-1));
  const help = ownHelp?.[key] ? speaker.say(ownHelp[key]) : speaker.helpIfAny(key);
  if (faults.length > 0) {
    // Whoever has yet to fill a field in still needs to know what it is.
    const meaning = faults.every(({ code }) => code === 'missing') ? [help ?? ''] : [];
    return (
      <small id={id} className="field-error" role="alert">
        {[...meaning, ...new Set(faults.map((problem) => wordProblem(speaker, problem)))].join(' ').trim()}
      </small>
    );
  }
  const range = ranges?.[path.join('.')];
  return help || range ? (
    <small id={id}>
      {range && <b className="usual">{range} </b>}
      {help}
    </small>
  ) : null;
}

export function Labelled(props: FieldProps & { children(control: object): ReactNode }) {
  const { form, field, path, label, children } = props;
  const id = useId();
  const deep = field.kind === 'point';
  const { faults, isNeeded } = faultsAt(props, deep);
  return (
    <div className={`field ${field.kind}`}>
      <label htmlFor={id}>{label}</label>
      {children({
        id,
        'aria-invalid': faults.length > 0 || undefined,
        'aria-required': isNeeded || undefined,
        'aria-describedby': `${id}-note`,
      })}
      <Notes form={form} path={path} id={`${id}-note`} deep={deep} />
    </div>
  );
}

export function Group({
  form,
  path,
  label,
  deep,
  children,
}: Place & Named & { deep?: boolean; children: ReactNode }) {
  return (
    <fieldset className="group">
      <legend>{label}</legend>
      {children}
      <Notes form={form} path={path} deep={deep} />
    </fieldset>
  );
}

export function AddButton({ form, label, ...rest }: Named & { disabled: boolean; onClick(): void }) {
  const add = form.speaker.say(['Añadir', 'Add']);
  return (
    <Button icon={Plus} aria-label={`${add}: ${label}`} {...rest}>
      {add}
    </Button>
  );
}

export function RemoveButton({ form, label, onClick }: Named & { onClick(): void }) {
  return (
    <Button
      look="quiet"
      icon={Trash2}
      label={`${form.speaker.say(['Quitar', 'Remove'])}: ${label}`}
      onClick={onClick}
    />
  );
}
