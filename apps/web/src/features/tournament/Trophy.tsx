import { useId } from 'react'

const SPARK = 'M0-6Q1-1 6 0 1 1 0 6-1 1-6 0-1-1 0-6Z'

/** A two-handled brass cup with crossed wands on its bowl. */
export function Trophy({ className }: { className?: string | undefined }) {
  const brass = useId()
  return (
    <svg className={className} viewBox="0 0 120 130" aria-hidden="true">
      <linearGradient id={brass}>
        <stop stopColor="#8d6b2c" />
        <stop offset=".3" stopColor="#fbe7b0" />
        <stop offset=".55" stopColor="#dcb25c" />
        <stop offset="1" stopColor="#7a5820" />
      </linearGradient>
      <path
        d="M32 30C8 18 6 58 42 68M88 30C112 18 114 58 78 68"
        fill="none"
        stroke="#b38d45"
        strokeWidth="5"
        strokeLinecap="round"
      />
      <g fill={`url(#${brass})`} stroke="#5e4316">
        <path d="M55 78H65C64 94 68 100 79 106H41C52 100 56 94 55 78Z" />
        <path d="M30 20H90C91 56 80 76 60 82 40 76 29 56 30 20Z" />
        <rect x="26" y="15" width="68" height="7" rx="3" />
        <ellipse cx="60" cy="85" rx="10" ry="3.5" />
      </g>
      <path d="M47 63 71 37M73 63 49 37" stroke="#4a3210" strokeWidth="2.6" strokeLinecap="round" />
      <path d={SPARK} transform="translate(60 33)" fill="#4a3210" />
      <path d="M36 106H84V121H90V128H30V121H36Z" fill="#3a2830" stroke="#8d6b2c" />
      <rect x="47" y="111" width="26" height="8" fill="#dcb25c" />
      <g fill="#dcb25c">
        <path d={SPARK} transform="translate(104 9)" />
        <path d={SPARK} transform="translate(14 80) scale(.8)" />
        <path d={SPARK} transform="translate(101 88) scale(.55)" />
      </g>
    </svg>
  )
}
