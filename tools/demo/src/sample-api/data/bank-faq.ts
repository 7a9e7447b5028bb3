import { faq } from './shop';

export const BANK_FAQ = faq([
  ['transfer-fee', 'Berapa biaya transfer?', 'Transfer ke sesama rekening bank ini gratis.'],
  [
    'daily-limit',
    'Berapa limit transfer harian?',
    'Batas maksimal transfer adalah Rp 1.000.000 dalam sehari (24 jam).',
  ],
  [
    'monthly-fee',
    'Berapa biaya admin bulanan?',
    'Biaya administrasi Rp 10.000 per bulan, dipotong dari tabungan.',
  ],
  [
    'lost-card',
    'Kartu saya hilang. Harus bagaimana?',
    'Blokir kartu ATM atau debit Anda di aplikasi. Penggantinya tiba dalam tiga hari kerja.',
  ],
  [
    'opening-hours',
    'Kapan kantor cabang buka?',
    'Senin sampai Jumat, jam 08.00 sampai 15.00. Sabtu dan Minggu tutup.',
  ],
]);
