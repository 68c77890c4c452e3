export const FILE_NEWS = {
  kept: ['{name} se pone al día con cada cambio.', '{name} is brought up to date with each change.'],
  waiting: [
    'El navegador pide tu permiso para seguir poniendo al día la copia {name}.',
    'The browser needs your leave to go on updating the backup {name}.',
  ],
  failed: [
    'No se ha podido poner al día la copia {name}. Comprueba que sigue en su sitio y que hay espacio.',
    'The backup {name} could not be updated. Check that it is still in its place and that there is room.',
  ],
} as const;

export const RESUME = ['Ponerla al día', 'Update it'] as const;
