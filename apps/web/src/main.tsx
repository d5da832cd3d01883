import './ui/theme/fonts.ts'
import './ui/theme/theme.css'
import './ui/doublePress.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './app/App.tsx'
import { followUpgrades } from './app/upgrades.ts'
import { IS_OVERLAY } from './data/overlay.ts'
import { keepSeekAcrossReloads } from './features/queue/reload.ts'
import { ignoreDoublePresses } from './ui/doublePress.ts'
import { lazyPart } from './ui/lazyPart.tsx'

const Overlay = lazyPart(() => import('./features/overlay/Overlay.tsx'))
document.documentElement.toggleAttribute('data-overlay', IS_OVERLAY)
ignoreDoublePresses()
followUpgrades()
if (!IS_OVERLAY) keepSeekAcrossReloads()

const root = document.getElementById('root')
if (root) {
  createRoot(root).render(<StrictMode>{IS_OVERLAY ? <Overlay /> : <App />}</StrictMode>)
}
