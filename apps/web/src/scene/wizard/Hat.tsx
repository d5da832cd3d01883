import type { Look } from '@wandplay/rules/look'
import type { ReactNode } from 'react'
import { glint } from '../drawing/geometry.ts'
import { BONE, type Dyes, dyesOf, OUTLINE, SHADOW, TRIM } from './dyes.ts'
import { Motif } from './Motif.tsx'

const BAND = 'M-22-25-21-34Q0-41 20-37V-29Q0-33-22-25Z'

/** Cloth with its shadow and its light, under one outline. */
const cloth = ({ robe, shade, light }: Dyes, whole: string, dark: string, lit = '') => (
  <>
    <g stroke="none">
      <path d={whole} fill={robe} />
      <path d={dark} fill={shade} />
      <path d={lit} fill={light} />
    </g>
    <path d={whole} />
  </>
)

/** Each covers the skull and leaves the brow clear. */
const HATS: Record<Look['hat'], (dyes: Dyes, look: Look) => ReactNode> = {
  pointed: (dyes, look) => (
    <g transform="rotate(-7)">
      <path
        fill={dyes.shade}
        d="M-45-23C-34-36-14-40 2-40 20-41 36-37 47-29 30-29 18-28 2-27-14-26-30-20-45-23Z"
      />
      <path
        d="M-41-24C-28-23-14-28 2-29 18-30 30-31 42-30.5"
        stroke={dyes.light}
        strokeWidth="1.2"
      />
      {cloth(
        dyes,
        'M-20-34C-15-50-14-64-21-77-28-80-35-75-42-66-42-84-29-98-14-95 1-82 10-58 19-37 8-31-8-30-20-34Z',
        'M-20-34C-15-50-14-64-21-77-28-80-35-75-42-66-36-82-26-88-17-84-6-70-5-50-8-32Z',
        'M-14-94C0-80 9-58 17-38L12-37C7-58-2-78-14-94Z',
      )}
      <Motif look={look} at={{ x: -1, y: -56 }} />
      <Motif look={look} at={{ x: -10, y: -72 }} size={0.6} />
      <path fill={TRIM} d="M-20-34-17.5-43Q0-39 15.5-45L19-37C8-31-8-30-20-34Z" strokeWidth="1.2" />
      <path fill={dyes.shade} d="M6-44 10-38 6-31 2-37Z" strokeWidth="1" />
      <path fill={TRIM} d={glint(-42, -59, 8)} strokeWidth=".6" />
    </g>
  ),
  cone: (dyes, look) => (
    <>
      {cloth(
        dyes,
        'M-22-31Q-19-66-15-102 4-70 20-35Z',
        'M-22-31-15-102Q-9-66-10-33Z',
        'M-15-102Q4-70 20-35H15Z',
      )}
      <Motif look={look} at={{ x: 0, y: -52 }} size={1.2} />
      <Motif look={look} at={{ x: -8, y: -70 }} size={0.7} />
      <path fill={dyes.lining} d="M-24-24Q-27-31-23-37 0-44 21-40 24-35 21-29 0-33-24-24Z" />
      <path d="M-15-35-13-30M-4-38-3-33M7-39 8-34M16-38 16-33" stroke={SHADOW} />
      <circle cx="-15" cy="-102" r="3.5" fill={TRIM} strokeWidth="1" />
    </>
  ),
  cap: (dyes) => (
    <>
      {cloth(
        dyes,
        'M-19-29C-38-28-38-48-20-54-4-62 26-60 27-46Q26-38 17-33Z',
        'M-19-29C-32-28-37-38-31-46Q-10-34 25-40L17-33Z',
        'M0-58C14-59 25-55 26-47Q18-55 0-58Z',
      )}
      <path fill={BONE} d="M-6-36C-14-56-26-76-48-82-46-58-30-42-6-36ZM-6-36Q-28-52-40-72" />
      <path fill={dyes.shade} d={BAND} />
      <circle cx="-7" cy="-34" r="3.5" fill={TRIM} strokeWidth="1" />
    </>
  ),
  plumed: (dyes) => (
    <>
      {cloth(
        dyes,
        'M-21-34Q-22-56-12-60 4-64 12-58 18-50 19-34Z',
        'M-21-34Q-22-56-12-60L-8-34Z',
        'M10-58Q17-50 18-36H14Z',
      )}
      <path
        fill={dyes.lining}
        d="M6-44C0-74-38-80-52-50Q-56-38-50-28-49-36-45-39L-42-34Q-40-44-34-47L-33-41Q-28-50-20-49Z"
      />
      <path d="M0-48C-14-68-38-66-48-44" stroke={SHADOW} />
      <path
        fill={dyes.shade}
        d="M-42-20Q-32-34-18-37C-6-54 12-50 20-39Q34-37 44-28C20-33-14-31-42-20Z"
      />
      <path
        d="M-37-23Q-29-32-17-35C-6-51 11-47 19-37Q30-35 38-31"
        stroke={TRIM}
        strokeWidth="1.3"
      />
      <path fill={TRIM} d={glint(3, -39, 6.5)} stroke="none" />
    </>
  ),
  hood: (dyes, look) => (
    <>
      {cloth(
        dyes,
        'M23-31C14-54-12-58-27-46Q-36-38-49-36-40-28-29-27C-30-14-28 0-20 9Q-6 15 7 11C-9 2-9-22 4-29Q14-33 23-31Z',
        'M-49-36Q-40-28-29-27C-30-14-28 0-20 9Q-10 13-2 12C-20 0-22-22-17-38Q-30-32-49-36Z',
        'M21-34C12-52-6-55-18-50Q6-51 17-35Z',
      )}
      <path d="M20-33C-8-38-17-6 2 10" stroke={TRIM} strokeWidth="2.4" />
      <Motif look={look} at={{ x: -9, y: -40 }} size={0.8} />
    </>
  ),
  turban: (dyes) => (
    <>
      {cloth(
        dyes,
        'M-20-21C-38-38-26-68 0-68 24-68 31-44 18-29Q0-33-20-21Z',
        'M-20-21C-30-31-31-46-24-56Q-22-36-4-29Z',
        'M4-67Q22-64 24-48 18-62 4-67Z',
      )}
      <path stroke={dyes.shade} d="M-24-32Q-10-34 8-46M-25-46Q-10-52 6-48M-14-62Q0-60 8-50" />
      <path fill={TRIM} d={glint(8, -70, 12)} />
      <path fill={BONE} d="M-4-46Q9-60 22-46 9-33-4-46Z" />
      <circle cx="10" cy="-46" r="4.4" fill={OUTLINE} stroke={TRIM} strokeWidth="2" />
    </>
  ),
  scholar: (dyes) => (
    <>
      <path fill={dyes.shade} d="M-22-22Q-24-36-20-48H17L19-30Q0-33-22-22Z" />
      <path d="M-20-26Q0-36 17-33" stroke={TRIM} strokeWidth="2" />
      <path fill={dyes.shade} d="M-40-46V-43L2-39 38-52V-55Z" />
      <path fill={dyes.robe} d="M-40-46-4-60 38-55 2-42Z" />
      <path d="M-1-52-29-45V-30" stroke={TRIM} strokeWidth="1.8" />
      <path
        fill={TRIM}
        d="M-29-33Q-34-26-34-16H-25Q-24-26-29-33ZM-4-52a3 2 0 1 0 0-.1Z"
        strokeWidth="1"
      />
    </>
  ),
  toadstool: (dyes) => (
    <>
      <path fill="#d9c79c" d="M-40-27Q0-44 38-37C24-26-22-20-40-27Z" />
      <path d="M-30-25-26-31M-18-25-15-33M-5-26-4-34M8-28 7-35M20-30 17-36" stroke={SHADOW} />
      {cloth(
        dyes,
        'M-41-27C-44-52-22-70-3-70 18-70 36-56 39-36Q0-38-41-27Z',
        'M-41-27C-43-44-33-58-21-65Q-32-44-20-32Z',
        'M4-69C22-66 35-54 37-39Q26-60 4-69Z',
      )}
      <path d="M-4-57h3M18-46h1M-24-44h1" stroke={BONE} strokeWidth="10" />
      <path d="M-6-42h1M13-59h0M-19-58h0M29-42h0M-34-35h0" stroke={BONE} strokeWidth="5" />
    </>
  ),
  circlet: (dyes) => (
    <g strokeWidth="1">
      <path fill={TRIM} d="M-22-25V-29Q-8-31 6-35L12-47 18-35V-31Q0-30-22-25Z" />
      <path fill={dyes.light} d="M12-40 15-35 12-30 9-35Z" />
    </g>
  ),
  jester: (dyes) => (
    <>
      <path fill={dyes.lining} d="M-20-30C-24-46-34-54-46-50-40-74-10-74 4-38Z" />
      <path fill={dyes.robe} d="M-6-34C-4-68 26-86 42-64 28-64 20-50 19-32Z" />
      <path fill={TRIM} d={BAND} />
      <path fill={BONE} d="M-47-51l10 10-10 10-10-10ZM42-65l10 10-10 10-10-10Z" />
      <path strokeWidth="3" d="M-51-41h0m4 0h0m4 0h0M42-59h0m4 4h0m-4 4h0m-4-4h0" />
    </>
  ),
  crown: (dyes) => (
    <>
      {cloth(dyes, 'M-21-32Q-14-64-8-98 8-70 18-34Z', 'M-21-32Q-14-64-8-98L-7-34Z')}
      <path
        fill={TRIM}
        d={`M-22-25-27-52-14-43-9-59 0-45 9-60 14-45 24-54 19-29Q0-33-22-25Z${glint(-8, -99, 10)}`}
      />
      <path fill={dyes.lining} d="M1-42l4 5-4 5-4-5Z" />
    </>
  ),
  none: () => null,
}

export const Hat = ({ look }: { look: Look }) => HATS[look.hat](dyesOf(look), look)
