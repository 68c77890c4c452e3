import loaders from 'virtual:icons';

export const fetchOutline = async (icon: string): Promise<string | undefined> =>
  (await loaders.get(icon)?.())?.default;

/*! Icons by Lorc, Delapouite and the other artists of https://game-icons.net, under CC BY 3.0. */
