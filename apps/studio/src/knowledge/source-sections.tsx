import type { CursorPagination, PagePagination, Pagination, Source } from '@wakil/contracts';
import { ArgTable } from '../calls/arg-table';
import { RequestSection, SuccessSection } from '../calls/request-sections';
import type { Field } from '../forms/field';
import { ChoiceField, NumberField, TextField } from '../forms/inputs';
import { t } from '../language/language';
import { WORDS } from '../language/words';
import { Section } from '../shell/page';
import { ShownFieldsSection } from './shown-fields';

export const RECORD_PARTS = {
  path: t('The list', 'Daftar', 'リスト'),
  id: t('Record ID', 'ID rekaman', 'レコードID'),
  title: WORDS.title,
  text: WORDS.text,
  url: WORDS.link,
};
export const NEXT_PAGE = t('Path to the next page', 'Jalur ke halaman berikutnya', '次ページのパス');

const BLANKS: Record<Pagination['type'], Pagination> = {
  nextUrl: { type: 'nextUrl', path: '' },
  linkHeader: { type: 'linkHeader' },
  cursor: { type: 'cursor', path: '', param: 'cursor' },
  page: { type: 'page', param: 'page' },
  offset: { type: 'offset', param: 'offset' },
};
const PAGINATIONS: Record<Pagination['type'], string> = {
  nextUrl: t('By a link in the reply', 'Lewat tautan di balasan', '応答内のリンク'),
  linkHeader: t('By the Link header', 'Lewat header Link', 'Linkヘッダー'),
  cursor: t('By a cursor', 'Lewat kursor', 'カーソル'),
  page: t('By page number', 'Lewat nomor halaman', 'ページ番号'),
  offset: t('By offset', 'Lewat offset', 'オフセット'),
};

function PaginationFields({ field }: { field: Field<Pagination | undefined> }) {
  const { value } = field;
  const cursor = field as Field<CursorPagination>;
  return (
    <div className="pair">
      <ChoiceField
        label={t('Pagination', 'Paginasi', 'ページ送り')}
        placeholder={t(
          'One page, or its next links',
          'Satu halaman, atau tautan berikutnya',
          '1ページ、または次へのリンク',
        )}
        options={PAGINATIONS}
        field={{
          value: value?.type,
          error: field.ownError,
          set: (type?: Pagination['type']) => field.set(type && BLANKS[type]),
        }}
      />
      {value && 'path' in value && (
        <TextField required code label={NEXT_PAGE} placeholder="$.next" field={cursor.at('path')} />
      )}
      {value && 'param' in value && (
        <TextField
          required
          code
          label={t('Query parameter', 'Parameter kueri', 'クエリパラメーター')}
          field={cursor.at('param')}
        />
      )}
      {(value?.type === 'page' || value?.type === 'offset') && (
        <NumberField
          label={t('Starts at', 'Mulai dari', '開始値')}
          placeholder={value.type === 'page' ? '1' : '0'}
          field={(field as Field<PagePagination>).at('start')}
        />
      )}
    </div>
  );
}

export const SourceSections = ({ source }: { source: Field<Source> }) => (
  <>
    <RequestSection request={source.at('request')} args={source.value.args} defaultTimeoutMs={30_000} />
    <Section
      title={WORDS.records}
      about={t(
        'Wakil finds whatever you leave empty. After a test, click in the reply to fill one in.',
        'Wakil menemukan sendiri yang Anda kosongkan. Setelah menguji, klik di balasan untuk mengisinya.',
        '空欄はWakilが自動で見つけます。テスト後は応答をクリックして入力できます。',
      )}
    >
      <div className="pair">
        {Object.entries(RECORD_PARTS).map(([part, label]) => (
          <TextField
            key={part}
            code
            label={label}
            placeholder={t('Automatic', 'Otomatis', '自動')}
            field={source.at('records').at(part as keyof typeof RECORD_PARTS)}
          />
        ))}
      </div>
    </Section>
    <ShownFieldsSection field={source.at('show')} />
    <Section title={t('Syncing', 'Sinkronisasi', '同期')}>
      <PaginationFields field={source.at('pagination')} />
      <TextField
        label={t('Sync again every', 'Sinkronkan ulang setiap', '同期の間隔')}
        placeholder={t('Only by hand', 'Hanya manual', '手動のみ')}
        description={t(
          'Like 30m, 1h or 7d, or a cron expression in UTC.',
          'Misalnya 30m, 1h, atau 7d, atau ekspresi cron dalam UTC.',
          '30m、1h、7d、またはUTCのcron式。',
        )}
        field={source.at('refresh')}
      />
    </Section>
    <SuccessSection field={source.at('success')} />
    <Section
      title={t('Parameters', 'Parameter', 'パラメーター')}
      about={t(
        'One with no default makes the source live: it is called for each lookup, and never copied.',
        'Parameter tanpa nilai bawaan membuat sumber menjadi langsung: dipanggil di tiap pencarian dan tidak disalin.',
        '既定値のないものがあるとライブソースになり、コピーせず検索のたびに呼び出します。',
      )}
    >
      <ArgTable
        field={source.at('args')}
        add={t('Add a parameter', 'Tambah parameter', 'パラメーターを追加')}
      />
    </Section>
  </>
);
