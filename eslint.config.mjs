import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import ts from 'typescript-eslint';

const tests = [
  '**/*.test.ts',
  '**/testing/**',
  'tools/e2e/**',
  'tools/deploy/**',
  'tools/browser/**',
  'tools/messengers/**',
];
const libraries = ['kind:rules', 'kind:lib'];
const depConstraints = [
  {
    sourceTag: 'kind:rules',
    onlyDependOnLibsWithTags: ['kind:rules'],
    bannedExternalImports: ['typeorm', 'pg'],
  },
  { sourceTag: 'kind:lib', onlyDependOnLibsWithTags: libraries },
  { sourceTag: 'kind:service', onlyDependOnLibsWithTags: libraries },
  { sourceTag: 'kind:standalone', onlyDependOnLibsWithTags: libraries },
  { sourceTag: 'kind:browser', onlyDependOnLibsWithTags: ['kind:rules', 'kind:browser'] },
  { sourceTag: 'kind:tool', onlyDependOnLibsWithTags: [...libraries, 'kind:tool'] },
];

// Nx lets nothing import an application. Standalone alone may, since it composes the services.
const services = '^@wakil/(config|session|knowledge|action|audit|conversation)(/checks)?$';

export default ts.config(
  { ignores: ['dist', '.nx', '.cache', '.wakil', 'libs/client/src/schema.d.ts'] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { project: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': ['error', { depConstraints }],
      // Only libs/messaging and libs/database know which transport and which database are in use.
      'no-restricted-imports': ['error', 'kafkajs', 'pg', '@electric-sql/pglite'],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // Shapes are classes that hold only data, so a plain object is as good as an instance.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-misused-spread': 'off',
    },
  },
  {
    files: ['apps/standalone/**'],
    rules: { '@nx/enforce-module-boundaries': ['error', { depConstraints, allow: [services] }] },
  },
  {
    files: ['libs/messaging/**', 'libs/database/**', 'tools/**', 'examples/**'],
    rules: { 'no-restricted-imports': 'off' },
  },
  {
    files: [...tests, '**/*.{js,mjs}'],
    extends: [ts.configs.disableTypeChecked],
    rules: { 'no-undef': 'off' },
  },
  {
    files: tests,
    rules: { '@typescript-eslint/no-explicit-any': 'off', '@typescript-eslint/no-non-null-assertion': 'off' },
  },
);
