export const AFFINITIES = [
  'air',
  'earth',
  'electricity',
  'fire',
  'water',
  'athletics',
  'blaspheme',
  'blood',
  'demand',
  'obedience',
  'revelation',
  'theft',
  'truth',
  'web',
] as const
export type Affinity = (typeof AFFINITIES)[number]

/** The words engraved for each affinity: the primary, then the secondary. */
export const WORDS: Record<Affinity, readonly [string, string]> = {
  air: ['Aurelium', 'Aura'],
  earth: ['Terraemotus', 'Terrae'],
  electricity: ['Ecsectus', 'Ecsex'],
  fire: ['Ignatia', 'Ignat'],
  water: ['Aquestria', 'Aquest'],
  athletics: ['Fugodia', 'Fuja'],
  // Blaspheme has no secondary word, so its primary may stand second.
  blaspheme: ['Blasphemia', 'Blasphemia'],
  blood: ['Sanguinus', 'Sangu'],
  demand: ['Territuri', 'Tuti'],
  obedience: ['Oboedia', 'Oba'],
  revelation: ['Serpico', 'Serpses'],
  theft: ['Fabricus', 'Fable'],
  truth: ['Interrogatus', 'Roga'],
  web: ['Textilia', 'Tex'],
}

/** Fire and Water are the article's. The other pairs are house data. */
export const CONFLICTS: Record<Affinity, Affinity> = {
  fire: 'water',
  water: 'fire',
  air: 'earth',
  earth: 'air',
  electricity: 'blood',
  blood: 'electricity',
  athletics: 'web',
  web: 'athletics',
  blaspheme: 'truth',
  truth: 'blaspheme',
  demand: 'obedience',
  obedience: 'demand',
  revelation: 'theft',
  theft: 'revelation',
}
