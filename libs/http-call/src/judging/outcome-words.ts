// How APIs word an outcome, in English, Indonesian and Japanese. Each is tested against `wordsOf` a value.
// A word that is in no list leaves the outcome unknown.

const anyOf = (words: string, japanese: string) =>
  new RegExp(`(?:^|_)(?:${words.trim().split(/\s+/).join('|')})(?=_|$)|${japanese}`);

export const NO = anyOf(
  `fail(ed|ure)? (?<!no_)err(or)?s? declined? reject(ed)? den(y|ied) refused invalid insufficient forbidden
   unauthori[sz]ed unauthenticated unsuccessful unavailable unsupported ineligible blocked locked frozen suspended
   expired? cancell?ed aborted exceeded limit conflict missing required incorrect wrong bad fraud
   ng nok ko no$ cannot unable out_of_stock sold_out no_(funds|stock|such) too_(many|large|low|high|late)
   not_(ok|found|allowed|permitted|enough|available|eligible|authori[sz]ed) unknown_[a-z]+
   gagal ditolak batal dibatalkan salah kurang habis tidak_(cukup|valid|ditemukan|berhasil)`,
  '失敗|エラー|拒否|却下|不足|無効|不可',
);

/** The work has begun, or part of it is done. */
export const NOT_OVER = anyOf(
  `pending processing in_?progress in_process queued (a)?waiting scheduled submitted accepted initiated hold review
   partial(ly)? retrying (di)?proses menunggu tertunda`,
  '処理中|保留|受付|待ち',
);

/** The API itself does not know how it ended. */
export const NO_ANSWER = anyOf(
  `time_?out timed_?out unknown(_(error|status|result|outcome))?$ indeterminate suspect being_processed duplicate
   internal_(server_)?error (server|system|gateway|connection|network)_error`,
  'タイムアウト|不明',
);

/** Something went through, whatever else the text complains of. */
export const DONE = anyOf(
  `(?<!(not|no|never|tidak|belum|gagal)_([a-z]+_){0,2})(success(ful(ly)?)?|succeeded|completed|sent|berhasil|sukses)`,
  '成功|完了(?!して[いお]|しま?せ|でき)',
);
