// Models say this in a few set ways. Reading their words needs nothing of a prompt, so it works with a weak model too.

const CANNOT = String.raw`(?:do not|don't|did not|didn't|cannot|can't|could not|couldn't|(?:am |was )?(?:unable|not able) to|wasn't able to)`;
const FACTS = String.raw`(?:information|info|details|data|answer|idea|knowledge)`;

const ADMISSIONS = [
  // "I don't know your order number" asks for something.
  String.raw`\bi ${CANNOT} know\b(?! (?:your|which)\b)`,
  String.raw`\bi(?:'m)? ${CANNOT} (?:have|find|see|provide) (?:[\w-]+ ){0,4}${FACTS}\b`,
  String.raw`\bi(?:'m)? ${CANNOT} (?:answer|find anything)\b`,
  String.raw`\b(?:i have|i found|there is|there's) no (?:[\w-]+ ){0,2}${FACTS}\b(?! (?:is )?(?:needed|required))`,
  String.raw`\b(?:do|does|did)(?:n't| not) (?:mention|say anything)\b`,
  String.raw`\bi(?:'m| am) not (?:sure|certain|aware)\b(?! (?:which|what you|i understand)\b)`,
  String.raw`\b(?:saya|kami|aku) (?:\w+ )?(?:tidak|belum|kurang|nggak) (?:tahu|tau|mengetahui|yakin)\b(?! nomor)`,
  String.raw`\b(?:tidak|belum) (?:ada|memiliki|mempunyai|punya|(?:dapat |bisa )?menemukan) (?:informasi|info|jawaban|data)(?:nya)?\b`,
  String.raw`\binformasi(?:nya| \w+)? (?:tidak|belum) (?:tersedia|ditemukan|ada)\b`,
  String.raw`\b(?:tidak|belum) (?:dapat|bisa) menjawab\b`,
  '(?<!番号が|番号は)(?:わ|分|判)かり(?:ません|かねます)(?!か)|お答え(?:でき(?:ません|かねます)|いたしかねます)|存じ(?:上げ)?ません',
  '(?:情報|記載|回答|答え)[はがを].{0,8}(?:ありません|ございません|見つかりません|見当たりません|(?:おり|い)ません)',
];

const ADMISSION = new RegExp(ADMISSIONS.join('|'), 'i');

/** Whether an assistant's reply says that it has no answer, in English, Indonesian or Japanese. */
export const saysItDoesNotKnow = (reply: string): boolean => ADMISSION.test(reply.replaceAll('’', "'"));
