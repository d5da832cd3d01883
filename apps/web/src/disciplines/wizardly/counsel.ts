import { aside } from '../../app/aside.tsx'

export const WinBar = aside(() => import('../../review/WinBar.tsx'))
export const Hint = aside(() => import('../../review/Hint.tsx'))
