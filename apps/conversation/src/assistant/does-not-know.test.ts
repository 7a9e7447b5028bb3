import { saysItDoesNotKnow } from './does-not-know';

it.each([
  "I don't know.",
  'Sorry, I don’t know whether we ship to Japan. Anything else?',
  'I do not have any specific information about gift wrapping.',
  "I'm sorry, but I couldn't find an answer to that.",
  "I'm not sure about that.",
  "I'm unable to answer that.",
  'Unfortunately there is no information on pianos.',
  "Our help pages don't mention gift wrapping.",
  'Maaf, saya tidak menemukan informasinya.',
  'Maaf, informasi tersebut tidak tersedia.',
  'Maaf, saya tidak tahu.',
  'Kami belum memiliki informasi tentang itu.',
  '申し訳ありませんが、わかりません。',
  'その件についての情報は持ち合わせておりません。',
  'お答えできかねます。',
])('hears it in "%s"', (reply) => expect(saysItDoesNotKnow(reply)).toBe(true));

it.each([
  'We ship to Japan in five days.',
  "I don't know your order number yet. What is it?",
  "If you don't know the number, look in your email.",
  "I'm not sure which order you mean.",
  "I couldn't find order A1001.",
  'There is no additional information needed.',
  'Jika Anda tidak tahu nomornya, lihat email Anda.',
  '注文番号がわかりませんでしたら、メールをご確認ください。',
  '申し訳ありません。在庫はありません。',
])('does not hear it in "%s"', (reply) => expect(saysItDoesNotKnow(reply)).toBe(false));
