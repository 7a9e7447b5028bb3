/**
 * The members that the build may shorten. A name belongs here only if it never leaves the script: it is in no request,
 * reply or stored value, is not the DOM's or Preact's, and is never looked up by a string.
 */
export const INNER_NAMES = `
  acceptedId actions announce area canRetry cardIdAtStake changeVisitor controls decide deliveries endNotice functions
  isAnswering isBusy isEarly isIdle isInUse isInvalid isKnown isLeading isLoginRejected isOnCard isOpen isPassing
  isReplying isStale isSteady isUnplaced isUnsettled keepDraft nameOf notice offerProvider onChange onCheck onDue onEnd onRest onStored
  outbox pending phrases placement problem refusal restartAfter restored saved secondStep sendUnsent setOpen
  setUnplaced shownWith takesFocus thread tidy touch trouble view visitorSession waitingForLogin waitingForPage wasLoggedIn
  wasOpened watch work`
  .trim()
  .split(/\s+/);
