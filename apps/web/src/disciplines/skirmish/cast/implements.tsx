import type { ReactNode } from 'react'
import { glint } from '../../../scene/drawing/geometry.ts'
import { TRIM } from '../../../scene/wizard/dyes.ts'

const STEEL = '#d5dae3'
const WOOD = '#7a4424'

/** What a duelist may hold: each is gripped at the origin and points right. */
export const IMPLEMENTS = {
  /** Their own. */
  wand: null,
  rod: (
    <>
      <path d="M-22-3H46V3H-22Z" fill="#3d2b4f" />
      <path d="M-26-4h6v8h-6ZM40-4l8-5V9l-8-5Z" fill={TRIM} />
      <path d="M46 0l9-8 11 8-11 8Z" fill="#9fe0f2" />
    </>
  ),
  sword: (
    <>
      <path d="M12-4.5H70L84 0 70 4.5H12Z" fill={STEEL} />
      <path d="M16 0H68" stroke="#7f8798" />
      <path d="M-12-2.6H10V2.6H-12Z" fill={WOOD} />
      <path d="M8-13h5v26H8ZM-19 0a4 4 0 1 0 0-.1Z" fill={TRIM} />
    </>
  ),
  mace: (
    <>
      <path d="M-14-2.6H50V2.6H-14Z" fill={WOOD} />
      <path d="M42-4 48-13 62-11 66-3 73 0 66 3 62 11 48 13 42 4Z" fill={STEEL} />
      <path d="M43-4H65M43 4H65" stroke="#7f8798" />
    </>
  ),
  bow: (
    <g transform="rotate(20)">
      <path d="M-16-52V52" stroke="#e8dcc0" strokeWidth="1" />
      <path d="M-17-54Q12-28 4 0 12 28-17 54 4 26-2 0 4-26-17-54Z" fill="#a8683a" />
    </g>
  ),
  symbol: (
    <>
      <path d="M-12-2.4H32V2.4H-12Z" fill={TRIM} />
      <path d={glint(44, 0, 23)} fill={TRIM} />
      <circle cx="44" r="11" fill={TRIM} />
      <circle cx="44" r="6" fill="#fff3cf" />
    </>
  ),
  nothing: null,
} satisfies Record<string, ReactNode>

export type Implement = keyof typeof IMPLEMENTS
