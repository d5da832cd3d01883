import { glint, place } from '../../../scene/drawing/geometry.ts'
import { dyesOf, TRIM } from '../../../scene/wizard/dyes.ts'
import { jointsOf } from '../../../scene/wizard/pose.ts'
import type { Harness } from '../../../scene/wizard/Wizard.tsx'

const STEEL = '#aab2c2'
const DULL = '#6f778c'
const SHINE = '#eef2f8'

/** A breastplate and a plumed helm, worn with the robe as a surcoat. */
export const ARMOUR: Harness = {
  Body: ({ look, pose }) => (
    <g transform={place(jointsOf(pose).hip, pose.lean)}>
      <path d="M-19 4H18L24 26Q2 33-24 26Z" fill={DULL} />
      <path d="M-21 12Q0 17 20 12M-22 19Q0 25 22 19" strokeWidth="1" />
      <path d="M-6-70H9V-56H-6Z" fill={DULL} />
      <path d="M-14-4C-13-20-14-40-12-58Q2-62 16-57C28-40 24-20 17-4Q2 1-14-4Z" fill={STEEL} />
      <path d="M17-46Q22-32 15-14" stroke={SHINE} strokeWidth="2.5" />
      <path d={glint(5, -30, 11)} fill={dyesOf(look).robe} stroke={TRIM} strokeWidth="1.2" />
      <path d="M-31-36Q-33-48-26-52L-4-48Q-4-38-9-33-20-39-31-36Z" fill={DULL} />
      <path d="M-31-44C-31-62-6-68-2-47Q-16-51-31-44Z" fill={STEEL} />
      <path d="M-29-46Q-16-52-4-49" stroke={TRIM} strokeWidth="2" />
    </g>
  ),
  Helm: ({ look }) => (
    <>
      <path
        d="M0-52C-2-78-34-80-46-48-38-54-34-54-30-52-34-46-35-40-34-35-24-52-14-56-6-50Z"
        fill={dyesOf(look).light}
      />
      <path d="M-6-57Q-16-70-32-60" stroke={dyesOf(look).shade} />
      <path
        d="M-25-2C-20-12-24-24-21-34-16-58 16-58 19-32L22-27H-2L-3-8Q-12 0-25-2Z"
        fill={STEEL}
      />
      <path d="M-24-3C-19-12-23-24-20-34Q-17-46-7-49-14-30-11-3Z" fill={DULL} stroke="none" />
      <path d="M5-47Q13-43 14-36" stroke={SHINE} strokeWidth="2.5" />
      <path d="M-22-33Q0-36 19-33L22-27H-22Z" fill={TRIM} strokeWidth="1.1" />
    </>
  ),
}
