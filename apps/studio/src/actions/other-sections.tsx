import type { KnowledgeAction, PageAction } from '@wakil/contracts';
import { ArgTable } from '../calls/arg-table';
import type { Field } from '../forms/field';
import { NumberField, TextField } from '../forms/inputs';
import { SearchFields } from '../knowledge/search-fields';
import { t } from '../language/language';
import { ACTION_TYPES, WORDS } from '../language/words';
import { Snippet } from '../shell/buttons';
import { Section } from '../shell/page';
import { ARGS_ABOUT } from './http-sections';
import { PrivateSection } from './private-section';

export const PageSections = ({ action }: { action: Field<PageAction> }) => (
  <>
    <Section title={ACTION_TYPES.page}>
      <div className="pair">
        <TextField
          required
          code
          label={t('Registered as', 'Didaftarkan sebagai', '登録名')}
          field={action.at('function')}
        />
        <NumberField label={WORDS.timeout} placeholder="5000" field={action.at('timeoutMs')} />
      </div>
    </Section>
    <PrivateSection field={action.at('private')} />
    <Section title={WORDS.arguments} about={ARGS_ABOUT}>
      <ArgTable field={action.at('args')} />
    </Section>
  </>
);

function registrationOf({ function: name, args = [] }: PageAction): string {
  const reads = args.map(
    (arg) =>
      `    // args${/^[A-Za-z_]\w*$/.test(arg.name) ? `.${arg.name}` : `[${JSON.stringify(arg.name)}]`}: ${arg.type}\n`,
  );
  return `(window.WakilAgentQueue ??= []).push([\n  ${JSON.stringify(name)},\n  async (args) => {\n${reads.join('')}    return { done: true };\n  },\n]);`;
}

export const RegistrationSection = ({ action }: { action: PageAction }) => (
  <div className="beside">
    <Section
      title={t('Registration code', 'Kode pendaftaran', '登録コード')}
      about={t(
        "Put it in your page, before or after the widget's snippet. What the function returns is the run's result.",
        'Taruh di halaman Anda, sebelum atau sesudah cuplikan widget. Nilai kembalian fungsi menjadi hasil eksekusi.',
        'ウィジェットのスニペットの前後どちらかに置きます。関数の戻り値が実行結果になります。',
      )}
    >
      <Snippet text={registrationOf(action)} />
    </Section>
  </div>
);

export const KnowledgeSection = ({ action }: { action: Field<KnowledgeAction> }) => (
  <Section title={ACTION_TYPES.knowledge}>
    <SearchFields sources={action.at('sources')} topK={action.at('topK')} minScore={action.at('minScore')} />
    <TextField
      rows={2}
      label={t('How to write the query', 'Cara menulis kueri', 'クエリの書き方')}
      placeholder={t(
        'Turn the question into a short search phrase.',
        'Ubah pertanyaan menjadi frasa pencarian singkat.',
        '質問を短い検索フレーズにしてください。',
      )}
      field={action.at('queryHint')}
    />
  </Section>
);
