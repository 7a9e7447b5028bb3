import type { Role } from '@wakil/contracts';
import { t } from '../language/language';

export const ROLE_NAMES: Record<Role, string> = {
  runner: t('Runner', 'Pelaksana', '実行者'),
  auditor: t('Auditor', 'Auditor', '監査者'),
  builder: t('Builder', 'Pembangun', 'ビルダー'),
  admin: t('Admin', 'Admin', '管理者'),
};

export const ROLE_RIGHTS: Record<Role, string> = {
  runner: t(
    'Opens sessions, starts runs, searches and uses MCP.',
    'Membuka sesi, memulai eksekusi, mencari, dan memakai MCP.',
    'セッションの開始、実行、検索、MCPの利用ができます。',
  ),
  auditor: t('Reads the log and the figures.', 'Membaca log dan statistik.', 'ログと統計を閲覧できます。'),
  builder: t(
    'Edits, tests and publishes agents, sources and secrets, and reads the log.',
    'Mengubah, menguji, dan menerbitkan agen, sumber, dan rahasia, serta membaca log.',
    'エージェント、ソース、シークレットの編集・テスト・公開と、ログの閲覧ができます。',
  ),
  admin: t('May do everything.', 'Boleh melakukan semuanya.', 'すべての操作ができます。'),
};

export const PASSWORD_RULE = t('At least 12 characters.', 'Minimal 12 karakter.', '12文字以上。');
