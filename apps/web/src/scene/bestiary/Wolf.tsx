import { along, type Point, place } from '../drawing/geometry.ts'
import { BONE, OUTLINE } from '../wizard/dyes.ts'
import { type Creature, Glare, isGaping, jointOf, Limb, MAW, Wash } from './anatomy.tsx'

const COAT = '#848696'
const DARK = '#555568'
const PALE = '#d6d2cc'

const PAW = 'M-8-14H6Q20-12 21 1H-9ZM9-5V1M15-5V1'

export function Wolf({ pose, mood }: Creature) {
  const { shift, crouch, lean, nod, frontFoot, backFoot, billow } = pose
  const middle = { x: shift + 4, y: crouch - 108 }
  const tilt = lean * (0.5 - crouch / 160)
  const [shoulder, haunch] = [along(middle, tilt + 10, 34), along(middle, tilt, -62)]

  const paw = (x: number, fill: string) => (
    <path d={PAW} transform={`translate(${x})`} fill={fill} />
  )
  const foreleg = (x: number, fill: string) => {
    const wrist = { x, y: -12 }
    return (
      <>
        <Limb
          fill={fill}
          joints={[
            [shoulder, 19],
            [jointOf(shoulder, wrist, 44, -1), 10],
            [wrist, 7],
          ]}
        />
        {paw(x, fill)}
      </>
    )
  }
  const hindLeg = (x: number, fill: string) => {
    const hock: Point = { x: x - 12, y: -38 + crouch * 0.4 }
    return (
      <>
        <Limb
          fill={fill}
          joints={[
            [haunch, 25],
            [jointOf(haunch, hock, 40), 14],
            [hock, 7.5],
            [{ x, y: -10 }, 7],
          ]}
        />
        {paw(x, fill)}
      </>
    )
  }

  return (
    <g strokeWidth="2">
      {hindLeg(backFoot - 8, DARK)}
      {foreleg(frontFoot + 34, DARK)}
      <g transform={place(middle, tilt)}>
        <g transform={`translate(-82 -16) rotate(${billow * 60 + crouch * 0.5})`}>
          <path d="M4-8C-26-12-52 12-54 54L-47 47-45 66C-18 52-8 28 6 12Z" fill={COAT} />
          <Wash d="M-53 40-53 51-46 45-44 63Q-32 56-25 46L-34 47-36 36-44 41Z" fill={PALE} />
        </g>
        <path
          d="M-88-16C-74-40-36-30-10-36L-14-43 6-42 4-50C24-54 44-52 56-40L68 0C62 28 40 40 16 35L4 38 4 32-10 32-8 26C-26 18-36 10-52 12-80 24-96 6-88-16Z"
          fill={COAT}
        />
        <Wash
          d="M-85-20C-70-38-36-29-8-35L30-48 30-14 18-20 8-8-2-18-16-8-24-18-40-10-48-18-66-14Z"
          fill={DARK}
        />
        <Wash d="M-44 10Q-10 8 20 22L16 33-8 25Q-26 14-44 10Z" fill={PALE} />
      </g>
      {hindLeg(backFoot - 44, COAT)}
      {foreleg(frontFoot, COAT)}
      <g transform={place(along(middle, tilt - 32, 58), nod * 0.8 + lean * 0.6)}>
        <path
          d="M-32-12-20-20-27-29-8-32-8-42 20-44 38 0 30 24 26 16 16 44 10 32-2 48-5 31-20 35-17 19-32 14-23 3Z"
          fill={COAT}
        />
        <Wash d="M36 0 29 21 25 13 16 40 10 29-1 44Q2 14 14 0Z" fill={PALE} />
        <g transform="translate(20 -22) scale(1.12)">
          <path d="M6-24 12-52Q25-38 23-20Z" fill={DARK} />
          <path d="M14 8H52L44 22Z" fill={isGaping(mood) ? MAW : 'none'} stroke="none" />
          <g transform={`rotate(${isGaping(mood) ? 22 : 0} 12 10)`}>
            <path d="M40 10 44 2 47 10ZM31 10 34 5 37 10Z" fill={BONE} strokeWidth="1" />
            <path d="M6 8 52 9Q52 17 42 18L8 24Z" fill={PALE} />
          </g>
          <path d="M44 9 47 18 51 9ZM33 10 36 16 39 10Z" fill={BONE} strokeWidth="1" />
          <path
            d="M-18-6C-16-26 8-32 24-21Q32-11 58-6 63 2 56 9L20 11 4 25 4 18-12 23-8 13-23 10Z"
            fill={COAT}
          />
          <Wash d="M55 8 20 10 5 22 5 16-9 20Q0 0 22 1 40 4 57 1Z" fill={PALE} />
          <Wash d="M0-25Q14-27 24-20 32-10 52-6 30-4 22-14Z" fill={DARK} />
          <path d="M-13-16-15-53Q4-43 8-23" fill={COAT} />
          <Wash d="M-8-22-10-43Q0-36 2-25Z" fill="#3a2a3a" />
          <path d="M53-7Q63-8 62-1 58 4 53-1Z" fill={OUTLINE} />
          <g transform="translate(7 13) scale(1.25)" strokeWidth="1.4">
            <Glare mood={mood} iris="#ffcf4a" />
          </g>
        </g>
      </g>
    </g>
  )
}
