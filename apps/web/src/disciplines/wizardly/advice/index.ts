import { lazyPart } from '../../../ui/lazyPart.tsx'

export const WinBar = lazyPart(() => import('./WinBar.tsx'))
export const Hint = lazyPart(() => import('./Hint.tsx'))
