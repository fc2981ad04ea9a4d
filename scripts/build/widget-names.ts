// Property names that the build shortens in widget.js and its parts, which saves over a kilobyte gzipped.
// A name belongs here only if it never leaves the bundle: not in the element's interface, the API's JSON, a stored
// record or a browser's options, and never looked up by a string. Leaving a name out costs only bytes.

const LIT = `
  addController addInitializer converter createProperty createRenderRoot creationScope ctor
  elementStyles enableUpdating endNode finalize finalizeStyles firstUpdated
  fromAttribute getPropertyDescriptor getPropertyOptions getUpdateComplete hasChanged hasUpdated
  hostConnected hostDisconnected hostUpdate hostUpdated isUpdatePending noAccessor performUpdate reflect
  removeController render renderBefore renderOptions renderRoot scheduleUpdate setConnected
  shadowRootOptions shouldUpdate startNode strings toAttribute useDefault willUpdate wrapped`;

const ENGINE_AND_CLIENT = `
  arrangements decidedByDeal ending erase faceDown foundations fromSeed game halt judge legalMoves loss
  myDailies myWins piles playAll played problem rename retryAfter stock submitWin`;

const TABLE = `
  actions activate afterMove afterRender angle arrange arrangement arrival arrivals arrive art ask atMove
  attempt badAttribute banked beforeRender board bookmark bookmarkKey boxAt boxOf buildsFoundations
  canFinish cardAt cardBox cards cardsFor celebration changed choose classOf clearDesk clock commit compact
  createOutbox dealer dealLocally dealt defaultApi depth device drag dragged drawn dropSpot emit exact
  examples faceUp fail failed finishedRun flight flush flushAfter focused follow gameAfter grab hand
  hasPrefetched hasRoom held hold hostPlayer inks isAllowed isFixed isLegal isLoading isMoving isOpen
  isTarget kept keyOf kind label layout least listen listener localDeal losses marks memory most movesDecide
  newDaily newWork noApi noSuchDeal notice notify ofCard offsetOf olderDeal opener outbox overlays panel
  parcel partMissing peek pick place placement placements playable playBest playToFoundation pointOf
  position preferences prefix press probes prune putBack queue reach reached record recorded recorder
  redealt refusals refuse report retry rewind robes runFinished running saveTime say seat selection session
  setOpen setTabStop shapes shownMove speaker spot spotAt sprites startedAt statuses stockMove store suits
  swallowsClick syncClock syncStorage table tabStop takeUp tap targets timer todaysDeal travel turnedUp
  unavailable unreachable updated useStock waiting warnings wholeRun winnableDeal winNews work`;

export const INTERNAL_NAMES = new RegExp(
  `^(${(LIT + ENGINE_AND_CLIENT + TABLE).trim().split(/\s+/).join("|")})$`,
);
