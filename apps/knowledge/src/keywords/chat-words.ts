/** Each standard Indonesian word or phrase, and how it is written in chat. */
const SPELLINGS = `
  saya: sy sya aq ak gw gue gua ane aku; kamu: km kmu lu lo loe elu; kami: kmi; kita: kt kta; mereka: mrk
  tidak: tdk gak ga gk g nggak ngga ngak nggk enggak engga kagak kaga ndak tak; tidak ada: gada gaada gkada
  tidak bisa: gabisa gbs gbisa gakbisa; tidak mau: gamau ogah; tidak tahu: gatau; tidak usah: gausah
  belum: blm blom belom lom blum; sudah: sdh udah udh uda dah sdah; sedang: sdg; lagi: lg lgi; masih: msh msih masi
  jangan: jgn jngn; bukan: bkn; bisa: bs bsa; boleh: blh; harus: hrs; mau: mo mw; ingin: pengen pingin pengin pgn
  akan: bakal bakalan; pernah: prnh; dapat: dpt dapet; punya: pny; ada: ad; perlu: prlu; tahu: tau; mungkin: mgkn mngkn
  apa: ap apaan; apakah: apkh; berapa: brp brapa brpa berapaan; kapan: kpn; mana: mn; siapa: sp syp
  di mana: dmn dmna dimn dimana; ke mana: kmn kmna kemana; di sini: dsni disini
  bagaimana: gmn gmna gimana bgmn gmana gimna bgaimana; kenapa: knp knpa napa ngapa; mengapa: knp knpa napa kenapa
  yang: yg; dengan: dgn dg dngn; untuk: utk untk tuk; dari: dr dri; dalam: dlm; pada: pd; kepada: kpd; dan: dn
  atau: ato atw; tapi: tp tpi; tetapi: tp tpi tapi; karena: krn karna krna; kalau: kl klo kalo klu klau; jika: jk
  juga: jg jga; saja: aja aj sj doang; jadi: jd jdi; sama: sm ama; seperti: spt sprti kayak kyk kek; tentang: ttg
  sampai: smp smpe sampe nyampe nyampai smpai ampe sampek; terus: trs trus; tersebut: tsb; supaya: spy biar
  begitu: gitu gt; begini: gini; ini: ni; itu: tu; memang: emang emg; hanya: hny cuma cuman cm; semua: smua
  sekali: bgt banget; sangat: sgt bgt banget; lebih: lbh; kurang: krg; banyak: byk bnyk; sedikit: dikit sdkt
  sekarang: skrg skr skg; kemarin: kmrn kemaren kmarin kmren; besok: bsk; tadi: td; nanti: ntar nnti entar
  dulu: dl dlu; sebelum: sblm; setelah: stlh; sebentar: bentar sbntr; selalu: sll slalu; sering: srg; segera: sgr
  hari: hr; minggu: mgg; bulan: bln; tahun: thn th; tanggal: tgl; menit: mnt; malam: mlm malem; pagi: pg; waktu: wkt
  terima kasih: makasih mksh trims tks thx makasi terimakasih; tolong: tlg tlong; mohon: mhn; maaf: maap; selamat: slmt
  barang: brg brng; harga: hrg hrga; paket: pkt; pesanan: psnan orderan; pesan: psn pesen mesen; alamat: almt
  kirim: krm; dikirim: dkrm dikrm; pengiriman: pngrmn; bayar: byr; pembayaran: pmbyrn; beli: bli; terima: trima trm
  transfer: tf trf trnsfr; rekening: rek norek; nomor: no nmr nomer; uang: duit; transaksi: trx; kartu: krt
  telepon: telp tlp telpon tlpn; ponsel: hp hape; aplikasi: apk apl; akun: akn; notifikasi: notif; informasi: info
  verifikasi: verif; konfirmasi: konfirm; promosi: promo; diskon: disc; gratis: gratisan; jumlah: jml; ukuran: uk
  warna: wrn; habis: abis hbs; hilang: ilang; rusak: rsk; salah: slh; benar: bener bnr; cepat: cepet cpt
  lambat: lemot lelet; terlambat: telat; masuk: msk; keluar: kluar; kembali: balik kmbli; pakai: pake pk pke make
  lihat: liat; ambil: ambl; tanya: tny nanya; balas: bales bls; beri: kasih ksh; buat: bikin bwt; coba: cb
  tetap: tetep ttp; simpan: simpen; pinjam: pinjem minjem; antar: anter; datang: dtg dateng; dekat: deket dkt
  orang: org; teman: temen tmn; rumah: rmh; jalan: jl jln; kantor: ktr; masalah: mslh; padahal: pdhl; baru: br bru
  pelanggan: plg; layanan pelanggan: cs; ulang tahun: ultah; foto: poto; izin: ijin`;

/** For a word of chat, the standard words or phrases that it stands for. */
export const CHAT_WORDS = new Map<string, string[][]>();

for (const entry of SPELLINGS.trim().split(/[;\n]/)) {
  const [standard = [], written = []] = entry.split(':').map((words) => words.trim().split(' '));
  for (const word of written) CHAT_WORDS.set(word, [...(CHAT_WORDS.get(word) ?? []), standard]);
}

/** Shop talk that records use as often as visitors do, written as a source's synonyms are. */
export const SHOP_TALK = [
  'ongkir, ongkos kirim, biaya kirim, tarif kirim',
  'cod, bayar di tempat',
  'retur, pengembalian barang',
  'refund, pengembalian dana',
  'cicilan, angsuran',
  'password, kata sandi',
  'voucher, voucer, vocer',
];
