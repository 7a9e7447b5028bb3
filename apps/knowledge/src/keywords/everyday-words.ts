const NUMBERS = `
  zero three four five seven eight nine eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen
  twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion first second third
  satu tiga empat lima enam tujuh delapan sembilan sepuluh sebelas belas puluh ratus seratus ribu seribu juta`;

const ENGLISH = `
  able about after again also another anyone area away baby back bank bear beat been before best better bike bill
  black block blue boat book both bought brand bread break bring broke brown build call came cancel card care carry
  case cash chance change charge chat cheap check child city claim class clean clear close coat code cold come cook
  cool cost count cover cream damage dark date dead deal dear desk done door down dress drink drive drop each early
  earn east easy else even ever every face fact fail fair fall fast fault feel fill find fine fire fish flat flight
  food foot form found free fresh from fruit full fund game gave gift give glass goes gold gone good great green grow
  hair half hand hard head hear heat heavy hello help here high hire hold home hope horse host hotel hour house idea
  into item join just keep kind know lack land large last late later lead learn lease least leave left less letter
  life light like line link list live load loan lock long look lose loss lost love lower made mail main make many
  match meal mean meat meet might mind mine miss money month more most move much must name near need never news next
  nice night none note offer once only open order other over pack page paid pain paper park parking part pass past
  person phone pick place plan plane plant play please point post power price print quick quit quite rain range rate
  reach read ready real rent rest rice ride right ring road room rule safe said sale same save seat seem seen sell
  send sent share ship shoe shop short should show sick side sign since site size sleep slow small sold some soon
  sorry sort speak spend staff stand star start state stay still stock stop store such suit sure table take talk taste
  team tell term test text than thank that their them then there these they thing think this those though time tire
  today told took tool tour town track trade train tree trip true trust turn type under until used user very view
  visit wait walk wall want warm wash watch water wear weather week well went were west while white whole wide wife
  will wine wish with word work world worth write wrong year`;

const INDONESIAN = `
  agar akan ambil anak anda antar apakah asal asli atas atau awal bagi bagus bahan baik baju balas bank bantu banyak
  barang baru batal batas bawa bawah bayar beda beli belum benar berat beri besar besok biasa biaya bisa boleh buah
  buat buka bukan buku bulan bunga cara cari cepat coba cocok cukup dalam dana dapat dari datang dekat dengan depan
  dulu gagal ganti habis hanya harga hari harus hasil hilang ikut ingin jadi jalan jangan jasa jauh jawab jika jual
  juga kalau kali kamar kami kamu karena kartu kasih kata kecil keluar kena kerja kirim kita kota kurang lagi lain
  lalu lama lebih lewat libur lihat luar lupa mahal makan malam mana masa masih masuk minta minum mobil mohon motor
  mulai murah naik nama nanti oleh orang pada pagi pakai paket paling pasang pergi perlu pesan pilih pulang punya
  rumah rusak saat saja sakit salah sama sampai sana saya sehat semua sewa siang siap sini sore sudah suka tadi tahu
  tahun tanya tapi tarik tempat terima tidak toko tolong tukar tunggu turun tutup uang ubah ulang untuk waktu yang`;

/** Words that are meant as they are typed, even where no record has them: "sell" is no slip for "shell". */
export const EVERYDAY_WORDS = new Set([NUMBERS, ENGLISH, INDONESIAN].join(' ').trim().split(/\s+/));
