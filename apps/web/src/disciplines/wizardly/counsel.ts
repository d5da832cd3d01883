import { lazyPart } from '../../ui/lazyPart.tsx'

export const WinBar = lazyPart(() => import('./advice/WinBar.tsx'))
export const Hint = lazyPart(() => import('./advice/Hint.tsx'))
