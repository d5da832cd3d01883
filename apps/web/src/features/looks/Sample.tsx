import type { Look, LookPart } from '@wandplay/rules/look'
import { dyesOf } from '../../scene/wizard/dyes.ts'
import { POSES } from '../../scene/wizard/pose.ts'
import { Skirt } from '../../scene/wizard/Robe.tsx'
import { Wand } from '../../scene/wizard/Wand.tsx'
import { Bust, INK } from '../../scene/wizard/Wizard.tsx'

const FACE = '-24 -218 62 62'

/** The square of the figure that shows each part, and what comes off to uncover it. */
const CROPS: Partial<Record<LookPart, [string, Partial<Look>?]>> = {
  face: [FACE, { hat: 'none', beard: 'none', glasses: 'none' }],
  glasses: [FACE, { hat: 'none' }],
  beard: ['-36 -212 88 88', { hat: 'none' }],
  hair: ['-52 -228 96 96', { hat: 'none' }],
  hat: ['-64 -276 128 128'],
}

const DYED: Partial<Record<LookPart, 'skin' | 'hair' | 'robe'>> = {
  skin: 'skin',
  hairColour: 'hair',
  robe: 'robe',
}

export const isColour = (part: LookPart) => part in DYED

/** A small picture of one part of a look. */
export function Sample({ look, part }: { look: Look; part: LookPart }) {
  const dye = DYED[part]
  if (dye) return <span style={{ background: dyesOf(look)[dye] }} />
  const [box, bared] = CROPS[part] ?? [part === 'wand' ? '-32 -32 64 64' : '-54 -94 92 92']
  return (
    <svg viewBox={box} aria-hidden="true" {...INK}>
      {part === 'wand' ? (
        <g transform="rotate(-45) translate(-19)">
          <Wand kind={look.wand} />
        </g>
      ) : part === 'pattern' ? (
        <Skirt look={look} pose={POSES.guard} />
      ) : (
        <Bust look={{ ...look, ...bared }} pose={POSES.guard} />
      )}
    </svg>
  )
}
