import type { FlowNode, NodeType } from '@wakil/contracts';
import type { Branch } from '@wakil/flow';
import {
  Bot,
  CircleHelp,
  Flag,
  GitBranch,
  Headset,
  LogIn,
  LogOut,
  type LucideIcon,
  MessageSquare,
  Search,
  Sparkles,
  Zap,
} from 'lucide-react';
import { t } from '../language/language';
import { WORDS } from '../language/words';

interface Kind {
  name: string;
  about: string;
  icon: LucideIcon;
  colour: string;
  branches: Branch[];
}

const kind = (icon: LucideIcon, colour: string, branches: Branch[], name: string, about: string): Kind => ({
  icon,
  colour,
  branches,
  name,
  about,
});

export const KINDS: Record<NodeType, Kind> = {
  message: kind(
    MessageSquare,
    'blue',
    ['next'],
    t('Message', 'Pesan', 'メッセージ'),
    t('Says something', 'Menyampaikan sesuatu', 'メッセージを送ります'),
  ),
  question: kind(
    CircleHelp,
    'blue',
    ['next'],
    t('Question', 'Pertanyaan', '質問'),
    t("Waits for the visitor's answer", 'Menunggu jawaban pengunjung', '訪問者の回答を待ちます'),
  ),
  action: kind(
    Zap,
    'orange',
    ['next', 'onCancel', 'onError', 'onUnknown'],
    WORDS.action,
    t('Runs one action', 'Menjalankan satu aksi', 'アクションを1つ実行します'),
  ),
  search: kind(
    Search,
    'teal',
    ['next', 'onEmpty', 'onError'],
    WORDS.search,
    t('Finds records in sources', 'Mencari rekaman di sumber', 'ソースからレコードを探します'),
  ),
  answer: kind(
    Sparkles,
    'violet',
    ['next', 'onEmpty', 'onError'],
    t('AI answer', 'Jawaban AI', 'AI回答'),
    t('Answers from what was found', 'Menjawab dari hasil pencarian', '検索結果をもとに回答します'),
  ),
  assistant: kind(
    Bot,
    'violet',
    ['next', 'onError'],
    t('AI assistant', 'Asisten AI', 'AIアシスタント'),
    t('Chooses among actions', 'Memilih di antara aksi', 'アクションを選んで実行します'),
  ),
  condition: kind(
    GitBranch,
    'gray',
    ['next', 'otherwise'],
    t('Condition', 'Kondisi', '条件'),
    t('Branches on a value', 'Bercabang menurut nilai', '値によって分岐します'),
  ),
  login: kind(
    LogIn,
    'cyan',
    ['next', 'onCancel'],
    t('Login', 'Login', 'ログイン'),
    t('Asks the visitor to log in', 'Meminta pengunjung masuk', '訪問者にログインを求めます'),
  ),
  logout: kind(
    LogOut,
    'cyan',
    ['next'],
    t('Logout', 'Logout', 'ログアウト'),
    t('Logs the visitor out', 'Mengeluarkan pengunjung', '訪問者をログアウトさせます'),
  ),
  handoff: kind(
    Headset,
    'pink',
    ['next'],
    t('Hand-off', 'Serah terima', '引き継ぎ'),
    t('Marks the chat for a person', 'Menandai obrolan untuk petugas', '担当者への引き継ぎを記録します'),
  ),
  end: kind(
    Flag,
    'gray',
    [],
    t('End', 'Selesai', '終了'),
    t('Ends the flow', 'Mengakhiri alur', 'フローを終了します'),
  ),
};

const ENDS = t('The flow ends', 'Alur berakhir', 'フローを終了');
const GOES_BACK = t('Back to the last question', 'Kembali ke pertanyaan terakhir', '直前の質問に戻る');
const AS_NEXT = t('Same as Next', 'Sama dengan Lanjut', '「次へ」と同じ');

const BRANCHES: Record<Branch, [name: string, ifUnset: string]> = {
  next: [t('Next', 'Lanjut', '次へ'), ENDS],
  onOther: [t('Other', 'Lainnya', 'その他'), t('Ask again', 'Tanya lagi', 'もう一度尋ねる')],
  onEmpty: [t('Nothing', 'Kosong', '該当なし'), AS_NEXT],
  otherwise: [t('Otherwise', 'Jika tidak', '不一致'), ENDS],
  onCancel: [t('Cancelled', 'Dibatalkan', '取消'), GOES_BACK],
  onError: [WORDS.error, GOES_BACK],
  onUnknown: [t('Unknown', 'Tak pasti', '結果不明'), GOES_BACK],
};

export interface Exit {
  /** As `edgesOf` spells it. */
  path: string;
  name: string;
  ifUnset: string;
}

/** Every way out of a node, linked or not. */
export function exitsOf(node: FlowNode): Exit[] {
  const exit = (path: Branch) => ({ path, name: BRANCHES[path][0], ifUnset: BRANCHES[path][1] });
  const own = KINDS[node.type].branches.map(exit);
  if (node.type !== 'question' || !(node.choices ?? node.onOther)) return own;
  const choices = (node.choices ?? []).map(({ label }, index) => ({
    path: `choices[${index}].next`,
    name: label || '…',
    ifUnset: AS_NEXT,
  }));
  return [...choices, ...own, exit('onOther')];
}

export function summaryOf(node: FlowNode): string | undefined {
  if (node.type === 'action') return node.action;
  if (node.type === 'search') return node.sources.join(', ');
  if (node.type === 'assistant') return node.actions.join(', ');
  if (node.type === 'answer') return node.from.join(', ');
  if (node.type === 'condition') return node.value;
  return node.type === 'logout' ? undefined : node.text;
}
