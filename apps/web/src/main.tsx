import './theme/fonts.ts'
import './theme/theme.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './app/App.tsx'
import { aside } from './app/aside.tsx'
import { IS_OVERLAY } from './overlay/path.ts'
import { keepSeekAcrossReloads } from './queue/reload.ts'

const Overlay = aside(() => import('./overlay/Overlay.tsx'))
document.documentElement.toggleAttribute('data-overlay', IS_OVERLAY)
if (!IS_OVERLAY) keepSeekAcrossReloads()

const root = document.getElementById('root')
if (root) {
  createRoot(root).render(<StrictMode>{IS_OVERLAY ? <Overlay /> : <App />}</StrictMode>)
}
