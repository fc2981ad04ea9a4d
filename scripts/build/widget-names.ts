// Property names that the build shortens in widget.js and its parts, which saves over a kilobyte gzipped.
// A name belongs here only if it never leaves the bundle: not in the element's interface, the API's JSON, a stored
// record, a part's exports or a browser's options, and never looked up by a string.
// Leaving a name out costs only bytes.

const LIT = `
  addController addInitializer converter createProperty createRenderRoot creationScope ctor
  elementStyles enableUpdating endNode finalize finalizeStyles firstUpdated
  fromAttribute getPropertyDescriptor getPropertyOptions getUpdateComplete hasChanged hasUpdated
  hostConnected hostDisconnected hostUpdate hostUpdated isUpdatePending noAccessor performUpdate reflect
  removeController render renderBefore renderOptions renderRoot scheduleUpdate setConnected
  shadowRootOptions shouldUpdate startNode strings toAttribute useDefault willUpdate wrapped`;

const ENGINE_AND_CLIENT = `
  arrangements decidedByDeal ending erase faceDown foundations fromSeed game halt isRepeat judge legalMoves
  loss myDailies myWins piles playAll played problem rename retryAfter stock submitWin`;

const TABLE = `
  actions activate afterRender angle arrange arrangement arrival arrivals arrive art ask atMove attempt
  badAttribute banked beforeRender board bookmark bookmarkKey boxAt boxOf buildsFoundations buried canFinish
  card cardAt cardBox cards cardsFor celebrate celebration changed choose classOf clearDesk clock commit
  compact dealer dealLocally dealt defaultApi depth device dispatch down drag dragged draw drawn dropSpot
  element emit empty exact examples faceUp fail finishedRun flight focused follow foundation gameAfter grab
  hand hasRoom held hold hostPlayer index inks isAllowed isFixed isFull isLegal isLoading isMoving isTarget
  kept kind label land layout least lifted listen loaded loader loading localDeal losses marks memory most newDaily
  newWork noApi noSuchDeal notice notify ofCard offsetOf olderDeal open opener options overlays panel parcel
  partMissing parts pause peek persist pick pile place placement placements playable playBest
  playToFoundation pointOf position preferences prefetch press probes putBack queue range reach
  reached read record recorded recorder redealt refusals refuse report resize retry rewind robes root run
  runFinished running save saveTime say seat select selected selection session setTabStop shapes show
  shownMove speaker spot spotAt sprites startedAt statuses stockMove store suits swallowsClick sync
  syncClock syncStorage table tabStop takeUp tap targets timer todaysDeal travel turnedUp unavailable
  unreachable useStock waiting watch wholeRun winNews work write`;

export const INTERNAL_NAMES = new RegExp(
  `^(${(LIT + ENGINE_AND_CLIENT + TABLE).trim().split(/\s+/).join("|")}|_\\$\\w\\w)$`,
);
