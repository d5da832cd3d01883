import { useMedia } from '../app/useMedia.ts'

export const useReducedMotion = () => useMedia('(prefers-reduced-motion: reduce)')
