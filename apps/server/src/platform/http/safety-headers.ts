import helmet from 'helmet'
import type { Settings } from '../runtime/settings.ts'

/** Middleware for the headers that tell a browser what an answer may do. */
export function safetyHeaders({ PUBLIC_URL }: Settings) {
  // Over plain HTTP, as on a home network, those that go by this would blank the page or fill its console.
  const secure = PUBLIC_URL?.startsWith('https:') ?? false
  const strictTransportSecurity = secure && { includeSubDomains: false }
  return {
    page: helmet({
      strictTransportSecurity,
      crossOriginOpenerPolicy: secure,
      originAgentCluster: secure,
      contentSecurityPolicy: {
        directives: {
          upgradeInsecureRequests: null,
          styleSrc: ["'self'"],
          baseUri: ["'none'"],
          fontSrc: ["'self'"],
          frameAncestors: ["'none'"],
        },
      },
      xFrameOptions: { action: 'deny' },
    }),
    // Data may do nothing at all, so the headers that govern a page's links and windows are moot.
    data: helmet({
      strictTransportSecurity,
      contentSecurityPolicy: {
        useDefaults: false,
        directives: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
      },
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
      referrerPolicy: false,
      xDnsPrefetchControl: false,
      xDownloadOptions: false,
      xFrameOptions: false,
      xPermittedCrossDomainPolicies: false,
      xXssProtection: false,
    }),
  }
}
