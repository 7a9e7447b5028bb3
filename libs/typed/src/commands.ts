import { bareAnswer } from './text';

export type Command = 'cancel' | 'logOut' | 'yes' | 'no';

/** None may be a likely answer to a builder's question, as "back" or "stop" could be. */
const WORDS: Record<Command, string> = {
  cancel:
    'cancel|cancel it|cancel that|cancel this|to cancel|never mind|nevermind|forget it|go back|menu|main menu|back to menu|' +
    'back to the menu|start over|start again|quit|batal|batalkan|batalin|tidak jadi|nggak jadi|ngga jadi|gak jadi|ga jadi|' +
    'cancle|cancel everything|cancel all|gak usah|ga usah|nggak usah|tidak usah|gajadi|menu utama|kembali ke menu|キャンセル|やめる|やめます|やめたい|やめとく|やめておきます|中止|取り消し|取消|メニュー|メニューに戻る|最初から',
  logOut:
    'log out|logout|log-out|log off|log me out|to log out|sign out|signout|sign me out|keluar|keluar akun|keluar dari akun|' +
    'ログアウト|サインアウト',
  yes:
    "yes|y|yeah|yep|yup|ok|okay|sure|confirm|confirmed|i confirm|yes confirm|go ahead|do it|yes do it|yes go ahead|proceed|that's right|" +
    'ya|iya|yup|oke|setuju|lanjut|lanjutkan|ya lanjut|boleh|betul|benar|ya benar|konfirmasi|はい|ええ|うん|確定|了解|いいよ|いい|大丈夫|' +
    'お願いします|おねがいします|👍',
  no: 'no|n|nope|tidak|nggak|enggak|gak|ga|jangan|いいえ|いや',
};

const BY_WORDS = new Map(
  Object.entries(WORDS).flatMap(([command, all]) =>
    all.split('|').map((words) => [words, command as Command]),
  ),
);

/** As in "no, cancel" and "やっぱりキャンセル". */
const SECOND_THOUGHT =
  /^(?:(?:actually|no|oh|sorry|wait|eh|maaf|tidak|nggak) |やっぱり?|すみません|いいえ|いや)+ ?/;

/** What a message asks of the chat itself, if that is all that it says. Any of the three languages is understood. */
export function commandIn(text: string): Command | undefined {
  const words = bareAnswer(text).normalize('NFKC').replace(/[,、]/g, '');
  const later = BY_WORDS.get(bareAnswer(words.replace(SECOND_THOUGHT, '')));
  return BY_WORDS.get(words) ?? (later === 'cancel' || later === 'logOut' ? later : undefined);
}
