declare module 'edmonds-blossom-fixed' {
  /** The heaviest matching: each vertex's mate, or -1. */
  export default function blossom(
    edges: [one: number, other: number, weight: number][],
    matchAsManyAsPossible: boolean,
  ): number[]
}
