import compression from 'compression';
import express, { type Express } from 'express';
import helmet from 'helmet';
import type { Services } from './services.ts';
import { answerRefusals, api } from './api.ts';
import { limitBodyTime } from './deadlines.ts';
import { links } from './links.ts';
import { noticeUntrustedProxy, observeRequests } from './observing.ts';
import { otherAddress } from './other-address.ts';
import type { Pages } from './pages.ts';
import { recognizeRegulars } from './regulars.ts';

export function httpApp(services: Services, pages: Pages): Express {
  return express()
    .set('trust proxy', services.config.trustProxy)
    .set('etag', false)
    .use(observeRequests, noticeUntrustedProxy(), limitBodyTime)
    .use((request, _, next) => {
      services.phoneAddress.ofAdmin.noteRequest(request.host);
      next();
    })
    .use(
      helmet({
        // The pages set their own policy, with a nonce.
        contentSecurityPolicy: false,
        // Addresses can hold keys, so no other site gets a referrer. Under "no-referrer", browsers
        // would hide a form's Origin too.
        referrerPolicy: { policy: 'same-origin' },
        // These three headers mean something only over HTTPS, where they are the proxy's to choose.
        strictTransportSecurity: false,
        crossOriginOpenerPolicy: false,
        originAgentCluster: false,
      }),
    )
    .use('/api', services.intermission.gate)
    .use(compression({ level: 4 }))
    .use(
      recognizeRegulars(services),
      api(services),
      otherAddress(services),
      links(services),
      ...pages.handlers,
    )
    .use(answerRefusals);
}
