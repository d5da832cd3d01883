import type { Look } from '@wandplay/rules/look'
import type { ReactNode } from 'react'
import { glint } from '../drawing/geometry.ts'
import { BONE, OUTLINE, TRIM } from './dyes.ts'

const PALE = '#f0d9a8'
const WOOD = '#8a5230'
const SILVER = '#d5dae3'

/** A plain shaft that ends at `end`, with a pommel. */
const shaft = (fill: string, end: number, metal = TRIM) => (
  <>
    <path d={`M-13-2.8 ${end}-1.5V1.5L-13 2.8Z`} fill={fill} />
    <path d="M9-3.6h4v7.2H9ZM-17 0a3.4 3.4 0 1 0 0-.1Z" fill={metal} />
  </>
)

/** Each has its tip where spells begin. */
const WANDS: Record<Look['wand'], ReactNode> = {
  turned: (
    <>
      {shaft(PALE, 52)}
      <path d="M-11-2.4Q0-4.2 9-2.6V2.6Q0 4.2-11 2.4Z" fill={WOOD} />
    </>
  ),
  twig: (
    <>
      <path
        d="M-16-2Q2-5 14-2L24-4 32-11 34-10 29-3Q40 0 53-1.500V1Q38 4 25 1L15 3Q0 2-15 4Z"
        fill="#a8743f"
      />
      <path d="M33-10Q33-19 44-18 43-9 33-10ZM20 2Q27 3 27 11 18 10 20 2Z" fill="#7fb356" />
    </>
  ),
  crystal: (
    <>
      {shaft('#5d4878', 34, SILVER)}
      <path d="M34 0 40-6 48-5 56 0 48 5 40 6Z" fill="#c9a6ff" />
      <path d="M38 0H55L48-4.5 40-5Z" fill="#f0e4ff" stroke="none" />
      <path d="M30-2 38-6 36 0 38 6 30 2Z" fill={SILVER} />
    </>
  ),
  star: (
    <>
      {shaft(BONE, 40)}
      <path d={glint(0, 0, 10)} transform="translate(47) rotate(45)" fill="#b38d45" />
      <path d={glint(47, 0, 14)} fill="#f6dc9a" />
    </>
  ),
  crescent: (
    <>
      {shaft('#46508a', 38, SILVER)}
      <path d="M54-8A10 10 0 1 0 54 8 8.2 8.2 0 1 1 54-8Z" fill={SILVER} />
      <path d={glint(52, 0, 5)} fill={BONE} stroke="none" />
    </>
  ),
  quill: (
    <>
      <path d="M10 0C18-11 40-11 56-2Q48 5 38 6L35 3 33 7Q18 8 10 0Z" fill={BONE} />
      <path d="M40-7Q49-6 56-2 50 3 41 5L46-1Z" fill="#b5485a" />
      <path d="M-10-2 12-1.5 50-2 12 1.5-10 2Z" fill={PALE} strokeWidth=".7" />
      <path d="M-21 0-12-3-6-2V2L-12 3Z" fill={TRIM} />
    </>
  ),
  spiral: (
    <>
      <path d="M-15-3H10L12-4.5 55 0 12 4.5 10 3H-15Z" fill="#efdfe6" />
      <path d="M14 4 19-3.500M22 3.2 27-2.800M30 2.4 35-2M38 1.6 42-1.2" stroke="#9a6a8a" />
      <path d="M8-5h4V5H8ZM-18-4h4v8h-4Z" fill={TRIM} />
    </>
  ),
  orb: (
    <>
      {shaft(WOOD, 40)}
      <circle cx="47" r="7.5" fill="#5fc79a" />
      <circle cx="49" cy="-2.5" r="2.4" fill={BONE} stroke="none" />
      <path d="M35 0Q37-10 48-9 40-6 41 0 40 6 48 9 37 10 35 0Z" fill={TRIM} />
    </>
  ),
}

/** A wand, gripped at the origin and pointing right. */
export const Wand = ({ kind }: { kind: Look['wand'] }) => (
  <g stroke={OUTLINE} strokeWidth="1" strokeLinejoin="round">
    {WANDS[kind]}
  </g>
)
