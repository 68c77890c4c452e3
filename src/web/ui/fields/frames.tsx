import './fields.css';
import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Button } from '../Button.js';
import { type FieldProps, problemsUnder, wordProblem } from './form.js';

type Place = Pick<FieldProps, 'form' | 'path'>;
type Named = Pick<FieldProps, 'form' | 'label'>;

/** What is wrong with a field, or else what it means. With `deep`, also what is wrong inside it. */
export function Notes({
  form: { speaker, problems, help: ownHelp },
  path,
  id,
  deep,
}: Place & { id?: string; deep?: boolean }) {
  const here = problemsUnder(problems, path).filter((problem) => deep || problem.path?.length === 0);
  const key = String(path.at(-1));
  const help = ownHelp?.[key] ? speaker.say(ownHelp[key]) : speaker.helpIfAny(key);
  if (here.length > 0) {
    // Whoever has yet to fill a field in still needs to know what it is.
    const meaning = here.every(({ code }) => code === 'missing') ? [help ?? ''] : [];
    return (
      <small id={id} className="field-error" role="alert">
        {[...meaning, ...new Set(here.map((problem) => wordProblem(speaker, problem)))].join(' ').trim()}
      </small>
    );
  }
  return help ? <small id={id}>{help}</small> : null;
}

export function Labelled(props: FieldProps & { children(control: object): ReactNode }) {
  const { form, field, path, label, children } = props;
  const id = useId();
  const deep = field.kind === 'point';
  const invalid = problemsUnder(form.problems, path).some((problem) => deep || problem.path?.length === 0);
  return (
    <div className={`field ${field.kind}`}>
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-invalid': invalid || undefined, 'aria-describedby': `${id}-note` })}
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
